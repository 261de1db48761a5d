package org.tonguetip.host;

import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** One key of layout.json, as tonguetip/keyboard/pages.py describes it. */
final class Key {
  final String kind;
  final String label;
  final String text;
  final String spoken;
  final String next;
  final float width;
  final boolean lit;
  final List<Key> more;
  final JSONArray icon;

  private Key(JSONObject fields) throws JSONException {
    kind = fields.getString("kind");
    label = fields.getString("label");
    text = fields.getString("text");
    spoken = fields.getString("spoken");
    next = fields.getString("next");
    width = (float) fields.getDouble("width");
    lit = fields.getBoolean("lit");
    more = row(fields.getJSONArray("more"));
    icon = fields.getJSONArray("icon");
  }

  static List<Key> row(JSONArray keys) throws JSONException {
    List<Key> row = new ArrayList<>();
    for (int i = 0; i < keys.length(); i++) {
      row.add(new Key(keys.getJSONObject(i)));
    }
    return row;
  }

  boolean is(String some) {
    return kind.equals(some);
  }

  boolean turnsPage() {
    return is("shift") || is("page");
  }
}
