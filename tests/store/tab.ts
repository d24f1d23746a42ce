import { vi } from "vitest";
import { fakeWorkers } from "../run/fake-workers.ts";

export function createStorage() {
  const items = new Map();
  return {
    items,
    full: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    key: (place) => [...items.keys()][place],
    get length() {
      return items.size;
    },
    setItem(key, text) {
      if (this.full) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, text);
    },
  };
}

export const ball = (index) => ({ kind: "ball", index });

/** A window's address, history and events. */
function createWindow(hash) {
  const events = new EventTarget();
  const entries = [{ hash, state: null }];
  let at = 0;
  const entryOf = (state, url) => ({
    hash: url ? new URL(url, "https://example.org/").hash : entries[at].hash,
    state: structuredClone(state),
  });
  const location = {
    get hash() {
      return entries[at].hash;
    },
    get href() {
      return `https://example.org/${this.hash}`;
    },
  };
  const fire = (type, fields) => events.dispatchEvent(Object.assign(new Event(type), fields));
  const history = {
    get state() {
      return entries[at].state;
    },
    replaceState: (state, _, url) => (entries[at] = entryOf(state, url)),
    pushState: (state, _, url) => entries.splice(at + 1, Infinity, entryOf(state, url)) && at++,
    go(steps) {
      at += steps;
      fire("popstate", { state: history.state });
      fire("hashchange");
    },
  };
  const addEventListener = events.addEventListener.bind(events);
  const removeEventListener = events.removeEventListener.bind(events);
  return { globals: { location, history, addEventListener, removeEventListener }, fire };
}

/** The lab as a tab loads it. A reload is a new tab with the same `session`. */
export async function openTab(local = createStorage(), session = createStorage(), hash = "") {
  const { globals, fire } = createWindow(hash);
  function focus() {
    const own = { ...globals, localStorage: local, sessionStorage: session };
    for (const [name, value] of Object.entries(own)) vi.stubGlobal(name, value);
  }
  vi.resetModules();
  focus();
  vi.stubGlobal("navigator", { language: "en" });
  vi.stubGlobal("document", { addEventListener() {} });
  const { wireLab } = await import("../../app/wiring.ts");
  const { useLab } = await import("../../src/store/store.ts");
  const { setWorkerScript } = await import("../../src/run/job-worker.ts");
  const { createRunJobs } = await import("../../src/run/run-jobs.ts");
  const { BUILT_IN_SCENES } = await import("../../src/scene/built-in/index.ts");
  const { keepNow } = await import("../../src/features/share/autosave.ts");
  const { openShelved } = await import("../../src/features/share/visits.ts");
  const { readShelf } = await import("../../src/features/share/shelf.ts");
  // The player answers when the test lets it, and nothing is recorded.
  const workers = fakeWorkers(createRunJobs);
  setWorkerScript(workers.Script);
  const offered = [];
  await wireLab((message, scene) => offered.push({ message, scene }));
  await (await import("../../src/features/lessons/load.ts")).loadLessons();
  const tab = {
    store: useLab,
    offered,
    fire,
    focus,
    get lab() {
      return useLab.getState();
    },
    pick: (name) => tab.lab.openScene(BUILT_IN_SCENES.find((scene) => scene.name === name).input),
    seek(time) {
      tab.lab.seek(time);
      workers.named("player").settle();
    },
    /** Lets the engine find the answer to the step on show. */
    async answer() {
      for (const worker of workers.started) worker.settle();
      await new Promise((resolve) => setImmediate(resolve));
    },
    /** Follows a link to this page. */
    follow(link) {
      globals.history.pushState(null, "", link);
      globals.history.go(0);
    },
    /** Lets the lab save, as it does after a moment's quiet. */
    rest() {
      focus();
      keepNow();
    },
    shelf: () => readShelf().entries,
    names: () => tab.shelf().map(({ name }) => name),
    reopen: (name) => openShelved(tab.shelf().find((entry) => entry.name === name)),
    reload() {
      tab.rest();
      return openTab(local, session, globals.location.hash);
    },
  };
  return tab;
}
