import { expect, test } from "vitest";
import { BUILT_IN_GROUPS, search, shelvedCard } from "../../../src/features/gallery/cards.ts";
import { MOST_SKETCHED, sketchOf } from "../../../src/features/gallery/sketch.ts";
import { variantsOf } from "../../../src/features/gallery/variants.ts";
import { pack } from "../../../src/features/share/packing.ts";
import { readScene } from "../../../src/scene/schema.ts";

const CARDS = BUILT_IN_GROUPS.flatMap(({ cards }) => cards);
const sceneOf = (name) => CARDS.find(({ key }) => key === name).scene;
const found = (typed, quiet = false) =>
  search(BUILT_IN_GROUPS, typed, quiet).flatMap(({ cards }) => cards.map(({ key }) => key));

test("every picture holds all of its bodies, and they are few", () => {
  const odd = [{}, { balls: [{ force: { x: "1 +" } }] }].map((input) => ({
    scene: readScene(input),
  }));
  for (const { scene } of [...CARDS, ...odd]) {
    const { bodies, centre, size } = sketchOf(scene);
    expect(bodies.length).toBeLessThan(MOST_SKETCHED + 5);
    expect(Math.min(...size)).toBeGreaterThan(0);
    for (const { x, y } of bodies) {
      expect(Math.abs(x - centre[0])).toBeLessThanOrEqual(size[0] / 2);
      expect(Math.abs(y - centre[1])).toBeLessThanOrEqual(size[1] / 2);
    }
  }
});

test("a gas of 100,000 is drawn as fewer balls that cover the same area", () => {
  const { radii } = sketchOf(sceneOf("hundred-thousand")).setup;
  expect(radii.reduce((sum, r) => sum + r * r, 0)).toBeCloseTo(100_000 * 0.05 ** 2, 6);
});

test("a search goes by the starts of words, and by what a scene holds", () => {
  expect(found("DIE spinning box")).toContain("spinning-box");
  expect(found("sticky")).toEqual(expect.arrayContaining(["sticking", "ballistic-pendulum"]));
  expect(found("sticky track")).toEqual(["sticking", "clay-on-spring"]);
  expect(found("ramp")).toEqual(["ramp-and-skid", "rolling-race", "galton"]);
  expect(found("gravity gas")).toEqual(["heap", "atmosphere", "galton", "heavy-lid"]);
  expect(found("elastic")).toContain("glancing");
  expect(found("elastic")).not.toContain("sticking");
  expect(found("driven box")).toEqual(expect.arrayContaining(["spinning-box", "shaken-box"]));
  expect(found("motor")).not.toContain("shaken-box");
  expect(found("3d dice")).toContain("weighted-die");
  expect(found("3d")).not.toContain("spinning-box");
  expect(found("counting pi")).toEqual(["counting-pi"]);
  expect(found(" ")).toHaveLength(CARDS.length);
});

test("a caption that is withheld cannot be searched", () => {
  expect(found("stops dead")).toEqual(["head-on-equal", "ramp-and-skid"]);
  expect(found("stops dead", true)).toEqual([]);
});

test("a shelved scene has a picture, and a damaged one keeps its card", () => {
  const entry = { id: "1", name: "Week 2", saved: 0, code: pack({ scene: sceneOf("cradle") }) };
  expect(shelvedCard(entry).scene).toEqual(sceneOf("cradle"));
  expect(shelvedCard({ ...entry, code: "1.x" })).toMatchObject({ title: "Week 2", scene: null });
});

test("a scene is offered with the hits that it can have, and its walls left alone", () => {
  const labels = (name, assignment = null) =>
    variantsOf(sceneOf(name), assignment).map(({ label }) => label);
  expect(labels("glancing")).toEqual(["bouncy", "sticky", "by fixed step"]);
  expect(variantsOf(sceneOf("glancing"), null)[1].input.box.restitution).toBe(1);
  expect(labels("truck-and-car")).toEqual(["bouncy", "with no bounce"]);
  expect(labels("bouncing")).toEqual(["by fixed step"]);
  expect(labels("glancing", { locks: ["restitution"] })).toEqual(["by fixed step"]);
});
