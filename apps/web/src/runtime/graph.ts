// model.tflite on LiteRT.js: the two signatures, on folded words.

import { type CompiledModel, loadAndCompile, loadLiteRt, Tensor } from "@litertjs/core";
import type { Writing } from "./orthography";

export interface Manifest {
  orthography: Writing;
  words: number;
  width: number;
  window: number;
  field: number;
  learned: number;
  new_words: number;
  state: number;
  scores: number;
}

type Numbers = Int32Array<ArrayBuffer> | Float32Array<ArrayBuffer>;

export async function fetched(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** The runtime is stored compressed, so that it is 3 MB from any web host. */
export async function startRuntime(folder = ""): Promise<void> {
  const packed = await (await fetched(`${folder}litert.bin`)).blob();
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const wasmBinary = await new Response(unpacked).arrayBuffer();
  Object.assign(globalThis, { Module: { wasmBinary, printErr: console.debug } });
  await loadLiteRt(`${folder}litert.js`);
}

export class Graph {
  // Arrays that come again at every key are copied into the runtime only when they change.
  private readonly inputs = new Map<string, [Numbers, Tensor]>();

  private constructor(
    readonly manifest: Manifest,
    private readonly model: CompiledModel,
  ) {}

  static async load(manifest: Manifest, model: ArrayBuffer): Promise<Graph> {
    const compiled = await loadAndCompile(new Uint8Array(model), { accelerator: "wasm" });
    return new Graph(manifest, compiled);
  }

  async advance(word: string, field: Numbers, learned: Numbers, state: Numbers) {
    const inputs = { word: this.points(word), field, learned, state };
    return this.run("advance", inputs, ["state", "scores"]);
  }

  async complete(typed: string, k: number, scores: Numbers, spellings: Numbers) {
    const inputs = { word: this.points(typed), k: Int32Array.of(k), scores, spellings };
    return this.run("complete", inputs, ["offers", "chances", "known", "id"]);
  }

  /** Code points, cut or padded to the graph's width. */
  points(word: string): Int32Array<ArrayBuffer> {
    const points = new Int32Array(this.manifest.width);
    points.set(Array.from(word, (letter) => letter.codePointAt(0) ?? 0).slice(0, points.length));
    return points;
  }

  private async run<Name extends string>(
    signature: string,
    inputs: Record<string, Numbers>,
    names: Name[],
  ): Promise<Record<Name, Numbers>> {
    const tensors: Record<string, Tensor> = {};
    for (const [name, numbers] of Object.entries(inputs))
      tensors[name] = this.tensor(name, numbers);
    const outputs = await this.model.run(signature, tensors);
    const found = names.map((name) => [name, outputs[name]?.toTypedArray()]);
    for (const tensor of Object.values(outputs)) tensor.delete();
    return Object.fromEntries(found);
  }

  private tensor(name: string, numbers: Numbers): Tensor {
    const [last, kept] = this.inputs.get(name) ?? [];
    if (kept && last === numbers) return kept;
    kept?.delete();
    const { width } = this.manifest;
    const shape = name === "spellings" ? [numbers.length / width, width] : [numbers.length];
    const tensor = new Tensor(numbers, shape);
    this.inputs.set(name, [numbers, tensor]);
    return tensor;
  }
}

export type { Numbers };
