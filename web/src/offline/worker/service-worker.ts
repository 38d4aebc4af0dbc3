// Serves one whole release from a cache. A new release takes over only once all of its files are
// stored, and only when the page asks for it or no page is open.
export {};

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: { id: string; entry: string; files: string[] };

const PAGE = "index.html";
const { scope } = self.registration;
// Copies under other paths of the same host share the storage.
const cachePrefix = `quadrille ${scope} `;
const cacheName = cachePrefix + RELEASE.id;

async function download(file: string): Promise<[string, Response]> {
  // Only the page keeps its name from one release to the next.
  const response = await fetch(file, { cache: file === PAGE ? "reload" : "default" });
  const body = await response.blob();
  // An upload may be half done, and some hosts answer for a missing file with the page.
  const belongs =
    file === PAGE
      ? (await body.text()).includes(RELEASE.entry)
      : !body.type.startsWith("text/html");
  if (!response.ok || !belongs) throw new Error(`${file} is missing from this release`);
  // A new response forgets any redirect, which a browser would refuse for a page.
  return [file, new Response(body, { headers: { "Content-Type": body.type } })];
}

async function storeRelease(): Promise<void> {
  const files = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

async function stored(file: string, request: Request): Promise<Response> {
  return (await caches.match(file, { cacheName })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const file = address.slice(scope.length) || PAGE;
  if (address.startsWith(scope) && RELEASE.files.includes(file)) {
    event.respondWith(stored(file, event.request));
  }
});
