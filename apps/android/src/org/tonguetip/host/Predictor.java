package org.tonguetip.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONObject;
import org.tonguetip.host.Orthography.Clause;

/** Text in, suggestions out, as tonguetip/runtime/predictor.py. For one thread at a time. */
final class Predictor {
  static final int REACH = 600;
  static final int SHOWN = 3;

  final Scorer scorer;
  private final Graph graph;
  private final Orthography orthography;
  private final List<String> tokens = new ArrayList<>(); // learned and folded, newest first
  private final Map<String, String> words =
      new LinkedHashMap<>(); // folded to written, oldest first

  // What was last read: the text before the word being typed.
  private String before;
  private Scorer.Scores scores;
  private boolean opensSentence;
  private final Map<String, String> forms = new HashMap<>();

  Predictor(Graph graph) {
    this.graph = graph;
    orthography = graph.orthography;
    scorer = new Scorer(graph);
  }

  List<Suggestion> suggest(String text) {
    List<Suggestion> found = new ArrayList<>();
    String typed = orthography.beingTyped(Orthography.tail(text, REACH));
    String folded = orthography.fold(typed);
    if (folded.codePointCount(0, folded.length()) >= graph.width) {
      return found;
    }
    int end = text.length() - typed.length();
    read(text.substring(Math.max(end / REACH - 1, 0) * REACH, end));
    Graph.Offers given = graph.offers(folded, SHOWN, scores.scores, scores.spellings);
    int[] offers = given.points;
    for (int row = 0; row < SHOWN && offers[row * graph.width] != 0; row++) {
      String word = "";
      for (int i = row * graph.width; i < (row + 1) * graph.width && offers[i] != 0; i++) {
        String letter = new String(Character.toChars(Math.abs(offers[i])));
        word += offers[i] < 0 ? orthography.upper(letter) : letter;
      }
      boolean partial = !word.endsWith(" ");
      if (!partial) {
        word = word.trim();
        word = forms.getOrDefault(word, words.getOrDefault(word, word));
      }
      word = orthography.cased(word, typed, opensSentence);
      found.add(new Suggestion(word, partial, given.known[row] == 1, typed));
    }
    return found;
  }

  void learn(String sentence) {
    for (Clause clause : orthography.clauses(Orthography.tail(sentence, 16 * graph.learned))) {
      if (clause.words.isEmpty()) {
        continue;
      }
      for (String token : tokensOf(clause)) {
        int size = Math.min(token.codePointCount(0, token.length()), graph.width);
        tokens.add(0, token.substring(0, token.offsetByCodePoints(0, size)));
      }
      for (int i = 0; i < clause.words.size(); i++) {
        keep(orthography.fold(clause.words.get(i)), written(clause, i));
      }
    }
    refresh();
  }

  /** Forgets one word or, given null, everything. */
  void forget(String word) {
    if (word == null) {
      tokens.clear();
      words.clear();
    } else {
      tokens.removeAll(Collections.singleton(orthography.fold(word)));
      words.remove(orthography.fold(word));
    }
    refresh();
  }

  /** The fields that `Predictor.save_learned` writes in Python. */
  Map<String, JSONArray> save() {
    Map<String, JSONArray> fields = new HashMap<>();
    fields.put("tokens", new JSONArray(tokens));
    fields.put("words", new JSONArray(words.values()));
    return fields;
  }

  /** Replaces what was learned with what was saved, by this release or any other. */
  void restore(JSONObject saved) {
    forget(null);
    for (String token : Json.texts(saved.optJSONArray("tokens"))) {
      tokens.add(orthography.fold(token));
    }
    for (int i = Math.min(tokens.size(), graph.learned) - 1; i >= 0; i--) {
      keep(tokens.get(i), tokens.get(i));
    }
    for (String written : Json.texts(saved.optJSONArray("words"))) {
      keep(orthography.fold(written), written);
    }
    refresh();
  }

  private void keep(String word, String written) {
    if (!scorer.isNew(word)) {
      return;
    }
    String earlier = words.remove(word);
    words.put(word, written != null ? written : earlier != null ? earlier : word);
    if (words.size() > graph.newWords) {
      words.remove(words.keySet().iterator().next());
    }
  }

  private void refresh() {
    tokens.subList(Math.min(tokens.size(), graph.learned), tokens.size()).clear();
    scorer.remember(tokens, words.keySet());
    before = null;
  }

  /** Null where a sentence's capital hides how the word is written. */
  private String written(Clause clause, int i) {
    return clause.opensSentence && i == 0 ? null : orthography.normalise(clause.words.get(i));
  }

  private List<String> tokensOf(Clause clause) {
    List<String> found = new ArrayList<>();
    found.add(clause.opensSentence ? Orthography.START : Orthography.PAUSE);
    for (String word : clause.words) {
      found.add(orthography.fold(word));
    }
    found.removeAll(Collections.singleton(""));
    return found;
  }

  private void read(String text) {
    if (text.equals(before)) {
      return;
    }
    List<Clause> clauses = orthography.clauses(text);
    int first = clauses.size();
    for (int count = 0; first > 0 && count < graph.field; ) {
      count += clauses.get(--first).words.size();
    }
    List<String> read = new ArrayList<>();
    forms.clear();
    for (Clause clause : clauses.subList(first, clauses.size())) {
      read.addAll(tokensOf(clause));
      for (int i = 0; i < clause.words.size(); i++) {
        String word = orthography.fold(clause.words.get(i));
        if (scorer.isNew(word) && written(clause, i) != null) {
          forms.put(word, written(clause, i));
        }
      }
    }
    opensSentence = read.get(read.size() - 1).equals(Orthography.START);
    scores = scorer.after(read);
    before = text;
  }
}
