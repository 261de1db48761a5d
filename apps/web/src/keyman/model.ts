// A Keyman lexical model that follows the tables of tonguetip/keyboard/keyman/suggestions.py.
// Keyman's compiler lowers this file to ES3, so it loops over arrays only.

import { Orthography, PAUSE, START, type Writing } from "../runtime/orthography";

/** What is left for shorter contexts, then pairs of a word's number and its own share. */
type Followers = number[];

interface Tables {
  orthography: Writing;
  steps: number; // a probability p is stored as the whole number nearest to -log(p) * steps
  words: string; // folded, in order, a line each
  forms: Record<string, string>; // where a word is written otherwise
  base: number[];
  contexts: Record<string, Followers>; // by the last one or two words' numbers
  endings: Record<string, Followers>; // by the last letters of the last word
  ending_letters: number;
  ending_share: number;
  unseen: number;
  speller: Record<string, (string | number)[]>; // by the last typed letters: endings and chances
  speller_letters: number;
  guard: { buckets: number; stopped: number[]; factor: number; prime: number };
  accents: string; // those that the words have
  loose: number;
}

interface Transform {
  insert: string;
  deleteLeft: number;
}

const MOST = 6;
const tail = (text: string, letters: number) => Array.from(text).slice(-letters).join("");
// Without a prototype, since a word may be spelled "constructor".
const table = <Value>(entries: Record<string, Value>): Record<string, Value | undefined> =>
  Object.setPrototypeOf(entries, null);

/** As tonguetip/models/guard.py: it stops every blocked word, and very many other strings. */
function isStopped(word: string, { buckets, stopped, factor, prime }: Tables["guard"]): boolean {
  const step = (sum: number, letter: string) =>
    ((sum + (letter.codePointAt(0) ?? 0)) * factor) % prime;
  return stopped.includes(Array.from(word).reduceRight(step, 0) % buckets);
}

export class Model {
  readonly punctuation;
  private readonly orthography: Orthography;
  private readonly words: string[];
  private readonly optional: RegExp; // the signs that typists leave out
  private readonly bareWords: string[];
  private readonly ids = new Map<string, number>();
  private readonly base: Float64Array;
  private scored = { history: "", scores: new Float64Array(0) };

  constructor(private readonly tables: Tables) {
    const { separator, direction } = tables.orthography;
    this.punctuation = { insertAfterWord: separator, isRTL: direction === "rtl" };
    this.orthography = new Orthography(tables.orthography);
    this.words = tables.words.split("\n");
    this.optional = new RegExp(`[\u0300-\u036f'ʼ${tables.accents}]`, "g");
    this.bareWords = tables.words.replace(this.optional, "").split("\n");
    for (const word of this.words.concat("", START, PAUSE)) this.ids.set(word, this.ids.size);
    this.base = Float64Array.from(tables.base, (code) => this.p(code));
  }

  configure(capabilities: { maxLeftContextCodePoints: number }) {
    return {
      leftContextCodePoints: capabilities.maxLeftContextCodePoints,
      rightContextCodePoints: 0,
    };
  }

  /** Keyman calls this without the model as `this`. */
  readonly wordbreaker = (text: string) => {
    const typed = this.orthography.beingTyped(text);
    const done = text.length - typed.length;
    const tokens = this.orthography.tokens(text.slice(0, done));
    const places = tokens.map((token): [number, number] => [token.index, token[0].length]);
    // As in Keyman's own breaker, an empty span ends a text that ends between words.
    return places.concat([[done, typed.length]]).map(([start, length]) => {
      return { start, length, end: start + length, text: text.slice(start, start + length) };
    });
  };

