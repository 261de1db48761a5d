package org.tonguetip.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** layout.json: the pages of keys, the rules for accents, and the app's own text. */
final class Layout {
  final Orthography orthography;
  final Map<String, List<List<Key>>> pages = new HashMap<>();
  final Map<String, String> adding;
  final Map<String, String> removing;
  final Map<String, String> texts;
  final Pattern lastLetter;
  final Pattern erased;
  final String closing;
  final String credit;

  Layout(JSONObject tables) throws JSONException {
    orthography = new Orthography(tables.getJSONObject("orthography"));
    adding = Json.table(tables.getJSONObject("adding"));
    removing = Json.table(tables.getJSONObject("removing"));
    texts = Json.table(tables.getJSONObject("texts"));
    lastLetter = Pattern.compile(tables.getString("last_letter"));
    erased = Pattern.compile(tables.getString("erased"));
    closing = tables.getString("closing");
    credit = (tables.getString("credit") + "\n" + tables.getString("licence")).trim();
    JSONObject named = tables.getJSONObject("pages");
    for (Iterator<String> names = named.keys(); names.hasNext(); ) {
      String name = names.next();
      JSONArray rows = named.getJSONArray(name);
      pages.put(name, new ArrayList<>());
      for (int i = 0; i < rows.length(); i++) {
        pages.get(name).add(Key.row(rows.getJSONArray(i)));
      }
    }
  }
}
