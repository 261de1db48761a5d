// The text box: applies the typist's edits, and takes a physical keyboard through the same rules.

import { nfd } from "../runtime/orthography";
import type { Suggestion } from "../runtime/predictor";
import type { Draft } from "../typing/draft";
import type { Edit, Press, Typist } from "../typing/typist";

export class Editor {
  /** Presses that suggestions spared, where a letter, an accent and a space are one each. */
  saved = 0;
  private known = ""; // where the last edit left the cursor, and how long the text was
  private isEditing = false;

  constructor(
    private readonly box: HTMLTextAreaElement,
    private readonly typist: Typist,
    private readonly draft: Draft,
    private readonly onChange: () => void,
  ) {
    box.addEventListener("beforeinput", (event) => this.intercept(event));
    box.addEventListener("input", () => this.notice());
    document.addEventListener("selectionchange", () => this.notice());
  }

  get before(): string {
    return this.box.value.slice(0, this.box.selectionStart);
  }

  get hasSelection(): boolean {
    return this.box.selectionStart !== this.box.selectionEnd;
  }

  press(key: Press): void {
    this.notice();
    if (this.hasSelection && !["shift", "page"].includes(key.kind)) {
      this.replace(this.box.selectionStart, this.box.selectionEnd, "");
      this.notice();
      if (key.kind === "erase") return;
    }
    this.apply(this.typist.press(key, this.before));
  }

  pick(suggestion: Suggestion): void {
    if (!this.before.endsWith(suggestion.replaces)) return; // the text has moved on
    const edit = this.typist.pick(suggestion, this.before);
    const presses = (text: string) => [...nfd(text)].length;
    this.saved += Math.max(presses(edit.inserted) - presses(edit.removed) - 1, 0);
    const { separator } = this.typist.orthography.writing;
    const isSpaced =
      !suggestion.partial && this.box.value.startsWith(separator, this.before.length);
    this.apply(edit, isSpaced ? separator.length : 0);
  }

  clear(): void {
    this.draft.finish();
    this.replace(0, this.box.value.length, "");
    this.notice();
  }

  /** Follow whatever else moved the cursor or changed the text, such as a paste. */
  notice(): void {
    if (this.isEditing || this.known === this.place) return;
    this.known = this.place;
    this.draft.leave();
    this.typist.moved(this.before);
    this.onChange();
  }

  private get place(): string {
    return `${this.box.selectionStart} ${this.box.selectionEnd} ${this.box.value.length}`;
  }

  private apply(edit: Edit, ahead = 0): void {
    const { before } = this;
    if (edit.removed || edit.inserted) {
      this.replace(before.length - edit.removed.length, before.length + ahead, edit.inserted);
      this.draft.follow(edit, before);
    }
    this.known = this.place;
    this.onChange();
  }

  private replace(start: number, end: number, text: string): void {
    const { box } = this;
    this.isEditing = true;
    if (document.activeElement !== box) box.focus();
    if (start !== box.selectionStart || end !== box.selectionEnd) box.setSelectionRange(start, end);
    // Only this old call keeps undo working and scrolls to the cursor.
    const command = text ? "insertText" : "delete";
    if (!document.execCommand(command, false, text)) box.setRangeText(text, start, end, "end");
    this.isEditing = false;
  }

  private intercept(event: InputEvent): void {
    const presses: Record<string, Press> = {
      insertText: { kind: "text", text: event.data ?? "", next: "" },
      insertLineBreak: { kind: "enter", text: "\n", next: "" },
      deleteContentBackward: { kind: "erase", text: "", next: "" },
    };
    const key = presses[event.inputType];
    if (!key || this.isEditing || !event.cancelable) return;
    event.preventDefault();
    this.press(key);
  }
}
