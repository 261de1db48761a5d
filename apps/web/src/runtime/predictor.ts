// Text in, suggestions out, as tonguetip/runtime/predictor.py. Await each call before the next.

import { Context, type Scores } from "./context";
import type { Graph } from "./graph";
import { type Clause, Orthography, PAUSE, START } from "./orthography";

export const REACH = 600;

export interface Suggestion {
  word: string;
  partial: boolean;
  /** False if the speller made it up. */
  known: boolean;
  /** The end of the text that it replaces. */
  replaces: string;
}

/** What `Predictor.save_learned` writes in Python. */
export interface Learned {
  format: 1;
  tokens: string[];
  words: string[];
}

interface Place extends Scores {
  before: string;
  opensSentence: boolean;
  forms: Map<string, string>;
}

export class Predictor {
  readonly orthography: Orthography;
  readonly context: Context;
  private tokens: string[] = []; // folded, newest first
  private readonly words = new Map<string, string>(); // folded to written, oldest first
  private readonly folded = new Map<string, string>();
  private place: Place | undefined;

  constructor(private readonly graph: Graph) {
    this.orthography = new Orthography(graph.manifest.orthography);
    this.context = new Context(graph);
  }

  async suggest(text: string, k = 3): Promise<Suggestion[]> {
    const { width } = this.graph.manifest;
    const typed = this.orthography.beingTyped(text.slice(-REACH));
    const folded = this.fold(typed);
    if ([...folded].length >= width) return [];
    const end = text.length - typed.length;
    // The context's start moves in jumps, so that typing on rarely replays it.
    const place = await this.read(
      text.slice(Math.max(Math.floor(end / REACH) - 1, 0) * REACH, end),
    );
    const { offers, known } = await this.graph.complete(folded, k, place.scores, place.spellings);
    const suggestions = [];
    for (let row = 0; row < k && offers[row * width]; row++) {
      let word = "";
      for (const point of offers.subarray(row * width, (row + 1) * width)) {
        const letter = point ? String.fromCodePoint(Math.abs(point)) : "";
        word += point < 0 ? this.orthography.upper(letter) : letter;
      }
      const partial = !word.endsWith(" ");
      if (!partial) {
        word = word.slice(0, -1);
        word = place.forms.get(word) ?? this.words.get(word) ?? word;
      }
      word = this.orthography.cased(word, typed, place.opensSentence);
      suggestions.push({ word, partial, known: known[row] === 1, replaces: typed });
    }
    return suggestions;
  }

  async learn(sentence: string): Promise<void> {
    const { learned, width } = this.graph.manifest;
    const clauses = this.orthography.clauses(sentence.slice(-16 * learned));
    const tokens = this.tokensOf(clauses.filter((clause) => clause.words.length));
    const cut = tokens.map((token) => [...token].slice(0, width).join(""));
    this.tokens = [...cut.reverse(), ...this.tokens].slice(0, learned);
    for (const [word, written] of await this.newWords(clauses)) this.keep(word, written);
    await this.refresh();
  }

  /** Forget one word or, with none named, everything. */
  async forget(word?: string): Promise<void> {
    const folded = word === undefined ? undefined : this.fold(word);
    this.tokens = folded === undefined ? [] : this.tokens.filter((token) => token !== folded);
    if (folded === undefined) this.words.clear();
    else this.words.delete(folded);
    await this.refresh();
  }

  save(): Learned {
    return { format: 1, tokens: this.tokens, words: [...this.words.values()] };
  }

  /** Replace what was learned with what was saved, by this release or any other. */
  async restore({ tokens, words }: Learned): Promise<void> {
    this.tokens = tokens.slice(0, this.graph.manifest.learned).map((token) => this.fold(token));
    this.words.clear();
    for (const written of [...[...this.tokens].reverse(), ...words]) {
      if (await this.context.isNew(this.fold(written))) this.keep(this.fold(written), written);
    }
    await this.refresh();
  }

  private keep(word: string, written: string | undefined): void {
    const earlier = this.words.get(word) ?? word;
    this.words.delete(word);
    this.words.set(word, written ?? earlier);
    const [oldest = ""] = this.words.keys();
    if (this.words.size > this.graph.manifest.new_words) this.words.delete(oldest);
  }

  private async refresh(): Promise<void> {
    await this.context.remember(this.tokens, [...this.words.keys()]);
    this.place = undefined;
  }

  private fold(word: string): string {
    if (this.folded.size > 1 << 15) this.folded.clear();
    const folded = this.folded.get(word) ?? this.orthography.fold(word);
    this.folded.set(word, folded);
    return folded;
  }

  private tokensOf(clauses: Clause[]): string[] {
    return clauses.flatMap(({ opensSentence, words }) => [
      opensSentence ? START : PAUSE,
      ...words.map((word) => this.fold(word)).filter(Boolean),
    ]);
  }

  /** Words outside the lexicon, and how each is written unless a sentence's capital hides it. */
  private async newWords(clauses: Clause[]): Promise<[string, string | undefined][]> {
    const found: [string, string | undefined][] = [];
    for (const { opensSentence, words } of clauses) {
      for (const [i, word] of words.entries()) {
        if (!(await this.context.isNew(this.fold(word)))) continue;
        const written = opensSentence && !i ? undefined : this.orthography.normalise(word);
        found.push([this.fold(word), written]);
      }
    }
    return found;
  }

  private async read(before: string): Promise<Place> {
    if (this.place?.before === before) return this.place;
    const all = this.orthography.clauses(before);
    let first = all.length;
    for (let count = 0; first > 0 && count < this.graph.manifest.field; ) {
      count += all[--first]?.words.length ?? 0;
    }
    const clauses = all.slice(first);
    const tokens = this.tokensOf(clauses);
    const forms = new Map<string, string>();
    for (const [word, written] of await this.newWords(clauses))
      if (written) forms.set(word, written);
    const opensSentence = tokens.at(-1) === START;
    this.place = { before, opensSentence, forms, ...(await this.context.after(tokens)) };
    return this.place;
  }
}
