package org.tonguetip.host;

/** A change at the cursor. */
final class Edit {
  static final Edit NONE = new Edit("", "");

  final String removed;
  final String inserted;

  Edit(String removed, String inserted) {
    this.removed = removed;
    this.inserted = inserted;
  }

  boolean isEmpty() {
    return removed.isEmpty() && inserted.isEmpty();
  }

  String appliedTo(String before) {
    return before.substring(0, before.length() - removed.length()) + inserted;
  }
}
