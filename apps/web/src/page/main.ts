// The web keyboard's page. Typing works at once; suggestions join when the model has loaded.

import { Draft } from "../typing/draft";
import type { Layout } from "../typing/layout";
import { Typist } from "../typing/typist";
import { Bar } from "./bar";
import { Editor } from "./editor";
import { Engine } from "./engine";
import { Keys } from "./keys";

const byId = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;

const layout: Layout = JSON.parse(byId("layout").textContent ?? "");
const text = (key: string) => layout.texts[key] ?? key;
const box = byId<HTMLTextAreaElement>("text");
const starting = Engine.start();
let engine: Engine | undefined;
let asked = 0;

const typist = new Typist(layout);
const draft = new Draft(typist.orthography, (sentence) => {
  starting.then((started) => started.learn(sentence)).then(refresh, console.warn);
});
const editor = new Editor(box, typist, draft, refresh);
const keys = new Keys(byId("keys"), byId("popup"), (key) => editor.press(key));
const bar = new Bar(
  byId("bar"),
  (suggestion) => editor.pick(suggestion),
  (suggestion) => forget(suggestion.word),
);

async function refresh(): Promise<void> {
  keys.show(typist.page, layout.pages[typist.page] ?? [], typist.pending);
  const saved = editor.saved ? text("saved").replace("{count}", String(editor.saved)) : "";
  if (byId("saved").textContent !== saved) byId("saved").textContent = saved;
  const turn = ++asked;
  const found = engine && !editor.hasSelection ? await engine.suggest(editor.before) : [];
  if (turn === asked) bar.show(found);
}

async function forget(word?: string): Promise<void> {
  draft.leave(); // or the word would be learned again when its sentence ends
  await engine?.forget(word);
  announce(text("forgotten"));
  await refresh();
}

function announce(message: string): void {
  byId("toast").textContent = message;
  byId("toast").animate({ opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.8, 1] }, 1600);
}

async function copy(): Promise<void> {
  draft.finish();
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    box.select(); // there is no clipboard object without HTTPS
    if (!document.execCommand("copy")) return;
  }
  announce(text("copied"));
}

async function share(): Promise<void> {
  draft.finish();
  // Closing the share sheet is an error too, and needs no answer.
  await (navigator.share ? navigator.share({ text: box.value }).catch(console.debug) : copy());
}

const actions: Record<string, () => unknown> = {
  copy: () => box.value && copy(),
  share: () => box.value && share(),
  clear: () => editor.clear(),
  about: () => byId<HTMLDialogElement>("dialog").showModal(),
  forget: () => forget(),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

box.addEventListener("keydown", (event) => {
  const digit = event.altKey && !event.ctrlKey && /^Digit([1-3])$/.exec(event.code);
  const suggestion = digit && bar.suggestions[Number(digit[1]) - 1];
  if (!suggestion) return;
  event.preventDefault();
  editor.pick(suggestion);
});

box.focus();
editor.notice();
starting.then(
  (started) => {
    engine = started;
    byId("status").hidden = true;
    refresh();
  },
  (error) => {
    console.error(error);
    const reason = location.protocol === "file:" ? "opened_as_file" : "no_suggestions";
    byId("status").textContent = text(reason);
  },
);
navigator.serviceWorker?.register("offline.js").catch(console.warn);
