import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  renameShelved,
  shelve,
  shelvedByName,
  unshelve,
} from "../../../src/features/share/shelf.ts";
import { scenesSetAside } from "../../../src/store/storage.ts";

const SHELF = "impact-lab:shelf";
let stored;
let full;

beforeEach(() => {
  stored = new Map();
  full = () => false;
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem(key, text) {
      if (full(key)) throw new DOMException("Full", "QuotaExceededError");
      stored.set(key, text);
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

const entry = (name, id = name) => ({ id, name, saved: 0, code: `code of ${id}` });
const names = () => shelvedByName().map(({ name }) => name);

test("set-ups are filed by name, renamed and removed", () => {
  for (const name of ["Week 10", "Week 2", "Spare"]) expect(shelve(entry(name))).toBeNull();
  expect(renameShelved("Spare", "  Week   3 ")).toBeNull();
  expect(names()).toEqual(["Week 2", "Week 3", "Week 10"]);
  expect(unshelve("Week 2")).toBeNull();
  expect(names()).toEqual(["Week 3", "Week 10"]);
});

test("a name is never empty, and never takes another set-up's place", () => {
  shelve(entry("Carts", "a"));
  shelve(entry("Carts", "b"));
  expect(shelve(entry(" "))).toMatch("name");
  expect(renameShelved("b", "Carts")).toMatch("Another set-up");
  expect(names()).toEqual(["Carts", "Carts (2)"]);
});

test("what another tab has saved or removed stays so", () => {
  shelve(entry("Mine"));
  stored.set(SHELF, JSON.stringify({ version: 1, entries: [entry("Theirs")] }));
  expect(renameShelved("Mine", "Renamed")).toMatch("no longer");
  shelve(entry("New"));
  expect(names()).toEqual(["New", "Theirs"]);
});

test("full storage refuses a set-up and leaves the shelf as it was", () => {
  shelve(entry("First"));
  full = () => true;
  expect(shelve(entry("Second"))).toMatch("full");
  expect(names()).toEqual(["First"]);
});

test.each([
  [{ version: 2, folders: [] }, { version: 2, folders: [] }, ["New"]],
  [{ version: 1, entries: [entry("Old"), { name: 3 }] }, { name: 3 }, ["New", "Old"]],
])("what cannot be read is kept before the shelf is overwritten", (shelf, unread, after) => {
  stored.set(SHELF, JSON.stringify(shelf));
  full = (key) => key !== SHELF;
  expect(shelve(entry("New"))).toMatch("full");
  expect(JSON.parse(stored.get(SHELF))).toEqual(shelf);
  full = () => false;
  shelve(entry("New"));
  expect([scenesSetAside(), names()]).toEqual([[unread], after]);
});
