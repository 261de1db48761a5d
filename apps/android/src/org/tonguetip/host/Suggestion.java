package org.tonguetip.host;

final class Suggestion {
  final String word;
  final boolean partial;

  /** The end of the text that it replaces. */
  final String replaces;

  Suggestion(String word, boolean partial, String replaces) {
    this.word = word;
    this.partial = partial;
    this.replaces = replaces;
  }

  String label() {
    return partial ? word + "…" : word;
  }
}
