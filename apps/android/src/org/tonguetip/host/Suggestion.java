package org.tonguetip.host;

final class Suggestion {
  final String word;
  final boolean partial;

  /** False if the speller made it up. */
  final boolean known;

  /** The end of the text that it replaces. */
  final String replaces;

  Suggestion(String word, boolean partial, boolean known, String replaces) {
    this.word = word;
    this.partial = partial;
    this.known = known;
    this.replaces = replaces;
  }

  String label() {
    return partial ? word + "…" : word;
  }
}
