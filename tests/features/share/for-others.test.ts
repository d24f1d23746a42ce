import { describe, expect, test } from "vitest";
import { BLANK_ASSIGNMENT } from "../../../src/assignment/assignment.ts";
import { dialOf } from "../../../src/features/parameters/dials.ts";
import { codeFor, forOthers } from "../../../src/features/share/link.ts";
import { unpack } from "../../../src/features/share/packing.ts";
import { readSession } from "../../../src/features/share/read-session.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { CARTS, sessionOf } from "./sessions.ts";

const HIDING = { ...BLANK_ASSIGNMENT, mystery: { ball: 1, tolerance: 0.05 } };
const opened = (setUp) => readSession(unpack(codeFor(forOthers(setUp)).code));
const pinOf = (name, { scene }) => ({ name, scene, style: 0, showBodies: false });

describe("an assignment's link", () => {
  test("has no caption, whether or not a mass is hidden", async () => {
    const own = sessionOf({ ...CARTS, description: "The light ball leaves at 1.5 m/s." });
    const setUp = { ...own, pins: [pinOf("Mine", own)], assignment: BLANK_ASSIGNMENT };
    expect(JSON.stringify(opened(setUp))).not.toContain("leaves");
    expect(opened(own).scene.description).toContain("leaves");
  });

  test.each(["sweep", "runs"])("has no range about the hidden mass (%s)", async (mode) => {
    const own = sessionOf(CARTS);
    const sweepOf = async (index) => {
      const { parameter, usual } = dialOf(own.scene, {
        kind: "mass",
        body: { kind: "ball", index },
      });
      const sweep = { ...own.comparison.sweep, parameter, ...usual };
      const comparison = { ...own.comparison, mode, sweep };
      return opened({ ...own, comparison, assignment: HIDING }).comparison;
    };
    expect(await sweepOf(1)).toEqual(own.comparison);
    expect((await sweepOf(0)).sweep).toMatchObject({ from: 1.5 / 8, to: 12 });
  });

  test.each([
    ["m = 0.5", false],
    ["500 g cart", false],
    ["Cart B: 0,50", false],
    ["Equal masses", false],
    ["Mass ratio 3:1", false],
    [BUILT_IN_SCENES[0].input.title, false],
    ["Ball 2 at rest", true],
    ["e = 0.8", true],
    ["Week 7", true],
  ])("with 0.5 kg hidden keeps the name “%s”: %s", async (name, kept) => {
    const own = sessionOf({ ...CARTS, title: name });
    const { scene, pins } = opened({ ...own, pins: [pinOf(name, own)], assignment: HIDING });
    const names = [scene.title, pins[0].name, pins[0].scene.title];
    expect(names.map((shown) => shown === name)).toEqual([kept, kept, kept]);
  });
});

test("no link carries the name of a data file", async () => {
  const name = "Trial 2, Ada Lovelace";
  const measurement = { name, t: [0, 1], bodies: [{ x: [0, 1] }] };
  const own = sessionOf({ ...CARTS, title: `Model of ${name}`, measurement });
  const pins = [name, "Trial 2", own.scene.title, "Sticky"].map((each) => pinOf(each, own));
  const link = opened({ ...own, pins });
  expect(JSON.stringify(link)).not.toMatch(/Ada|Trial/);
  expect(link.pins[3].name).toBe("Sticky");
  expect(link.scene.measurement.bodies).toEqual(own.scene.measurement.bodies);
});

test("nor does a model that has lost its data, though the user's own title stays", () => {
  const model = sessionOf({ ...CARTS, title: "Model of Ada Lovelace" });
  const pins = ["Ada Lovelace", model.scene.title].map((name) => pinOf(name, model));
  expect(JSON.stringify(opened({ ...model, pins }))).not.toContain("Ada");
  const title = "Model of a car crash";
  expect(opened(sessionOf({ ...CARTS, title })).scene.title).toBe(title);
});

test("a prediction's link opens at the start, however far the run had got", async () => {
  const link = opened({ ...sessionOf(CARTS), time: 1, inspected: 0, predicting: true });
  expect(link).toMatchObject({ predicting: true, time: 0, inspected: null });
});
