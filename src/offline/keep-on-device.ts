import type { StoreApi } from "zustand";
import type { Lab } from "../store/store.ts";

/** In milliseconds after the first results, so that the first screen has the network to itself. */
const HEAD_START = 2000;

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("./sw.js");
  // Says which release this page is of, so that older ones can be dropped.
  const script = document.querySelector<HTMLScriptElement>("script[type=module]");
  serviceWorker.controller?.postMessage(script?.src, []);
  document.addEventListener("visibilitychange", () => void registration.update().catch(() => {}));
}

/** Has the service worker fetch the whole site. Only the published site links a manifest. */
export function keepOnDevice(store: StoreApi<Lab>): void {
  if (!document.querySelector("link[rel=manifest]")) return;
  // Plain http and some private windows allow no service worker. The lab then works online only.
  const attempt = () => void register().catch(() => {});
  const stop = store.subscribe(({ recorded }) => {
    if (!recorded) return;
    stop();
    setTimeout(attempt, HEAD_START);
    addEventListener("online", attempt);
  });
}
