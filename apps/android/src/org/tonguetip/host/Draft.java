package org.tonguetip.host;

import java.util.function.Consumer;

/** The text typed here since the last finished sentence: all that the keyboard may learn. */
final class Draft {
  private final Orthography orthography;
  private final Consumer<String> onSentence;
  private String text = "";

  Draft(Orthography orthography, Consumer<String> onSentence) {
    this.orthography = orthography;
    this.onSentence = onSentence;
  }

  void follow(Edit edit, String before) {
    // Going on with a word that was already there makes the whole word one's own.
    String own = text.isEmpty() ? orthography.beingTyped(before) : text;
    text = own.endsWith(edit.removed) ? edit.appliedTo(own) : edit.inserted;
    int sign = text.length() - orthography.separator.length() - 1;
    boolean isSpaced = sign >= 0 && text.endsWith(orthography.separator);
    if (text.endsWith("\n")
        || isSpaced && orthography.sentenceEnds.indexOf(text.charAt(sign)) >= 0) {
      finish();
    }
  }

  /** The cursor went elsewhere, perhaps from the middle of a word. */
  void leave() {
    text = new Edit(orthography.beingTyped(text), "").appliedTo(text);
    finish();
  }

  void finish() {
    String sentence = text.trim();
    text = "";
    if (!orthography.clauses(sentence).get(0).words.isEmpty()) {
      onSentence.accept(sentence);
    }
  }
}
