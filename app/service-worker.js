// Keeps the site on the device. The build puts RELEASE, { id, entry, files }, before this text.
/* global RELEASE */

const { scope } = self.registration;
/** Sites under other paths of one host share its caches. */
const PREFIX = `impact-lab ${scope} `;
const CACHE = PREFIX + RELEASE.id;
const PAGE = "index.html";

/** Files in assets/ are named by their content, so any release's copy will do. */
const isAsset = (path) => path.startsWith("assets/");
const kept = (path) => caches.match(scope + path, isAsset(path) ? undefined : { cacheName: CACHE });

async function download(path) {
  const known = isAsset(path) && (await kept(path));
  if (known) return known;
  const response = await fetch(scope + path, { cache: isAsset(path) ? "default" : "no-cache" });
  const type = response.headers.get("Content-Type") ?? "";
  const body = await response.blob();
  // A host halfway through publishing, or a network's sign-in page, answers with something else.
  const right = path === PAGE ? (await body.text()).includes(RELEASE.entry) : !/html/.test(type);
  if (!response.ok || !right) throw new Error(`${path} is not that of this release.`);
  return new Response(body, { headers: { "Content-Type": type } });
}

/** All or nothing: after a failure the release before goes on serving. */
async function install() {
  const responses = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map((path, i) => cache.put(scope + path, responses[i])));
  await self.skipWaiting();
}

/** An open page may yet ask for a part of an older release, so those stay until none can. */
async function dropOlderReleases(askingScript) {
  const names = await caches.keys();
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(scope)).length === 1;
  const { installing, waiting } = self.registration;
  if (!alone || installing || waiting || askingScript !== scope + RELEASE.entry) return;
  const older = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(dropOlderReleases(event.data)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  event.respondWith(kept(path).then((response) => response ?? fetch(request)));
});
