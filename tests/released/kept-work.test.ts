// Edited scenes on the shelf, and the shelf's file, must open whole in every later release.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createStorage, openTab } from "../store/tab.ts";

const read = (name) => readFileSync(new URL(name, import.meta.url));
const kept = JSON.parse(read("kept-work-1.json").toString());

test("a version 1 shelf file opens, with its scene's start, sweep and drafts", async () => {
  const local = createStorage();
  expect((await openTab(local)).lab.openFile(read("shelf-file-1.json"))).toBeNull();
  local.setItem("impact-lab:scene", JSON.stringify(kept.origin.built));
  local.setItem("impact-lab:work", '{"version":1,"entry":"12345"}');
  const tab = await openTab(local);
  const { scene, drafts, comparison } = kept;
  expect(tab.lab).toMatchObject({ scene, drafts, comparison });
  expect([...tab.lab.setup.start.balls]).toEqual([-1, 0, 0, 1, 0, 0, 2, 0, 1, 0, 0, 0]);
  tab.lab.restart();
  expect(tab.lab.scene).toMatchObject(kept.origin.built);
});
