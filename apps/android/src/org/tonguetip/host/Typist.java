package org.tonguetip.host;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a key or a suggestion does to the text, as tonguetip/keyboard/typist.py. */
final class Typist {
  private static final int NEAR = 40;

  String page = "letters";
  String pending = "";

  /** Whether the field wants its sentences to open with a capital. */
  boolean capitals = true;

  private final Layout layout;
  private final String separator;
  private boolean spaced;

  Typist(Layout layout) {
    this.layout = layout;
    separator = layout.orthography.separator;
  }

  void moved(String before) {
    pending = "";
    spaced = false;
    settle(before);
  }

  Edit press(Key key, String before) {
    page = key.next.isEmpty() ? page : key.next;
    if (key.is("page")) {
      settle(before);
    }
    if (key.turnsPage()) {
      return Edit.NONE;
    }
    boolean wasSpaced = spaced;
    spaced = false;
    if (key.is("accent")) {
      return made(accent(key.text, before), before);
    }
    String marks = pending;
    pending = "";
    if (key.is("erase")) {
      return made(new Edit(marks.isEmpty() ? last(layout.erased, before) : "", ""), before);
    }
    return made(write(key.text, marks, before, wasSpaced), before);
  }

  Edit pick(Suggestion suggestion, String before) {
    boolean leads = suggestion.replaces.isEmpty() && closes(Orthography.tail(before, 1));
    pending = "";
    spaced = !suggestion.partial && !separator.isEmpty();
    page = page.equals("caps") ? page : "letters";
    String word = (leads ? separator : "") + suggestion.word + (spaced ? separator : "");
    return made(new Edit(suggestion.replaces, word), before);
  }

  private Edit accent(String mark, String before) {
    if (pending.contains(mark)) {
      pending = pending.replace(mark, "");
      return Edit.NONE;
    }
    String letter = last(layout.lastLetter, before);
    String key = pending.isEmpty() ? Orthography.nfc(letter) + mark : "";
    if (layout.adding.containsKey(key)) {
      return new Edit(letter, layout.adding.get(key));
    }
    pending += mark;
    return layout.removing.containsKey(key)
        ? new Edit(letter, layout.removing.get(key))
        : Edit.NONE;
  }

  private Edit write(String typed, String marks, String before, boolean wasSpaced) {
    if (wasSpaced && closes(typed) && before.endsWith(separator)) {
      spaced = true;
      return new Edit(separator, typed + separator);
    }
    if (wasSpaced && typed.equals(separator)) {
      return Edit.NONE;
    }
    if (Orthography.isMark(typed.codePointAt(0))) {
      String letter = last(layout.lastLetter, before);
      return new Edit(letter, Orthography.nfc(letter + typed));
    }
    String text = typed;
    for (String mark :
        Orthography.characters(Character.isLetter(typed.codePointAt(0)) ? marks : "")) {
      text = layout.adding.getOrDefault(text + mark, Orthography.nfc(text + mark));
    }
    return new Edit("", text);
  }

  private Edit made(Edit edit, String before) {
    if (!edit.isEmpty()) {
      settle(edit.appliedTo(before));
    }
    return edit;
  }

  private void settle(String before) {
    if (!(page.equals("letters") || page.equals("opening"))
        || !layout.pages.containsKey("opening")) {
      return;
    }
    String near = Orthography.tail(before, NEAR);
    String sign = Orthography.tail(before, 1);
    List<Orthography.Clause> clauses = layout.orthography.clauses(near);
    Orthography.Clause open = clauses.get(clauses.size() - 1);
    boolean isApart =
        Orthography.LINE_ENDS.contains(sign)
            || !closes(sign) && layout.orthography.beingTyped(near).isEmpty();
    page =
        capitals && open.opensSentence && open.words.isEmpty() && isApart ? "opening" : "letters";
  }

  private boolean closes(String sign) {
    return sign.codePointCount(0, sign.length()) == 1 && layout.closing.contains(sign);
  }

  private static String last(Pattern pattern, String before) {
    Matcher found = pattern.matcher(Orthography.tail(before, NEAR));
    return found.find() ? found.group() : "";
  }
}
