// Loads a Keyman model's script. For each line of JSON that comes in, a call to the model as
// [method, ...arguments], it prints the result as a line of JSON.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

let model;
const LMLayerWorker = { loadModel: (loaded) => (model = loaded) };
new Function("LMLayerWorker", readFileSync(process.argv[2], "utf8"))(LMLayerWorker);
for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...given] = JSON.parse(line);
  console.log(JSON.stringify(model[method](...given)));
}
