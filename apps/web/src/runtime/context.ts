// From the words before the cursor, and the learned ones, to the graph's scores.

import type { Graph, Numbers } from "./graph";
import { PAUSE, START } from "./orthography";

export interface Scores {
  scores: Numbers;
  spellings: Numbers;
}

const isMarker = (token = "") => token === START || token === PAUSE;

/** Scores are a function of the tokens and what was learned. Caches only save time. */
export class Context {
  private readonly ids = new Map<string, number>();
  private readonly states = new Map<string, Numbers>();
  private readonly blank: Scores;
  private readonly noState: Numbers;
  private spellings: Numbers;
  private newIds = new Map<string, number>();
  private learned: Numbers;

  constructor(private readonly graph: Graph) {
    const { words, new_words, field, width, scores, state, learned } = graph.manifest;
    this.ids.set(START, words + 1).set(PAUSE, words + 2);
    this.spellings = new Float32Array((new_words + field) * width);
    this.blank = { scores: new Float32Array(scores), spellings: this.spellings };
    this.noState = new Float32Array(state);
    this.learned = new Int32Array(learned).fill(words + 3);
  }

  async id(token: string): Promise<number> {
    let id = this.ids.get(token);
    if (id === undefined) {
      const found = await this.graph.complete(token, 0, this.blank.scores, this.blank.spellings);
      id = found.id[0] ?? 0;
      this.ids.set(token, id);
    }
    return id;
  }

  /** Whether a word needs a slot: it is outside the lexicon, and short enough for one. */
  async isNew(word: string): Promise<boolean> {
    const { width, words } = this.graph.manifest;
    return [...word].length < width && (await this.id(word)) === words;
  }

  /** Set the learned tokens, newest first, and the new words that keep a slot. */
  async remember(tokens: string[], newWords: string[]): Promise<void> {
    this.newIds = new Map();
    this.spellings = this.spell(newWords, this.blank.spellings, this.newIds);
    this.learned = await this.encode(tokens, this.newIds, this.graph.manifest.learned);
  }

  /** The scores for the word that follows tokens, which begin with a marker. */
  async after(tokens: string[]): Promise<Scores> {
    const { field: size, window } = this.graph.manifest;
    const field = tokens.slice(-size).reverse();
    const fresh = [];
    for (const word of new Set(field)) {
      if (!this.newIds.has(word) && (await this.isNew(word))) fresh.push(word);
    }
    const newIds = fresh.length ? new Map(this.newIds) : this.newIds;
    const spellings = fresh.length ? this.spell(fresh, this.spellings, newIds) : this.spellings;
    const opened = Math.max(tokens.lastIndexOf(START), tokens.lastIndexOf(PAUSE));
    // In a long clause, the network starts afresh.
    const clause = tokens.slice(
      opened + Math.floor((tokens.length - 1 - opened) / window) * window,
    );
    const { scores } = await this.advance(clause, await this.encode(field, newIds, size));
    return { scores, spellings };
  }

  /** The network's state, which depends on the clause alone. */
  private async state(clause: string[]): Promise<Numbers> {
    if (this.noState.length === 1 || !clause.length) return this.noState;
    const known = this.states.get(clause.join(" "));
    if (known) return known;
    const field = await this.encode(clause.slice(-1), new Map(), this.graph.manifest.field);
    return (await this.advance(clause, field)).state;
  }

  private async advance(clause: string[], field: Numbers) {
    const last = clause.at(-1) ?? "";
    const state = await this.state(clause.slice(0, -1));
    const found = await this.graph.advance(isMarker(last) ? "" : last, field, this.learned, state);
    if (this.states.size > 256) this.states.clear();
    this.states.set(clause.join(" "), found.state);
    return found;
  }

  private spell(words: string[], onto: Numbers, newIds: Map<string, number>): Numbers {
    const spellings = onto.slice();
    const manifest = this.graph.manifest;
    for (const word of words) {
      spellings.set(this.graph.points(`${word} `), newIds.size * manifest.width);
      newIds.set(word, manifest.words + 4 + newIds.size);
    }
    return spellings;
  }

  private async encode(tokens: string[], newIds: Map<string, number>, size: number) {
    const ids = new Int32Array(size).fill(this.graph.manifest.words + 3);
    for (const [i, token] of tokens.entries()) {
      ids[i] = newIds.get(token) ?? this.ids.get(token) ?? (await this.id(token));
    }
    return ids;
  }
}
