// Word splitting and case, as tonguetip/corpus/orthography.py defines them.
// Keyman's compiler lowers this file to ES3, so it loops over arrays only.

export interface Writing {
  letters: string;
  joiners: string;
  casing: "standard" | "none" | "turkish" | "upper";
  sentence_capitals: boolean;
  direction: "ltr" | "rtl";
  sentence_ends: string;
  separator: string;
  variants: Record<string, string>;
}

export interface Clause {
  opensSentence: boolean;
  words: string[];
}

export const START = ".";
export const PAUSE = ",";
export const LINE_ENDS = "\n\r\v\f\x85\u2028\u2029";
const TOKEN = /([LSD][LSDM]*(?:J+[LSD][LSDM]*)*)|(E)|[^ JE]/g;

export const nfc = (text: string) => text.normalize("NFC");
export const nfd = (text: string) => text.normalize("NFD");
export const hasCase = (letter: string) => letter.toUpperCase() !== letter.toLowerCase();

export class Orthography {
  private readonly kinds = new Map<string, string>();
  private readonly merged = new Map<string, string>();
  private readonly variant: RegExp;

  constructor(readonly writing: Writing) {
    for (const [old, usual] of Object.entries(writing.variants)) this.merged.set(nfd(old), usual);
    const olds = Array.from(this.merged.keys()).sort((a, b) => b.length - a.length);
    const escaped = olds.map((old) => old.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    this.variant = new RegExp(escaped.join("|"), "g");
  }

  normalise(text: string): string {
    return nfc(nfd(text).replace(this.variant, (old) => this.merged.get(old) ?? old));
  }

  /** The key of a word as it was typed: normalised, in one case, and decomposed. */
  fold(typed: string): string {
    let word = this.normalise(typed);
    const { casing } = this.writing;
    if (casing === "turkish") word = word.replace(/I/g, "ı").replace(/İ/g, "i");
    if (casing !== "none") word = casing === "upper" ? word.toUpperCase() : word.toLowerCase();
    return nfd(word);
  }

  upper(text: string): string {
    const { casing } = this.writing;
    if (casing === "none") return text;
    return (casing === "turkish" ? text.replace(/i/g, "İ") : text).toUpperCase();
  }

  capitalise(word: string): string {
    const first = Array.from(word).find(hasCase);
    return first ? word.replace(first, () => this.upper(first)) : word;
  }

  /** An offer in the case that the typed letters and the sentence call for. */
  cased(word: string, typed: string, opensSentence: boolean): string {
    const letters = Array.from(typed).filter(hasCase);
    const capitals = letters.map((letter) => /\p{Uppercase}/u.test(letter));
    if (capitals.length > 1 && !capitals.includes(false)) return nfc(this.upper(word));
    if (capitals.includes(true, 1) && this.fold(word).startsWith(this.fold(typed))) {
      return nfc(nfd(this.normalise(typed)) + nfd(word).slice(nfd(typed).length));
    }
    const rises = capitals[0] || (opensSentence && this.writing.sentence_capitals);
    return nfc(rises ? this.capitalise(word) : word);
  }

  /** The last clause is the open one, and may be empty. */
  clauses(text: string): Clause[] {
    let open: Clause = { opensSentence: true, words: [] };
    const found = [open];
    for (const token of this.tokens(text)) {
      if (token[1]?.includes("L") && !token[1].includes("D")) {
        open.words.push(text.slice(token.index, token.index + token[1].length));
      } else if (open.words.length) {
        open = { opensSentence: Boolean(token[2]), words: [] };
        found.push(open);
      } else if (token[2]) {
        open.opensSentence = true;
      }
    }
    return found;
  }

  /** Matches over the text's classes: group 1 is a run of letters, and group 2 a sentence end. */
  tokens(text: string): RegExpExecArray[] {
    const classes = this.classes(text);
    const found = [];
    for (let token = TOKEN.exec(classes); token; token = TOKEN.exec(classes)) found.push(token);
    return found;
  }

  /** The unfinished word that ends a text; a joiner at its end is part of it. */
  beingTyped(whole: string): string {
    const text = whole.slice(whole.lastIndexOf(" ") + 1); // this runs at every key
    const classes = this.classes(text);
    let start = text.length;
    for (let i = start - 1; i >= 0 && "LSDMJ".includes(classes.charAt(i)); i--) {
      if ("LSD".includes(classes.charAt(i))) start = i;
    }
    return text.slice(start);
  }

  /** One class for each UTF-16 unit, so that positions carry over to the text. */
  private classes(text: string): string {
    let classes = "";
    for (const character of Array.from(text)) {
      const kind = this.kinds.get(character) ?? this.kind(character).repeat(character.length);
      this.kinds.set(character, kind);
      classes += kind;
    }
    return classes;
  }

  private kind(character: string): string {
    const { variants, letters, joiners, sentence_ends, separator } = this.writing;
    const sign = Array.from(variants[character] ?? character)[0];
    if (!sign) return "M";
    if (letters.includes(sign)) return "S";
    if (joiners.includes(sign)) return "J";
    if (sentence_ends.includes(sign) || LINE_ENDS.includes(sign)) return "E";
    if (/[\s\u200b\u200e\u200f]/.test(sign) || sign === separator) return " ";
    if (/\p{L}/u.test(sign)) return "L";
    if (/\p{M}/u.test(sign)) return "M";
    return /\p{N}/u.test(sign) ? "D" : "P";
  }
}
