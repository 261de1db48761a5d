// Builds what the Python package carries, so that its users need no Node.
// With --check, fails if the committed files differ from their sources.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const here = import.meta.dirname;
const hosts = join(here, "../../src/tonguetip/keyboard/hosts");
// The one build of LiteRT.js that needs no more than WebAssembly's plain SIMD.
const runtime = join(here, "node_modules/@litertjs/core/wasm/litert_wasm_compat_internal");

function bundle(entry, options = {}) {
  const shared = { bundle: true, write: false, minify: true, target: "es2020", format: "iife" };
  const entryPoints = [join(here, "src", entry)];
  return Buffer.from(buildSync({ ...shared, entryPoints, ...options }).outputFiles[0].contents);
}

const products = {
  "web/keyboard.js": bundle("page/main.ts"),
  "web/keyboard.css": bundle("page/style.css", { format: undefined, target: "safari16" }),
  "web/offline.js": bundle("offline.ts"),
  "web/litert.js": readFileSync(`${runtime}.js`),
  "web/litert.bin": readFileSync(`${runtime}.wasm`),
  // Not minified: it is also the source that a release hands to Keyman Developer.
  "keyman-model.js": bundle("keyman/model.ts", {
    minify: false,
    target: "es2018",
    globalName: "Tonguetip",
    absWorkingDir: here,
  }),
};

for (const [name, content] of Object.entries(products)) {
  const path = join(hosts, name);
  const isPacked = name.endsWith(".bin");
  const stored = existsSync(path) && readFileSync(path);
  if (stored && content.equals(isPacked ? gunzipSync(stored) : stored)) continue;
  if (process.argv.includes("--check")) {
    console.error(`${name} is out of date. Run \`npm run build\` in apps/web.`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, isPacked ? gzipSync(content, { level: 9 }) : content);
  }
}
