import { vi } from "vitest";

// The player answers when the test lets it, and nothing is recorded.
const waiting = vi.hoisted(() => []);
vi.mock("../../src/run/workers.ts", async () => {
  const { PlayerService } = await import("../../src/run/player-service.ts");
  return {
    connect: () => () => {},
    connectRecorder: () => () => {},
    connectRun(_, onReply) {
      const player = new PlayerService(() => 0);
      const request = (asked) => waiting.push(() => onReply(player.answer(asked)));
      return { order() {}, request };
    },
  };
});
vi.mock("../../src/features/compare/studies.ts", () => ({ keepStudying() {} }));

export function createStorage() {
  const items = new Map();
  return {
    items,
    full: false,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (this.full) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, text);
    },
  };
}

export const ball = (index) => ({ kind: "ball", index });

/** The lab as a tab loads it. A reload is a new tab with the same `session`. */
export async function openTab(local = createStorage(), session = createStorage()) {
  const focus = () => vi.stubGlobal("sessionStorage", session);
  vi.resetModules();
  focus();
  vi.stubGlobal("localStorage", local);
  vi.stubGlobal("navigator", { language: "en" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { addEventListener() {} });
  const { useLab } = await import("../../src/store/store.ts");
  const { BUILT_IN_SCENES } = await import("../../src/scene/built-in/index.ts");
  const { keepNow, openShelved, resumeWork } =
    await import("../../src/features/share/own-scenes.ts");
  const { readShelf } = await import("../../src/features/share/shelf.ts");
  const offered = [];
  await resumeWork(useLab, (message, scene) => offered.push({ message, scene }));
  const tab = {
    store: useLab,
    offered,
    get lab() {
      return useLab.getState();
    },
    pick: (name) => tab.lab.openScene(BUILT_IN_SCENES.find((scene) => scene.name === name).input),
    seek(time) {
      tab.lab.seek(time);
      while (waiting.length > 0) waiting.shift()();
    },
    /** Lets the lab save, as it does after a moment's quiet. */
    rest() {
      focus();
      keepNow();
    },
    shelf: () => readShelf().entries,
    names: () => tab.shelf().map(({ name }) => name),
    reopen: (name) =>
      openShelved(
        useLab,
        tab.shelf().find((entry) => entry.name === name),
      ),
    reload() {
      tab.rest();
      return openTab(local, session);
    },
  };
  return tab;
}
