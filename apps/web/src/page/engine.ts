// The predictor behind the page: one call at a time, and learned words kept in this browser.

import { fetched, Graph, startRuntime } from "../runtime/graph";
import { type Learned, Predictor, type Suggestion } from "../runtime/predictor";

const SLICE_MS = 8;

export class Engine {
  // One site can host several languages.
  private readonly shelf = `tonguetip learned ${new URL(".", location.href).pathname}`;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly restored: Promise<boolean>;

  private constructor(private readonly predictor: Predictor) {
    this.restored = this.restore();
  }

  static async start(): Promise<Engine> {
    const [manifest, model] = await Promise.all([
      fetched("manifest.json").then((response) => response.json()),
      fetched("model.tflite").then((response) => response.arrayBuffer()),
      startRuntime(),
    ]);
    return new Engine(new Predictor(await Graph.load(manifest, model)));
  }

  suggest(before: string): Promise<Suggestion[]> {
    return this.inTurn(() => this.predictor.suggest(before));
  }

  learn(sentence: string): Promise<void> {
    return this.change(() => this.predictor.learn(sentence));
  }

  forget(word?: string): Promise<void> {
    return this.change(() => this.predictor.forget(word));
  }

  private async change(work: () => Promise<void>): Promise<void> {
    const maySave = await this.restored;
    await this.inTurn(work);
    try {
      if (maySave) localStorage.setItem(this.shelf, JSON.stringify(this.predictor.save()));
    } catch (error) {
      console.warn("Learned words last only until this page closes.", error);
    }
  }

  /** False if a newer keyboard saved the words, which must then be left alone. */
  private async restore(): Promise<boolean> {
    try {
      const learned: Learned | null = JSON.parse(localStorage.getItem(this.shelf) ?? "null");
      if (learned?.format !== 1) return !learned;
      // Each word costs a look-up in the graph, so keys get their turn in between.
      let rested = performance.now();
      for (const token of new Set(learned.tokens)) {
        await this.inTurn(() => this.predictor.context.id(token));
        if (performance.now() - rested < SLICE_MS) continue;
        await new Promise((resolve) => setTimeout(resolve));
        rested = performance.now();
      }
      await this.inTurn(() => this.predictor.restore(learned));
    } catch (error) {
      console.warn("The learned words could not be read.", error);
    }
    return true;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(console.error);
    return result;
  }
}
