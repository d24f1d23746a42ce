// Keeps the site on the device. The build puts RELEASE, { id, entry, files }, before this text.
/* global RELEASE */

const { scope } = self.registration;
/** Sites under other paths of one host share its caches. */
const PREFIX = `impact-lab ${scope} `;
const CACHE = PREFIX + RELEASE.id;
const PAGE = "index.html";
/** A text that each of the site's pages holds, and another page would not. */
const MARKS = { [PAGE]: RELEASE.entry, "impact-lab.html": "<title>Impact Lab</title>" };

/** Files in assets/ are named by their content, so any release's copy will do. */
const isAsset = (path) => path.startsWith("assets/");
const kept = (path) => caches.match(scope + path, isAsset(path) ? undefined : { cacheName: CACHE });

/** The lab runs without its icons, fonts and licences, which some hosts refuse by their endings. */
const isNeeded = (path) => path === PAGE || /\.(js|css)$/.test(path);

/** Null for a file that the host does not give and that the lab can do without. */
async function download(path) {
  const known = isAsset(path) && (await kept(path));
  if (known) return known;
  const response = await fetch(scope + path, { cache: isAsset(path) ? "default" : "no-cache" });
  const type = response.headers.get("Content-Type") ?? "";
  const body = await response.blob();
  // A host halfway through publishing, or a network's sign-in page, answers with something else.
  const right = MARKS[path] ? (await body.text()).includes(MARKS[path]) : !/html/.test(type);
  if (response.ok && right) return new Response(body, { headers: { "Content-Type": type } });
  if (!isNeeded(path) && response.status < 500) return null;
  throw new Error(`the site did not give ${path}`);
}

/** All or nothing: after a failure the release before goes on serving. */
async function install() {
  const responses = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.files.map(async (path, i) => responses[i] && cache.put(scope + path, responses[i])),
  );
  await self.skipWaiting();
}

async function reportFailure(error) {
  // `fetch` throws a TypeError, in words that differ by browser.
  const notKept = error instanceof TypeError ? "the network failed" : error.message;
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) page.postMessage({ scope, notKept });
  throw error;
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

self.addEventListener("install", (event) => event.waitUntil(install().catch(reportFailure)));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(dropOlderReleases(event.data)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  event.respondWith(kept(path).then((response) => response ?? fetch(request)));
});
