// Never edit these fixtures. Beside each link is the set-up that it was made from.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DICTIONARY } from "../../src/features/share/dictionary.ts";
import { unpack } from "../../src/features/share/packing.ts";
import { readSession as readSetUp } from "../../src/features/share/read-session.ts";
import { readShelf } from "../../src/features/share/shelf.ts";
import { readSceneFile } from "../../src/scene/scene-file.ts";
import { readFragment } from "../../src/store/fragment.ts";

const bytesOf = (name) => readFileSync(new URL(name, import.meta.url));
const jsonOf = (name) => JSON.parse(bytesOf(name).toString());
const LINKS = ["link-1", "assignment-link-1"];

/** These links chose their charts by switches, which are read as the column that they showed. */
const CHARTS = {
  "link-1": { column: ["position", "velocity", "none"], energyUnit: "share", enlarged: null },
  "assignment-link-1": { column: ["usual", "usual", "usual"], energyUnit: null, enlarged: null },
};
function setUpOf(name) {
  const setUp = { ...jsonOf(`${name}.json`), ...(CHARTS[name] && { charts: CHARTS[name] }) };
  // It chose between aiming and moving, and a body can always be both aimed and moved.
  delete setUp.view?.tool;
  return setUp;
}

test.each([
  ...LINKS,
  "charts-link-1",
  "comparison-link-1",
  "details-link-1",
  "speed-sweep-link-1",
  "gas-sweep-link-1",
  "apparatus-link-1",
])("%s opens with every setting as it was made", async (name) => {
  const { code } = readFragment(new URL(bytesOf(`${name}.txt`).toString()).hash);
  expect(await readSetUp(unpack(code))).toMatchObject(setUpOf(name));
});

test("the dictionary of version 1 links is unchanged, even where no fixture uses it", () => {
  expect(createHash("sha256").update(DICTIONARY).digest("hex").slice(0, 16)).toBe(
    "846a98f94f534362",
  );
});

test("a version 1 shelf opens whole", async () => {
  const { entries, unread } = readShelf(jsonOf("shelf-1.json"));
  expect(unread).toEqual([]);
  expect(entries.map(({ name }) => name)).toEqual(["Week 2: springs", "Week 3: homework"]);
  const setUps = await Promise.all(entries.map(({ code }) => readSetUp(unpack(code))));
  expect(setUps).toMatchObject(LINKS.map(setUpOf));
});

test("a scene file with bumpers and a measurement opens with every field as it was written", () => {
  const name = "scene-1-bumpers.json";
  expect(readSceneFile(bytesOf(name)).scene).toMatchObject(jsonOf(name));
});

test("a link to a scene in three dimensions opens with its scene and its pin", () => {
  const { code } = readFragment(new URL(bytesOf("space-link-1.txt").toString()).hash);
  const scene = jsonOf("scene-2-space.json");
  expect(readSetUp(unpack(code))).toMatchObject({ scene, pins: [{ name: "Before", scene }] });
});
