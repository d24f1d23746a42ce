import type { StoreApi } from "zustand";
import type { Lab } from "../../store/store.ts";

/** In milliseconds after the first results, so that the first screen has the network to itself. */
const HEAD_START = 2000;

/**
 * The address without its last slash is outside the service worker's scope. It opens offline only
 * if the browser has cached the host's redirect from it, which this request makes it do.
 */
async function cacheRedirect(folder: URL): Promise<void> {
  if (folder.pathname === "/") return;
  await fetch(folder.href.slice(0, -1)).catch(() => {});
}

async function register(folder: URL): Promise<void> {
  const { serviceWorker } = navigator;
  const isFirstVisit = !serviceWorker.controller;
  const registration = await serviceWorker.register("./sw.js");
  // Says which release this page is of, so that older ones can be dropped.
  const script = document.querySelector<HTMLScriptElement>("script[type=module]");
  serviceWorker.controller?.postMessage(script?.src, []);
  document.addEventListener("visibilitychange", () => void registration.update().catch(() => {}));
  if (isFirstVisit) await cacheRedirect(folder);
}

/** Has the service worker fetch the whole site. Only the published site links a manifest. */
export function keepOnDevice(store: StoreApi<Lab>): void {
  // Plain http and some private windows allow no service worker. The lab then works online only.
  if (!document.querySelector("link[rel=manifest]") || !("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const folder = new URL(".", location.href);

  function sayNotKept(cause: string): void {
    // With a copy already on the device, only its update has failed, and that is tried again.
    if (serviceWorker.controller) return;
    store.getState().notify(`The lab will not work offline on this device yet: ${cause}.`);
  }
  serviceWorker.addEventListener("message", ({ data }) => {
    if (data.scope === folder.href) sayNotKept(data.notKept);
  });

  function attempt(): void {
    register(folder).catch(() => {
      // Browsers often bar an embedded page from keeping files, and its host needs the network.
      if (window === window.top) sayNotKept("the browser could not load or keep sw.js");
    });
  }
  const stop = store.subscribe(({ recorded }) => {
    if (!recorded) return;
    stop();
    setTimeout(attempt, HEAD_START);
    addEventListener("online", attempt);
  });
}

/** A browser remembers a failed import() until the page is reloaded, so only a reload can mend it. */
export function reportMissingParts(store: StoreApi<Lab>): void {
  const message =
    "Part of the lab could not be loaded: the network failed, or the site has been updated. " +
    "Reloading keeps your work.";
  addEventListener("vite:preloadError", () =>
    store.getState().notify(message, { label: "Reload", run: () => location.reload() }),
  );
}
