package org.tonguetip.host;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** From the words before the cursor, and the learned ones, to scores. Caches only save time. */
final class Scorer {
  /** The words that are not in the lexicon, each in a slot of its own. */
  final class Slots {
    final float[] spellings;
    final Map<String, Integer> newIds;

    Slots(float[] spellings, Map<String, Integer> newIds) {
      this.spellings = spellings;
      this.newIds = newIds;
    }

    Slots with(Collection<String> words) {
      if (words.isEmpty()) {
        return this;
      }
      Slots more = new Slots(spellings.clone(), new HashMap<>(newIds));
      for (String word : words) {
        int[] points = graph.points(word + " ");
        int slot = more.newIds.size();
        for (int i = 0; i < points.length; i++) {
          more.spellings[slot * graph.width + i] = points[i];
        }
        more.newIds.put(word, graph.words + 4 + slot);
      }
      return more;
    }

    int[] encode(List<String> tokens, int size) {
      int[] found = new int[size];
      Arrays.fill(found, graph.words + 3);
      for (int i = 0; i < tokens.size(); i++) {
        String token = tokens.get(i);
        found[i] = newIds.containsKey(token) ? newIds.get(token) : id(token);
      }
      return found;
    }
  }

  /** What `complete` needs to know about a context. */
  static final class Scores {
    float[] scores;
    float[] spellings;
  }

  private final Graph graph;
  private final Map<String, Integer> ids = new HashMap<>();
  private final Map<List<String>, float[]> states = new HashMap<>();
  private final Slots blank;
  private final float[] noScores;
  private Slots slots;
  private int[] learned;

  Scorer(Graph graph) {
    this.graph = graph;
    ids.put(Orthography.START, graph.words + 1);
    ids.put(Orthography.PAUSE, graph.words + 2);
    noScores = new float[graph.scores];
    blank = new Slots(new float[(graph.newWords + graph.field) * graph.width], new HashMap<>());
    remember(new ArrayList<>(), new ArrayList<>());
  }

  int id(String token) {
    if (!ids.containsKey(token)) {
      ids.put(token, graph.id(token, noScores, blank.spellings));
    }
    return ids.get(token);
  }

  /** Whether a word needs a slot: it is outside the lexicon, and short enough for one. */
  boolean isNew(String word) {
    return word.codePointCount(0, word.length()) < graph.width && id(word) == graph.words;
  }

  /** Sets the learned tokens, newest first, and the new words that keep a slot. */
  void remember(List<String> tokens, Collection<String> newWords) {
    slots = blank.with(newWords);
    learned = slots.encode(tokens, graph.learned);
  }

  /** The scores for the word that follows tokens, which begin with a marker. */
  Scores after(List<String> tokens) {
    int count = tokens.size();
    List<String> field = new ArrayList<>(tokens.subList(Math.max(count - graph.field, 0), count));
    Collections.reverse(field);
    Collection<String> fresh = new LinkedHashSet<>();
    for (String word : field) {
      if (!slots.newIds.containsKey(word) && isNew(word)) {
        fresh.add(word);
      }
    }
    Slots all = slots.with(fresh);
    int opened =
        Math.max(tokens.lastIndexOf(Orthography.START), tokens.lastIndexOf(Orthography.PAUSE));
    // In a long clause, the network starts afresh.
    int first = opened + (count - 1 - opened) / graph.window * graph.window;
    Scores found = new Scores();
    found.scores = advance(tokens.subList(first, count), all.encode(field, graph.field)).scores;
    found.spellings = all.spellings;
    return found;
  }

  /** The network's state, which depends on the clause alone. */
  private float[] state(List<String> clause) {
    if (graph.state == 1 || clause.isEmpty()) {
      return new float[graph.state];
    }
    if (states.containsKey(clause)) {
      return states.get(clause);
    }
    List<String> last = clause.subList(clause.size() - 1, clause.size());
    return advance(clause, blank.encode(last, graph.field)).state;
  }

  private Graph.Step advance(List<String> clause, int[] field) {
    String last = clause.get(clause.size() - 1);
    boolean isMarker = last.equals(Orthography.START) || last.equals(Orthography.PAUSE);
    float[] state = state(clause.subList(0, clause.size() - 1));
    Graph.Step step = graph.advance(isMarker ? "" : last, field, learned, state);
    if (states.size() > 256) {
      states.clear();
    }
    states.put(new ArrayList<>(clause), step.state);
    return step;
  }
}
