// The steps of tests/keyboard/cases.json, in a browser. test_conformance.py checks the answers.

import { fetched, Graph, startRuntime } from "../src/runtime/graph";
import { Predictor } from "../src/runtime/predictor";
import type { Layout } from "../src/typing/layout";
import { edited, Typist } from "../src/typing/typist";

const started = startRuntime("plain/web/");
const graphs = new Map<string, Graph>();

async function answers(language: string, steps: string[]): Promise<string[]> {
  await started;
  const file = (name: string) => fetched(`${language}/${name}`);
  const layout: Layout = await (await file("layout.json")).json();
  const manifest = await (await file("manifest.json")).json();
  const model = await (await file("model.tflite")).arrayBuffer();
  const graph = graphs.get(language) ?? (await Graph.load(manifest, model));
  graphs.set(language, graph);
  const typist = new Typist(layout);
  const { orthography } = typist;
  let predictor = new Predictor(graph);
  let before = "";

  const verbs: Record<string, (text: string) => unknown> = {
    at(text) {
      before = text;
      typist.moved(before);
      return before;
    },
    key(name) {
      const keys = (layout.pages[typist.page] ?? []).flat().flatMap((key) => [key, ...key.more]);
      const key = keys.find(({ label, kind }) => name === label || name === kind);
      if (key) before = edited(before, typist.press(key, before));
      return key ? before : `no ${name} on ${typist.page}`;
    },
    pick(text) {
      const replaces = orthography.beingTyped(before);
      const partial = text.endsWith("…");
      const suggestion = { word: text.replace("…", ""), partial, known: true, replaces };
      before = edited(before, typist.pick(suggestion, before));
      return before;
    },
    split(text) {
      const clauses = orthography.clauses(text);
      const shown = clauses.map((each) => (each.opensSentence ? "^" : "") + each.words.join(" "));
      return `${shown.join("|")}>${orthography.beingTyped(text)}`;
    },
    async suggest(text) {
      const found = await predictor.suggest(text);
      const shown = found.map((s) => (s.known ? "" : "*") + s.word + (s.partial ? "…" : ""));
      return `${shown.join("|")}>${found[0]?.replaces ?? ""}`;
    },
    learn: (text) => predictor.learn(text),
    forget: (word) => predictor.forget(word),
    restart() {
      const saved = JSON.stringify(predictor.save());
      predictor = new Predictor(graph);
      return predictor.restore(JSON.parse(saved));
    },
  };
  const found = [];
  for (const step of steps) {
    const gap = step.indexOf(" ");
    found.push(String((await verbs[step.slice(0, gap)]?.(step.slice(gap + 1))) ?? ""));
  }
  return found;
}

Object.assign(globalThis, { answers });
