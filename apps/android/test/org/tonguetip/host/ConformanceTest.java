package org.tonguetip.host;

import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.FileInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Test;

/** The steps of tests/keyboard/cases.json must give Python's answers. */
public class ConformanceTest {
  private Layout layout;
  private Graph graph;
  private Typist typist;
  private Predictor predictor;
  private String before;

  private static InputStream open(String name) throws Exception {
    return new FileInputStream(new File(System.getProperty("fixtures"), name));
  }

  @Test
  public void everyCase() throws Exception {
    JSONArray cases =
        new JSONArray(new String(Json.bytes(open("answers.json")), StandardCharsets.UTF_8));
    assertTrue(cases.length() > 50);
    String language = "";
    for (int i = 0; i < cases.length(); i++) {
      JSONObject each = cases.getJSONObject(i);
      if (!language.equals(each.getString("language"))) {
        language = each.getString("language");
        layout = new Layout(Json.read(open(language + "/layout.json")));
        graph =
            new Graph(
                Json.read(open(language + "/manifest.json")),
                Json.bytes(open(language + "/model.tflite")));
      }
      typist = new Typist(layout);
      predictor = new Predictor(graph);
      before = "";
      List<String> answers = Json.texts(each.getJSONArray("answers"));
      List<String> misses = new ArrayList<>();
      for (String step : Json.texts(each.getJSONArray("steps"))) {
        String[] parts = step.split(" ", 2);
        String found = answer(parts[0], parts[1]);
        String wanted = answers.remove(0);
        if (!found.equals(wanted)) {
          misses.add(found + " is not " + wanted);
        }
      }
      assertTrue(each.getString("about") + misses, misses.size() <= each.getInt("misses"));
    }
  }

  private String answer(String verb, String text) throws Exception {
    String typed = layout.orthography.beingTyped(before);
    switch (verb) {
      case "at" -> typist.moved(before = text);
      case "key" -> before = typist.press(key(text), before).appliedTo(before);
      case "pick" ->
          before =
              typist
                  .pick(
                      new Suggestion(text.replace("…", ""), text.endsWith("…"), true, typed),
                      before)
                  .appliedTo(before);
      case "learn" -> predictor.learn(text);
      case "forget" -> predictor.forget(text);
      case "restart" -> {
        JSONObject saved = new JSONObject(new JSONObject(predictor.save()).toString());
        predictor = new Predictor(graph);
        predictor.restore(saved);
      }
      case "split" -> {
        var clauses =
            layout.orthography.clauses(text).stream()
                .map(c -> (c.opensSentence ? "^" : "") + String.join(" ", c.words));
        return String.join("|", clauses.toList()) + ">" + layout.orthography.beingTyped(text);
      }
      default -> {
        List<Suggestion> found = predictor.suggest(text);
        var shown = found.stream().map(each -> (each.known ? "" : "*") + each.label());
        return String.join("|", shown.toList())
            + ">"
            + (found.isEmpty() ? "" : found.get(0).replaces);
      }
    }
    return List.of("at", "key", "pick").contains(verb) ? before : "";
  }

  private Key key(String name) {
    List<Key> keys = new ArrayList<>();
    layout.pages.get(typist.page).forEach(keys::addAll);
    List.copyOf(keys).forEach(key -> keys.addAll(key.more));
    return keys.stream().filter(key -> key.label.equals(name) || key.is(name)).findFirst().get();
  }
}
