package org.tonguetip.host;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.json.JSONException;
import org.json.JSONObject;

/** Word splitting and case, as tonguetip/corpus/orthography.py defines them. */
final class Orthography {
  static final String START = ".";
  static final String PAUSE = ",";
  static final String LINE_ENDS = "\n\r\u000b\f\u0085\u2028\u2029";
  private static final Pattern TOKEN =
      Pattern.compile("([LSD][LSDM]*(?:J+[LSD][LSDM]*)*)|(E)|[^ JE]");

  /** Words with no punctuation or number between them. */
  static final class Clause {
    boolean opensSentence;
    final List<String> words = new ArrayList<>();

    Clause(boolean opensSentence) {
      this.opensSentence = opensSentence;
    }
  }

  final String separator;
  final String sentenceEnds;
  final boolean rightToLeft;
  private final String letters;
  private final String joiners;
  private final String casing;
  private final boolean sentenceCapitals;
  private final Map<String, String> variants;
  private final Map<String, String> merged = new HashMap<>();

  Orthography(JSONObject fields) throws JSONException {
    separator = fields.getString("separator");
    sentenceEnds = fields.getString("sentence_ends");
    rightToLeft = fields.getString("direction").equals("rtl");
    letters = fields.getString("letters");
    joiners = fields.getString("joiners");
    casing = fields.getString("casing");
    sentenceCapitals = fields.getBoolean("sentence_capitals");
    variants = Json.table(fields.getJSONObject("variants"));
    for (String old : variants.keySet()) {
      merged.put(nfd(old), variants.get(old));
    }
  }

  static String nfc(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  static String nfd(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD);
  }

  static List<String> characters(String text) {
    List<String> found = new ArrayList<>();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      found.add(text.substring(i, text.offsetByCodePoints(i, 1)));
    }
    return found;
  }

  static String tail(String text, int size) {
    return text.substring(Math.max(text.length() - size, 0));
  }

  static boolean isMark(int point) {
    int type = Character.getType(point);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }

  String normalise(String typed) {
    String text = nfd(typed);
    StringBuilder usual = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      String longest = "";
      for (String old : merged.keySet()) {
        if (old.length() > longest.length() && text.startsWith(old, i)) {
          longest = old;
        }
      }
      usual.append(longest.isEmpty() ? text.substring(i, i + 1) : merged.get(longest));
      i += Math.max(longest.length(), 1);
    }
    return nfc(usual.toString());
  }

  /** The key of a word as it was typed: normalised, in one case, and decomposed. */
  String fold(String typed) {
    String word = normalise(typed);
    if (casing.equals("turkish")) {
      word = word.replace('I', 'ı').replace('İ', 'i');
    }
    if (!casing.equals("none")) {
      word = casing.equals("upper") ? word.toUpperCase(Locale.ROOT) : word.toLowerCase(Locale.ROOT);
    }
    return nfd(word);
  }

  String upper(String text) {
    if (casing.equals("none")) {
      return text;
    }
    return (casing.equals("turkish") ? text.replace('i', 'İ') : text).toUpperCase(Locale.ROOT);
  }

  /** An offer in the case that the typed letters and the sentence call for. */
  String cased(String word, String typed, boolean opensSentence) {
    List<Boolean> capitals = new ArrayList<>();
    for (String letter : withCase(typed)) {
      capitals.add(Character.isUpperCase(letter.codePointAt(0)));
    }
    if (capitals.size() > 1 && !capitals.contains(false)) {
      return nfc(upper(word));
    }
    if (capitals.lastIndexOf(true) > 0 && fold(word).startsWith(fold(typed))) {
      String whole = nfd(word);
      return nfc(
          nfd(normalise(typed)) + tail(whole, Math.max(whole.length() - nfd(typed).length(), 0)));
    }
    List<String> letters = withCase(word);
    if (letters.isEmpty() || !(capitals.indexOf(true) == 0 || opensSentence && sentenceCapitals)) {
      return nfc(word);
    }
    String first = letters.get(0);
    int at = word.indexOf(first);
    return nfc(word.substring(0, at) + upper(first) + word.substring(at + first.length()));
  }

  /** The last clause is the open one, and may be empty. */
  List<Clause> clauses(String text) {
    List<Clause> found = new ArrayList<>();
    Clause open = new Clause(true);
    Matcher token = TOKEN.matcher(classes(text));
    while (token.find()) {
      String run = token.group(1);
      if (run != null && run.contains("L") && !run.contains("D")) {
        open.words.add(text.substring(token.start(), token.end()));
      } else if (!open.words.isEmpty()) {
        found.add(open);
        open = new Clause(token.group(2) != null);
      } else if (token.group(2) != null) {
        open.opensSentence = true;
      }
    }
    found.add(open);
    return found;
  }

  /** The unfinished word that ends a text; a joiner at its end is part of it. */
  String beingTyped(String text) {
    String classes = classes(text);
    int start = text.length();
    for (int i = start - 1; i >= 0 && "LSDMJ".indexOf(classes.charAt(i)) >= 0; i--) {
      if ("LSD".indexOf(classes.charAt(i)) >= 0) {
        start = i;
      }
    }
    return text.substring(start);
  }

  private static List<String> withCase(String text) {
    List<String> letters = characters(text);
    for (Iterator<String> each = letters.iterator(); each.hasNext(); ) {
      String letter = each.next();
      if (letter.toUpperCase(Locale.ROOT).equals(letter.toLowerCase(Locale.ROOT))) {
        each.remove();
      }
    }
    return letters;
  }

  /** One class for each UTF-16 unit, so that positions carry over to the text. */
  private String classes(String text) {
    StringBuilder classes = new StringBuilder();
    for (String character : characters(text)) {
      char kind = kind(variants.getOrDefault(character, character));
      for (int unit = 0; unit < character.length(); unit++) {
        classes.append(kind);
      }
    }
    return classes.toString();
  }

  private char kind(String usual) {
    if (usual.isEmpty()) {
      return 'M';
    }
    int sign = usual.codePointAt(0);
    if (letters.indexOf(sign) >= 0) {
      return 'S';
    }
    if (joiners.indexOf(sign) >= 0) {
      return 'J';
    }
    if (sentenceEnds.indexOf(sign) >= 0 || LINE_ENDS.indexOf(sign) >= 0) {
      return 'E';
    }
    if (Character.isSpaceChar(sign)
        || "\t\u200b\u200e\u200f\ufeff".indexOf(sign) >= 0
        || usual.equals(separator)) {
      return ' ';
    }
    if (Character.isLetter(sign)) {
      return 'L';
    }
    int type = Character.getType(sign);
    boolean isNumber =
        Character.isDigit(sign)
            || type == Character.LETTER_NUMBER
            || type == Character.OTHER_NUMBER;
    return isMark(sign) ? 'M' : isNumber ? 'D' : 'P';
  }
}
