// The text typed here since the last finished sentence: all that the keyboard may learn.

import type { Orthography } from "../runtime/orthography";
import { type Edit, edited } from "./typist";

export class Draft {
  private text = "";

  constructor(
    private readonly orthography: Orthography,
    private readonly onSentence: (sentence: string) => void,
  ) {}

  follow(edit: Edit, before: string): void {
    const { separator, sentence_ends } = this.orthography.writing;
    // Going on with a word that was already there makes the whole word one's own.
    const text = this.text || this.orthography.beingTyped(before);
    this.text = text.endsWith(edit.removed) ? edited(text, edit) : edit.inserted;
    const sign = this.text.slice(0, this.text.length - separator.length).slice(-1);
    const hasEnded = sign && this.text.endsWith(separator) && sentence_ends.includes(sign);
    if (hasEnded || this.text.endsWith("\n")) this.finish();
  }

  /** The cursor went elsewhere, perhaps from the middle of a word. */
  leave(): void {
    this.text = edited(this.text, {
      removed: this.orthography.beingTyped(this.text),
      inserted: "",
    });
    this.finish();
  }

  finish(): void {
    const sentence = this.text.trim();
    this.text = "";
    if (this.orthography.clauses(sentence)[0]?.words.length) this.onSentence(sentence);
  }
}
