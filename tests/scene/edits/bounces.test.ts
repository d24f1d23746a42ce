import { expect, test } from "vitest";
import { measureAll } from "../../../physics/index.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import {
  ALL_BOUNCES,
  bounceOf,
  hitName,
  hitsWith,
  lossyWalls,
  withBounce,
  withHitRestitution,
} from "../../../src/scene/edits/bounces.ts";
import { checkConsistency } from "../../../src/scene/consistency.ts";
import { readScene } from "../../../src/scene/schema.ts";
import { ball, runTo } from "../../physics/runs.ts";

/** 1.5 kg at 1 m/s meets a resting 1 kg at 1 s, and by 6 s a wall has been hit. */
const PAIR = readScene({
  box: { size: [8, 4] },
  balls: [ball([-1, 0], [1, 0], { mass: 1.5 }), ball([1, 0])],
});
/** It falls 1 m, and lands at 0.45 s. */
const DROPPED = readScene({ gravity: [0, -10], box: { size: [3, 3] }, balls: [ball([0, 0])] });

function kineticAt(scene, time) {
  const run = runTo(scene, time);
  return { kinetic: measureAll(run.setup, run.world()).kinetic, impacts: run.impacts };
}

test.each([
  ["Elastic", 1],
  ["Bouncy", 0.6],
  ["Sticky", 0],
])("a hit that is %s loses ½μu²(1 − e²), and the wall after it takes nothing", (bounce, e) => {
  const wall = kineticAt(withBounce(PAIR, bounce), 6).impacts.find(({ b }) => b < 0);
  const after = kineticAt(withBounce(PAIR, bounce), wall.t + 1e-3).kinetic;
  const reducedMass = (1.5 * 1) / (1.5 + 1);
  expect(after).toBeCloseTo(0.75 - 0.5 * reducedMass * (1 - e * e), 12);
});

test("a stored scene's walls still take its restitution", () => {
  expect(kineticAt({ ...PAIR, restitution: 0, stick: true }, 8).kinetic).toBeCloseTo(0, 12);
});

test("going back to the first restitution gives the first scene", () => {
  const back = withBounce(withHitRestitution(withBounce(PAIR, "Sticky"), 0.3), "Elastic");
  expect(back).toEqual(PAIR);
});

test("walls that were lossy stay as lossy", () => {
  expect(withBounce({ ...PAIR, restitution: 0.5 }, "Elastic").box.restitution).toBe(0.5);
});

test.each([undefined, 0.9])("a lone ball's hits are with the walls, of restitution %s", (own) => {
  const scene = { ...DROPPED, box: { ...DROPPED.box, restitution: own } };
  expect(hitsWith(scene)).toBe("walls");
  const landing = Math.sqrt(2 / 10);
  // It lands with m g h = 10 J, and leaves with e² of that.
  expect(kineticAt(withBounce(scene, "Bouncy"), landing + 1e-9).kinetic).toBeCloseTo(3.6, 6);
  expect(hitName(withBounce(scene, "Sticky"))).toBe("No bounce");
});

test("balls that slip at restitution 0 are not called sticky", () => {
  expect(hitName(withHitRestitution(PAIR, 0))).toBe("e = 0");
});

test("every built-in scene with something to hit takes each kind of hit", () => {
  const scenes = BUILT_IN_SCENES.map(({ input }) => readScene(input)).filter(hitsWith);
  for (const scene of scenes) {
    for (const bounce of ALL_BOUNCES) {
      const changed = withBounce(scene, bounce);
      checkConsistency(changed);
      expect(bounceOf(changed), scene.title).toBe(bounce);
    }
  }
});

const PEG = { position: [0, 1.5], fixed: true, restitution: 0.3 };

test("a peg keeps its own restitution among several moving balls, as a wall does", () => {
  const scene = readScene({ ...PAIR, version: 2, balls: [...PAIR.balls, PEG] });
  expect(hitName(scene)).toBe("Elastic");
  expect(withBounce(scene, "Bouncy").balls[2].restitution).toBe(0.3);
  const mixed = { ...scene, balls: scene.balls.with(0, { ...scene.balls[0], restitution: 0.2 }) };
  const owned = withBounce(mixed, "Bouncy").balls.map(({ restitution }) => restitution);
  expect(owned).toEqual([undefined, undefined, 0.3]);
});

test("a peg that is all a ball can hit takes the kind of hit", () => {
  const scene = readScene({ version: 2, balls: [ball([0, 0], [0, 1]), PEG] });
  expect(hitName(scene)).toBe("Mixed bounces");
  expect(kineticAt(withBounce(scene, "Bouncy"), 3).kinetic).toBeCloseTo(0.5 * 0.6 * 0.6, 12);
});

test("lossy walls are pointed out only around elastic bodies", () => {
  const lossy = { ...PAIR, restitution: 0.5 };
  expect([PAIR, lossy, withBounce(lossy, "Elastic")].map(lossyWalls)).toEqual([null, null, 0.5]);
});
