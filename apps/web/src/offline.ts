// The service worker: one release's files are stored together, and replace the last release's.

declare const self: ServiceWorkerGlobalScope;
// Packaging puts this line before the script, so every release has a new worker.
declare const RELEASE: { name: string; files: string[] };

const family = `tonguetip ${self.registration.scope} `;
const current = family + RELEASE.name;

async function store(): Promise<void> {
  const fresh = RELEASE.files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(current)).addAll(fresh);
}

async function dropOlder(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== current) await caches.delete(name);
  }
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/\/index\.html($|[?#])/, "/$1");
  return (
    (await caches.match(address, { cacheName: current, ignoreSearch: true })) ?? fetch(request)
  );
}

// A new worker waits until the page is closed, so that a page never mixes two releases.
self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
