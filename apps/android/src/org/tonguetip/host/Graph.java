package org.tonguetip.host;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.json.JSONException;
import org.json.JSONObject;
import org.tensorflow.lite.Interpreter;

/** model.tflite and its manifest: the two signatures, on folded words. */
final class Graph {
  /** What `advance` gives. */
  static final class Step {
    float[] state;
    float[] scores;
  }

  /** What `complete` gives: a row of `width` code points for each offer, and 1 if it is known. */
  static final class Offers {
    int[] points;
    int[] known;
  }

  final Orthography orthography;
  final int words;
  final int width;
  final int window;
  final int field;
  final int learned;
  final int newWords;
  final int state;
  final int scores;
  private final Interpreter interpreter;
  private final int offerPoints;
  private final boolean tellsKnown; // an older release's graph does not

  Graph(JSONObject manifest, byte[] model) throws JSONException {
    orthography = new Orthography(manifest.getJSONObject("orthography"));
    words = manifest.getInt("words");
    width = manifest.getInt("width");
    window = manifest.getInt("window");
    field = manifest.getInt("field");
    learned = manifest.getInt("learned");
    newWords = manifest.getInt("new_words");
    state = manifest.getInt("state");
    scores = manifest.getInt("scores");
    ByteBuffer content = ByteBuffer.allocateDirect(model.length).order(ByteOrder.nativeOrder());
    content.put(model);
    interpreter = new Interpreter(content, new Interpreter.Options().setNumThreads(1));
    offerPoints = interpreter.getOutputTensorFromSignature("offers", "complete").numElements();
    tellsKnown = Arrays.asList(interpreter.getSignatureOutputs("complete")).contains("known");
  }

  Step advance(String word, int[] fieldIds, int[] learnedIds, float[] lastState) {
    Step step = new Step();
    step.state = new float[state];
    step.scores = new float[scores];
    interpreter.runSignature(
        named("word", points(word), "field", fieldIds, "learned", learnedIds, "state", lastState),
        named("state", step.state, "scores", step.scores),
        "advance");
    return step;
  }

  Offers offers(String typed, int k, float[] contextScores, float[] spellings) {
    Offers offers = new Offers();
    offers.points = new int[offerPoints];
    offers.known = new int[offerPoints / width];
    Map<String, Object> outputs = named("offers", offers.points);
    if (tellsKnown) {
      outputs.putAll(named("known", offers.known));
    } else {
      Arrays.fill(offers.known, 1);
    }
    complete(typed, k, contextScores, spellings, outputs);
    return offers;
  }

  int id(String word, float[] anyScores, float[] anySpellings) {
    int[] id = new int[1];
    complete(word, 0, anyScores, anySpellings, named("id", id));
    return id[0];
  }

  /** Code points, cut or padded to the graph's width. */
  int[] points(String word) {
    int[] points = new int[width];
    for (int i = 0, at = 0;
        i < width && at < word.length();
        at += Character.charCount(points[i++])) {
      points[i] = word.codePointAt(at);
    }
    return points;
  }

  private void complete(
      String typed, int k, float[] contextScores, float[] spellings, Map<String, Object> outputs) {
    interpreter.runSignature(
        named(
            "word",
            points(typed),
            "k",
            new int[] {k},
            "scores",
            contextScores,
            "spellings",
            spellings),
        outputs,
        "complete");
  }

  /** As buffers, which take their tensor's shape where an array would impose its own. */
  private static Map<String, Object> named(Object... pairs) {
    Map<String, Object> tensors = new HashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      Object array = pairs[i + 1];
      tensors.put(
          (String) pairs[i],
          array instanceof int[]
              ? IntBuffer.wrap((int[]) array)
              : FloatBuffer.wrap((float[]) array));
    }
    return tensors;
  }
}
