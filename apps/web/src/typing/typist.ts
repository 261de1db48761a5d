// What a key or a suggestion does to the text, as tonguetip/keyboard/typist.py.

import { LINE_ENDS, nfc, Orthography } from "../runtime/orthography";
import type { Suggestion } from "../runtime/predictor";
import type { Key, Layout } from "./layout";

const NEAR = 40;

export interface Edit {
  removed: string;
  inserted: string;
}

export type Press = Pick<Key, "kind" | "text" | "next">;

const edit = (removed = "", inserted = ""): Edit => ({ removed, inserted });

export function edited(before: string, { removed, inserted }: Edit): string {
  return before.slice(0, before.length - removed.length) + inserted;
}

export class Typist {
  readonly orthography: Orthography;
  page = "letters";
  pending = "";
  private spaced = false;
  private readonly erased: RegExp;
  private readonly lastLetter: RegExp;

  constructor(private readonly layout: Layout) {
    this.orthography = new Orthography(layout.orthography);
    this.erased = new RegExp(layout.erased, "u");
    this.lastLetter = new RegExp(layout.last_letter, "u");
  }

  moved(before: string): void {
    this.pending = "";
    this.spaced = false;
    this.settle(before);
  }

  press(key: Press, before: string): Edit {
    this.page = key.next || this.page;
    if (key.kind === "page") this.settle(before);
    if (key.kind === "page" || key.kind === "shift") return edit();
    const { spaced, pending } = this;
    this.spaced = false;
    if (key.kind === "accent") return this.made(this.accent(key.text, before), before);
    this.pending = "";
    if (key.kind === "erase")
      return this.made(edit(pending ? "" : last(this.erased, before)), before);
    return this.made(this.write(key.text, pending, before, spaced), before);
  }

  pick({ word, partial, replaces }: Suggestion, before: string): Edit {
    const { separator } = this.layout.orthography;
    const lead = !replaces && this.closes(before.slice(-1)) ? separator : "";
    this.pending = "";
    this.spaced = !partial && Boolean(separator);
    if (this.page !== "caps") this.page = "letters";
    return this.made(edit(replaces, lead + word + (partial ? "" : separator)), before);
  }

  private accent(mark: string, before: string): Edit {
    const letter = last(this.lastLetter, before);
    const key = nfc(letter) + mark;
    const wasIdle = !this.pending;
    if (this.pending.includes(mark)) {
      this.pending = this.pending.replace(mark, "");
      return edit();
    }
    if (wasIdle && this.layout.adding[key]) return edit(letter, this.layout.adding[key]);
    this.pending += mark;
    return wasIdle && this.layout.removing[key] ? edit(letter, this.layout.removing[key]) : edit();
  }

  private write(typed: string, marks: string, before: string, spaced: boolean): Edit {
    const { separator } = this.layout.orthography;
    if (spaced && this.closes(typed) && before.endsWith(separator)) {
      this.spaced = true;
      return edit(separator, typed + separator);
    }
    if (spaced && typed === separator) return edit();
    if (/^\p{M}/u.test(typed)) {
      const letter = last(this.lastLetter, before);
      return edit(letter, nfc(letter + typed));
    }
    let text = typed;
    for (const mark of /^\p{L}/u.test(typed) ? marks : "") {
      text = this.layout.adding[text + mark] ?? nfc(text + mark);
    }
    return edit("", text);
  }

  private made(made: Edit, before: string): Edit {
    if (made.removed || made.inserted) this.settle(edited(before, made));
    return made;
  }

  private settle(before: string): void {
    if (!["letters", "opening"].includes(this.page) || !this.layout.pages.opening) return;
    const near = before.slice(-NEAR);
    const open = this.orthography.clauses(near).at(-1);
    const sign = near.slice(-1);
    const isApart =
      LINE_ENDS.includes(sign) || !(this.closes(sign) || this.orthography.beingTyped(near));
    this.page = open?.opensSentence && !open.words.length && isApart ? "opening" : "letters";
  }

  private closes(sign: string): boolean {
    return [...sign].length === 1 && this.layout.closing.includes(sign);
  }
}

function last(pattern: RegExp, before: string): string {
  return pattern.exec(before.slice(-NEAR))?.[0] ?? "";
}
