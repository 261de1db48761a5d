package org.tonguetip.host;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** JSON from and to files. Android 7 has no java.nio.file. */
final class Json {
  static final int FORMAT = 1;

  private Json() {}

  static byte[] bytes(InputStream source) throws IOException {
    try (InputStream stream = source) {
      ByteArrayOutputStream all = new ByteArrayOutputStream();
      byte[] part = new byte[1 << 16];
      for (int size; (size = stream.read(part)) > 0; ) {
        all.write(part, 0, size);
      }
      return all.toByteArray();
    }
  }

  static JSONObject read(InputStream source) throws IOException, JSONException {
    return new JSONObject(new String(bytes(source), StandardCharsets.UTF_8));
  }

  /** What the app saved; empty if there is nothing whole, and null if a newer app saved it. */
  static JSONObject saved(File file) {
    try {
      JSONObject found = read(new FileInputStream(file));
      return found.getInt("format") > FORMAT ? null : found;
    } catch (IOException | JSONException missing) {
      return new JSONObject();
    }
  }

  static void save(File file, Map<String, ?> fields) throws IOException {
    Map<String, Object> all = new HashMap<>(fields);
    all.put("format", FORMAT);
    write(file, new JSONObject(all).toString());
  }

  /** Whole or not at all. */
  static void write(File file, String text) throws IOException {
    File draft = new File(file + ".new");
    try (FileOutputStream stream = new FileOutputStream(draft)) {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
      stream.getFD().sync();
    }
    if (!draft.renameTo(file)) {
      throw new IOException("Cannot replace " + file);
    }
  }

  static List<String> texts(JSONArray array) {
    List<String> found = new ArrayList<>();
    for (int i = 0; array != null && i < array.length(); i++) {
      found.add(array.optString(i));
    }
    return found;
  }

  static Map<String, String> table(JSONObject object) {
    Map<String, String> found = new HashMap<>();
    for (Iterator<String> keys = object.keys(); keys.hasNext(); ) {
      String key = keys.next();
      found.put(key, object.optString(key));
    }
    return found;
  }
}
