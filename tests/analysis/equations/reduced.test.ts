import { renderToString } from "katex";
import { describe, expect, test } from "vitest";
import { derivation, reducedOf } from "../../../src/analysis/equations/derivation.ts";
import { mechanicsOf } from "../../../src/analysis/equations/mechanics.ts";
import { coordinatesOf, phasePath } from "../../../src/analysis/equations/phase-portrait.ts";
import { presentValues, reducedValues } from "../../../src/analysis/equations/present-values.ts";
import { ALL_VISIBLE } from "../../../src/analysis/visibility/policy.ts";
import { forcesOn, netForce } from "../../../src/run/loads.ts";
import { idOf, motionOf } from "../../../src/scene/kinds/index.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { record, snapshotAt } from "../../run/rig.ts";
import {
  BALLISTIC,
  FLOOR,
  G,
  HANGING,
  onSlope,
  PENDULUM,
  PINNED_ROD,
  SPRUNG_BLOCK,
} from "../apparatus.ts";
import { define, evaluate } from "./read-tex.ts";

const BALL = { kind: "ball", index: 0 };
const BLOCK = { kind: "block", index: 0 };
const SLAB = { size: [0.4, 0.2], mass: 2 };

/** The tab as it stands at one time. */
function tabAt(input, body, time, policy) {
  const loaded = loadScene(input);
  const present = snapshotAt(loaded.setup, time);
  const subject = { ...loaded, body, world: present.world, massHidden: !!policy };
  const own = reducedOf(subject);
  const lab = { ...loaded, ...ALL_VISIBLE, ...policy, present, time };
  const values = own && reducedValues(lab, body, own);
  const now = Object.fromEntries(
    Object.values(values ?? {})
      .flat()
      .map((one) => [one.symbol, one.value]),
  );
  return { ...loaded, subject, own, lab, present, values, now };
}

const inRadians = (constant) => constant.replace("^\\circ", ` \\cdot ${Math.PI / 180}`);

function imbalance(equation, symbols) {
  const [left, right] = equation.split(" = ").map((side) => evaluate(side, symbols));
  return left - right;
}

describe.each([
  ["a pendulum", PENDULUM, BALL, 0],
  ["a pinned rod", PINNED_ROD, BLOCK, 0],
  ["a ballistic pendulum with its bullet", BALLISTIC, BLOCK, 0],
  ["a hanging spring", HANGING, BALL, 0],
  ["a sprung block", SPRUNG_BLOCK, BLOCK, 0],
  ["a sprung block on a rough floor", { ...SPRUNG_BLOCK, friction: 0.1 }, BLOCK, 0],
  ["a ball on a smooth slope", onSlope(0, { mass: 2 }), BALL, 0],
  ["a block that slides down a slope", onSlope(0.2, SLAB), BLOCK, 0],
  ["a hoop that rolls", onSlope(0.5, { mass: 2, inertiaRatio: 1 }), BALL, 0],
  ["a hoop that skids", onSlope(0.1, { mass: 2, inertiaRatio: 1 }), BALL, 1],
])("%s", (_, input, body, law) => {
  test("moves as its printed equations say, with the engine's energy and forces", () => {
    const h = 1e-4;
    const { own, setup, present, now, subject } = tabAt(input, body, 0.3);
    const [before, after] = [0.3 - h, 0.3 + h].map((t) =>
      motionOf(snapshotAt(setup, t).world, body),
    );
    const motion = motionOf(present.world, body);
    const [value, rate] = own.coordinate.of(motion);
    const acceleration = (own.coordinate.of(after)[1] - own.coordinate.of(before)[1]) / (2 * h);
    const q = own.coordinate.angular ? "\\theta" : "s";
    const state = {
      [q]: value,
      [`\\dot{${q}}`]: rate,
      [`\\ddot{${q}}`]: acceleration,
      "\\omega": -motion.spin,
      "\\dot{\\omega}": (before.spin - after.spin) / (2 * h),
    };
    const constraints = own.constraint.filter(Array.isArray).flat();
    const known = define(state, [
      ...own.constants.map(inRadians),
      own.kinetic,
      own.potential,
      ...constraints,
    ]);

    for (const equation of own.laws[law].equations)
      expect(imbalance(equation, known)).toBeCloseTo(0, 4);
    expect(known.K).toBeCloseTo(present.totals.kinetic, 4);
    expect([now.K, now.U, now[`\\ddot{${q}}`]]).toEqual(
      [known.K, known.U, acceleration].map((x) => expect.closeTo(x, 4)),
    );

    const forces = forcesOn(present.loads, idOf(setup, body));
    const tension = known.T ?? Math.hypot(known.R_r ?? 0, known["R_\\theta"] ?? 0);
    expect(netForce(forces, "tension")).toBeCloseTo(tension, 3);
    expect(netForce(forces, "normal")).toBeCloseTo(known.N ?? 0, 3);
    expect(netForce(forces, "friction")).toBeCloseTo(Math.abs(now.f ?? 0), 3);

    const pieces = derivation(subject)
      .flatMap(({ passages }) => passages)
      .flatMap((one) => (Array.isArray(one) ? one : one.split("$").filter((_, i) => i % 2)));
    expect(pieces.join()).not.toMatch(/undefined|NaN|Infinity|false|null/);
    for (const piece of pieces) renderToString(piece, { strict: "error" });
  });
});

