import { beforeEach, expect, test } from "vitest";
import { scenesSetAside } from "../../../src/store/storage.ts";
import { headOn } from "../../run/rig.ts";
import { createStorage, openTab } from "../../store/tab.ts";

const PINS = "impact-lab:pins";
let local;
let stored;

beforeEach(() => {
  local = createStorage();
  stored = local.items;
});

async function open() {
  const tab = await openTab(local);
  return {
    pin: (name, restitution) => tab.lab.compareWith(headOn({ restitution }), name),
    hear: () => tab.fire("storage", { key: PINS }),
    state: () => tab.lab,
    names: () => tab.lab.pins.map((pin) => pin.name),
  };
}

test("pinning in one tab does not lose what another tab has pinned", async () => {
  const [first, second] = [await open(), await open()];
  first.pin("Elastic", 1);
  second.hear();
  expect(second.names()).toEqual(["Elastic"]);
  second.pin("Soft", 0.5);
  expect((await open()).names()).toEqual(["Elastic", "Soft"]);
});

test("nor is it lost to a tab that slept through the news", async () => {
  const [first, second] = [await open(), await open()];
  first.pin("Elastic", 1);
  second.pin("Soft", 0.5);
  first.state().renamePin(first.state().pins[0].id, "Hard");
  expect((await open()).names()).toEqual(["Hard", "Soft"]);
});

test("a removed pin comes back in its place, and a pin that makes way for it is not lost", async () => {
  const tab = await open();
  ["A", "B", "C", "D"].forEach((name, index) => tab.pin(name, index / 10));
  tab.state().removePin(tab.state().pins[1].id);
  tab.pin("E", 1);
  tab.state().undo();
  expect((await open()).names()).toEqual(["A", "B", "C", "D"]);
  tab.state().redo();
  expect((await open()).names()).toEqual(["A", "C", "D", "E"]);
});

test("every pinned run that could not be read is kept for download, however many times", async () => {
  const newer = { version: 2, pins: ["unknown"] };
  const broken = headOn({ restitution: 7 });
  for (const pins of [newer, { version: 1, pins: [{ name: "Broken", scene: broken }] }]) {
    stored.set(PINS, JSON.stringify(pins));
    await open();
  }
  expect(scenesSetAside()).toEqual([newer, broken]);
});

test("unread pins are not overwritten while there is no room to keep them", async () => {
  const newer = JSON.stringify({ version: 2, pins: ["unknown"] });
  stored.set(PINS, newer);
  local.setItem = (key, text) => {
    if (key !== PINS) throw new DOMException("Full", "QuotaExceededError");
    stored.set(key, text);
  };
  (await open()).pin("Soft", 0.5);
  expect(stored.get(PINS)).toBe(newer);
});
