// Compiles a .kmn or .model.ts with Keyman's own compiler, and prints the script.
// Any warning is a failure. Keyman's error reporting starts only in its command line, not here.

import fs from "node:fs";
import path from "node:path";
import { KmnCompiler } from "@keymanapp/kmc-kmn";
import { LexicalModelCompiler } from "@keymanapp/kmc-model";

const source = process.argv[2];
const compiler = source.endsWith(".kmn") ? new KmnCompiler() : new LexicalModelCompiler();
const callbacks = {
  fs,
  path,
  loadFile: (file) => (fs.existsSync(file) ? fs.readFileSync(file) : null),
  resolveFilename: (base, file) => path.resolve(path.dirname(base), file),
  reportMessage(event) {
    console.error(event.message);
    process.exitCode = 1;
  },
};
await compiler.init(callbacks, { saveDebug: false, shouldAddCompilerVersion: false });
const result = await compiler.run(source, `${source}.kmx`);
process.stdout.write(result.artifacts.js.data);
