import { afterEach, expect, test } from "vitest";
import { BLANK_ASSIGNMENT, SCENE_LOCKS } from "../../src/assignment/assignment.ts";
import { brokenLock } from "../../src/assignment/locks.ts";
import { differences } from "../../src/scene/differences.ts";
import { ALL_KINDS, KINDS } from "../../src/scene/kinds/index.ts";
import { readScene, SCENE_FIELDS } from "../../src/scene/schema.ts";

const scene = readScene({ box: { size: [4, 4] }, balls: [{}], dice: [{ position: [1, 1] }] });
const locked = { ...BLANK_ASSIGNMENT, locks: [...SCENE_LOCKS] };
const tables = [SCENE_FIELDS, ...ALL_KINDS.map((kind) => KINDS[kind].fields)];

afterEach(() => tables.forEach((table) => delete table.roughness));

test.each([
  ["Roughness", SCENE_FIELDS, { roughness: 2 }],
  ["Ball 1 roughness", KINDS.ball.fields, { balls: [{ ...scene.balls[0], roughness: 2 }] }],
  ["Die 1 roughness", KINDS.die.fields, { dice: [{ ...scene.dice[0], roughness: 2 }] }],
  ["Box roughness", KINDS.box.fields, { box: { ...scene.box, roughness: 2 } }],
])("a new field, %s, is locked with the world and is a difference", (what, table, patch) => {
  table.roughness = { read: Number, name: "roughness", unit: "mm" };
  const edited = { ...scene, ...patch };
  expect(brokenLock(locked, scene, edited)).toBe("world");
  expect(differences(edited, scene).list).toMatchObject([{ what, here: "2 mm", there: "none" }]);
});

test("no lock holds a scene's words, colours, clock, joints or measurement, and one holds all else", () => {
  const free = tables.flatMap((table) =>
    Object.keys(table).filter((key) => table[key].lock === "none"),
  );
  expect([...new Set(free)].sort().join(" ")).toBe(
    "color description duration look measurement name pips startTime stuck title version",
  );
});
