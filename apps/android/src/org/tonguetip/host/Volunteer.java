package org.tonguetip.host;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONObject;

/** The sentences that a person chose to keep for the corpus. Off until they turn it on. */
final class Volunteer {
  static final int MOST = 5000;

  /** One sentence a line, which `tonguetip add` reads. It exists only once it is shared. */
  final File shared;

  private final File file;
  private final List<String> sentences;
  private final boolean maySave;
  private boolean isOn;

  Volunteer(File folder) {
    file = new File(folder, "volunteer.json");
    shared = new File(folder, "sentences.txt");
    JSONObject saved = Json.saved(file);
    maySave = saved != null;
    isOn = maySave && saved.optBoolean("on");
    sentences = Json.texts(maySave ? saved.optJSONArray("sentences") : null);
  }

  synchronized boolean isOn() {
    return isOn;
  }

  synchronized List<String> sentences() {
    return new ArrayList<>(sentences);
  }

  synchronized void turn(boolean on) throws IOException {
    isOn = on;
    save();
  }

  synchronized void offer(String sentence) throws IOException {
    if (isOn && sentences.size() < MOST) {
      // A tab would make the shared file look like a table.
      sentences.add(sentence.replaceAll("\\s+", " "));
      save();
    }
  }

  synchronized void delete(List<String> unwanted) throws IOException {
    sentences.removeAll(unwanted);
    shared.delete();
    save();
  }

  synchronized void share() throws IOException {
    StringBuilder lines = new StringBuilder();
    for (String sentence : sentences) {
      lines.append(sentence).append('\n');
    }
    Json.write(shared, lines.toString());
  }

  private void save() throws IOException {
    if (!maySave) {
      throw new IOException("A newer keyboard saved " + file);
    }
    Map<String, Object> fields = new HashMap<>();
    fields.put("on", isOn);
    fields.put("sentences", new JSONArray(sentences));
    Json.save(file, fields);
  }
}