test("a pendulum let go at 60° starts with half its weight in the string", () => {
  const { now } = tabAt(PENDULUM, BALL, 0);
  expect([now["\\theta"], now.T]).toEqual([expect.closeTo(60, 9), expect.closeTo(G, 9)]);
});

test("the pin of a rod that is let go level holds a quarter of its weight", () => {
  expect(tabAt(PINNED_ROD, BLOCK, 0).now["R_\\theta"] / (3 * G)).toBeCloseTo(1 / 4, 3);
});

test("a sphere rolls down at 5/7 g sin α, and a block that friction holds stays", () => {
  expect(tabAt(onSlope(0.5, {}), BALL, 0).now["\\ddot{s}"]).toBeCloseTo((5 * G) / 14, 9);
  const { now } = tabAt(onSlope(0.7, SLAB), BLOCK, 1);
  expect([now["\\ddot{s}"], now.f]).toEqual([expect.closeTo(0, 9), expect.closeTo(-G, 9)]);
});

test("a slack string has no numbers, and says why", () => {
  const balls = [{ position: [0, -1], velocity: [Math.sqrt(3.5 * G), 0] }];
  const scene = { ...PENDULUM, balls, joints: [{ kind: "string", a: "ball:0" }] };
  expect(tabAt(scene, BALL, 0.8).values).toMatch(/slack/);
});

test("a hidden mass hides the tension, and a spring's period and acceleration", () => {
  const { own, now } = tabAt(HANGING, BALL, 0.3, { hiddenBall: 0 });
  expect([now.K, now.U, now["\\ddot{s}"]]).toEqual([NaN, NaN, NaN]);
  expect(own.remarks[0]).toContain("{?}");
  expect(tabAt(PENDULUM, BALL, 0.3, { hiddenBall: 0 }).now.T).toBeNaN();
});

test("a body with more freedom has Newton's equations, with the force that holds it", () => {
  const scene = {
    version: 2,
    gravity: [0, -G],
    box: FLOOR,
    blocks: [{ ...SLAB, position: [0, 0.1] }],
  };
  const { own, subject, lab } = tabAt(scene, BLOCK, 0.1);
  expect(own).toBeNull();
  expect(mechanicsOf(subject).motion[1]).toBe("m\\,\\ddot{y} = -m\\,g + F_y");
  const values = presentValues(lab, BLOCK, "Constraint forces").map(({ value }) => value);
  expect(values).toEqual([0, 2 * G, 0].map((value) => expect.closeTo(value, 6)));
});

test("a pendulum's phase portrait lies on its curve of constant energy", () => {
  const { scene, setup, recording } = record(PENDULUM);
  const path = phasePath(recording, BALL, coordinatesOf(scene, setup, BALL, true)[0]);
  expect(path.length).toBeGreaterThan(400);
  for (const { value, rate } of path) {
    expect(rate ** 2).toBeCloseTo(((2 * G) / 1.5) * (Math.cos(value) - 0.5), 6);
  }
});

test("a block among over 100 bodies is not said to rest on a force of 0", () => {
  const balls = Array.from({ length: 100 }, (_, k) => ({ position: [1, 1 + k], radius: 0.1 }));
  const blocks = [{ ...SLAB, position: [0, -149.9] }];
  const scene = { version: 2, gravity: [0, -G], box: { size: [4, 300] }, balls, blocks };
  const { lab } = tabAt(scene, BLOCK, 0.1);
  expect(presentValues(lab, BLOCK, "Constraint forces")).toMatch(/over 100 bodies/);
});
