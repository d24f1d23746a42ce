import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createStore } from "zustand/vanilla";
import { LAB } from "../../src/frames/frame.ts";
import { loadScene } from "../../src/scene/load.ts";
import { createPinSlice } from "../../src/store/pins.ts";
import { scenesSetAside } from "../../src/store/storage.ts";
import { headOn } from "./rig.ts";

vi.mock("../../src/run/workers.ts", () => ({ connectRecorder: () => () => {} }));

const PINS = "impact-lab:pins";
let stored;
let listeners;

beforeEach(() => {
  stored = new Map();
  listeners = [];
  vi.stubGlobal("addEventListener", (_, listener) => listeners.push(listener));
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  });
});
afterEach(() => vi.unstubAllGlobals());

function openTab() {
  const tab = createStore((...store) => ({
    notify() {},
    scene: loadScene(headOn()).scene,
    hiddenBall: null,
    removeUndoably(removal) {
      removal.remove();
      store[0]({ removal });
    },
    referenceFrame: LAB,
    ...createPinSlice(...store),
  }));
  return {
    pin: (name, restitution) => tab.getState().compareWith(headOn({ restitution }), name),
    state: tab.getState,
    names: () => tab.getState().pins.map((pin) => pin.name),
  };
}

test("pinning in one tab does not lose what another tab has pinned", () => {
  const [first, second] = [openTab(), openTab()];
  first.pin("Elastic", 1);
  listeners[1]({ key: PINS });
  second.pin("Soft", 0.5);
  expect(openTab().names()).toEqual(["Elastic", "Soft"]);
});

test("nor is it lost to a tab that slept through the news", () => {
  const [first, second] = [openTab(), openTab()];
  first.pin("Elastic", 1);
  second.pin("Soft", 0.5);
  first.state().renamePin(first.state().pins[0].id, "Hard");
  expect(openTab().names()).toEqual(["Hard", "Soft"]);
});

test("a removed pin comes back in its place, and a pin that makes way for it is not lost", () => {
  const tab = openTab();
  ["A", "B", "C", "D"].forEach((name, index) => tab.pin(name, index / 10));
  tab.state().removePin(tab.state().pins[1].id);
  tab.pin("E", 1);
  tab.state().removal.restore();
  expect(openTab().names()).toEqual(["A", "B", "C", "D"]);
  tab.state().removal.remove();
  expect(openTab().names()).toEqual(["A", "C", "D", "E"]);
});

test("every pinned run that could not be read is kept for download, however many times", () => {
  const newer = { version: 2, pins: ["unknown"] };
  const broken = headOn({ restitution: 7 });
  for (const pins of [newer, { version: 1, pins: [{ name: "Broken", scene: broken }] }]) {
    stored.set(PINS, JSON.stringify(pins));
    openTab();
  }
  expect(scenesSetAside()).toEqual([newer, broken]);
});

test("unread pins are not overwritten while there is no room to keep them", () => {
  const newer = JSON.stringify({ version: 2, pins: ["unknown"] });
  stored.set(PINS, newer);
  localStorage.setItem = (key, text) => {
    if (key !== PINS) throw new DOMException("Full", "QuotaExceededError");
    stored.set(key, text);
  };
  openTab().pin("Soft", 0.5);
  expect(stored.get(PINS)).toBe(newer);
});