  /** `context` is the text before the key press, which the answers' transforms start from too. */
  predict(press: Transform, context: { left: string }) {
    const left = Array.from(context.left);
    const kept = left.slice(0, Math.max(left.length - press.deleteLeft, 0)).join("");
    const text = kept + press.insert;
    const typed = this.orthography.beingTyped(text);
    const before = text.slice(0, text.length - typed.length);
    const shared = Math.min(kept.length, before.length);
    const deleteLeft = Array.from(context.left.slice(shared)).length;
    // Keyman itself puts back a space that was just typed.
    const lead = /^\s+$/.test(press.insert) ? "" : before.slice(shared);
    const open = this.orthography.clauses(before).pop() ?? { opensSentence: true, words: [] };
    const history = [open.opensSentence ? START : PAUSE].concat(
      open.words.slice(-2).map((word) => this.orthography.fold(word)),
    );
    const opensSentence = open.opensSentence && !open.words.length;
    return this.offers(this.orthography.fold(typed), this.scores(history)).map(({ word, p }) => {
      const form = table(this.tables.forms)[word] ?? word;
      const displayAs = this.orthography.cased(form, typed, opensSentence);
      return { sample: { transform: { insert: lead + displayAs, deleteLeft }, displayAs }, p };
    });
  }

  private offers(typed: string, scores: Float64Array) {
    const { loose, unseen, guard, accents } = this.tables;
    let found: { word: string; p: number }[] = [];
    const offer = (word: string, p: number) => {
      if (p <= (found[MOST - 1]?.p ?? 0)) return;
      found = found.concat({ word, p }).sort((a, b) => b.p - a.p);
      found.length = Math.min(found.length, MOST);
    };
    const bareTyped = typed.replace(this.optional, "");
    let types = 0;
    let accented = false; // whether a word begins with the typed letters but for accents
    this.words.forEach((word, i) => {
      if (word.startsWith(typed)) {
        types++;
        accented ||= accents.includes(word[typed.length] ?? " ");
        offer(word, scores[i] ?? 0);
      } else if (bareTyped && this.bareWords[i]?.startsWith(bareTyped)) {
        accented = true;
        offer(word, (scores[i] ?? 0) * loose);
      }
    });
    const endings = typed ? this.endings(typed) : [];
    // Keyman orders by probability, so this puts made-up words behind all the known ones.
    const most = accented ? (found[found.length - 1]?.p ?? 0) / 2 : 1;
    const share = Math.min((unseen * Math.max(types, 0.3)) / this.words.length, most);
    for (let i = 0; i < endings.length; i += 2) {
      const word = typed + endings[i];
      if (this.ids.has(word) || isStopped(word, guard)) continue;
      offer(word, share * this.p(Number(endings[i + 1])));
    }
    // Keyman keeps a typed word from its corrections only if the model offers that word too.
    const isKnown = (this.ids.get(typed) ?? Infinity) < this.words.length;
    const others = found.filter(({ word }) => word !== typed);
    return isKnown ? [{ word: typed, p: found[0]?.p ?? 1 }].concat(others) : others;
  }

  /** Those of the longest state that the word ends with. A space stands for its beginning. */
  private endings(typed: string): (string | number)[] {
    for (let letters = this.tables.speller_letters; letters > 0; letters--) {
      const found = table(this.tables.speller)[tail(` ${typed}`, letters)];
      if (found) return found;
    }
    return [];
  }

  private scores(history: string[]): Float64Array {
    if (this.scored.history === history.join(" ")) return this.scored.scores;
    const { contexts, endings, ending_letters, ending_share } = this.tables;
    const ids = history.map((word) => this.ids.get(word) ?? this.words.length);
    const scores = this.base.slice();
    const last = history.length > 1 ? history[history.length - 1] : "";
    this.refine(scores, table(endings)[tail(last ?? "", ending_letters)], ending_share);
    this.refine(scores, contexts[ids.slice(-1).join(" ")], 1);
    if (ids.length > 1) this.refine(scores, contexts[ids.slice(-2).join(" ")], 1);
    this.scored = { history: history.join(" "), scores };
    return scores;
  }

  private refine(scores: Float64Array, followers: Followers | undefined, share: number): void {
    if (!followers) return;
    const rest = 1 - share + share * this.p(followers[0]);
    for (let i = 0; i < scores.length; i++) scores[i] = (scores[i] ?? 0) * rest;
    for (let i = 1; i < followers.length; i += 2) {
      const id = followers[i] ?? 0;
      scores[id] = (scores[id] ?? 0) + share * this.p(followers[i + 1]);
    }
  }

  private p(code = 0): number {
    return Math.exp(-code / this.tables.steps);
  }
}
