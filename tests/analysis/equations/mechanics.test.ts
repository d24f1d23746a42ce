import { measureAll, Simulation } from "../../../physics/index.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { renderToString } from "katex";
import { describe, expect, test } from "vitest";
import { allBodies, BOX, motionOf } from "../../../src/scene/kinds/index.ts";
import { BUMPER_LAW, derivation } from "../../../src/analysis/equations/derivation.ts";
import { bodyVelocityOf, frameOf, NOTATION } from "../../../src/analysis/equations/kinematics.ts";
import { drivenMotion, mechanicsOf } from "../../../src/analysis/equations/mechanics.ts";
import { presentValues } from "../../../src/analysis/equations/present-values.ts";
import { ALL_VISIBLE } from "../../../src/analysis/visibility/policy.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { define, evaluate, evaluateMatrix } from "./read-tex.ts";

const BALL = { kind: "ball", index: 0 };
const DIE = { kind: "die", index: 0 };
const NAMES = [
  ["x", "x", "vx"],
  ["y", "y", "vy"],
  ["\\theta", "angle", "spin"],
];
const force = { x: "3*sin(2*t) - vx/2", y: "m*g - 4*(y - 1)", torque: "-theta^2 + omega*x" };
const moving = { position: [0.3, -0.2], velocity: [1, 2] };
const turning = { ...moving, angle: 0.4, spin: 3 };
const uneven = { ...turning, arm: 0.5, masses: [1, 0.25, 0.5, 0.75] };
const pushed = { ...moving, mass: 2, force: { x: force.x, y: force.y } };

const CASES = [
  ["a free ball", BALL, { balls: [moving] }],
  ["a forced ball, begun late", BALL, { startTime: 3, gravity: [0, -9.81], balls: [pushed] }],
  ["a ball under slanting gravity", BALL, { gravity: [3, -4], balls: [pushed] }],
  [
    "a ball on a sloping track",
    BALL,
    {
      track: true,
      gravity: [3, -4],
      balls: [{ position: [0, 2], force: { x: "y*g - x + vy", y: 5 } }],
    },
  ],
  ["an even die", DIE, { gravity: [0, -9.81], dice: [{ ...turning, force }] }],
  ["a free uneven die", DIE, { dice: [uneven] }],
  ["a forced uneven die", DIE, { gravity: [0, -9.81], dice: [{ ...uneven, force }] }],
  ["an uneven die under slanting gravity", DIE, { gravity: [3, 4], dice: [{ ...uneven, force }] }],
  ["a free box", BOX, { gravity: [0, -9.81], box: { ...turning, size: [4, 2], mass: 5, force } }],
  [
    "a gas's ball",
    BALL,
    { gravity: [0, -2], box: { size: [50, 50] }, gas: [{ count: 1, mass: 3 }] },
  ],
];

/** The body's coordinates, rates and accelerations at `t`, measured from the engine's run. */
function measured({ scene, setup }, body, coordinates, t, h = 1e-4) {
  const simulation = new Simulation(setup);
  const [before, now, after] = [t - h, t, t + h].map((time) => {
    simulation.advanceTo(time);
    const world = structuredClone(simulation.world());
    return { ...motionOf(world, body), world, totals: measureAll(setup, world) };
  });
  const symbols = { t: t + scene.startTime };
  for (const [q, place, rate] of NAMES.filter(([name]) => coordinates.includes(name))) {
    symbols[q] = now[place];
    symbols[`\\dot{${q}}`] = now[rate];
    symbols[`\\ddot{${q}}`] = (after[rate] - before[rate]) / (2 * h);
  }
  return { symbols, now };
}

function imbalance(equation, symbols) {
  const [left, right] = equation.split(" = ").map((side) => evaluate(side, symbols));
  return left - right;
}

describe.each(CASES)("%s", (_, body, input) => {
  const loaded = loadScene(input);
  const own = mechanicsOf({ ...loaded, body });
  const { symbols, now } = measured(loaded, body, own.coordinates, 0.3);
  const read = (state) =>
    define(state, [...own.constants, ...own.offset, own.kinetic, own.potential, ...own.forces]);

  test("moves in the engine as its printed equations say", () => {
    expect(own.motion).toHaveLength(own.coordinates.length);
    for (const equation of own.motion) expect(imbalance(equation, read(symbols))).toBeCloseTo(0, 5);
  });

  test("has the engine's energies in its printed Lagrangian, and beside it", () => {
    const { kinetic, potential } = now.totals;
    const lab = { ...loaded, ...ALL_VISIBLE, present: now };
    const shown = presentValues(lab, body, "Lagrangian").map(({ value }) => value);
    const close = (values) => values.map((value) => expect.closeTo(value, 9));
    expect([read(symbols).K, read(symbols).U]).toEqual(close([kinetic, potential]));
    expect(shown).toEqual(close([kinetic, potential, kinetic - potential]));
  });

  test("has d/dt ∂L/∂q̇ − ∂L/∂q = Q along the engine's run, by differences of the printed L", () => {
    const slope = (state, name) => {
      const [up, down] = [1e-4, -1e-4].map((by) => read({ ...state, [name]: state[name] + by }));
      return (up.K - up.U - (down.K - down.U)) / 2e-4;
    };
    const near = [0.2999, 0.3001].map((t) => measured(loaded, body, own.coordinates, t).symbols);
    for (const q of own.coordinates) {
      const [before, after] = near.map((state) => slope(state, `\\dot{${q}}`));
      expect((after - before) / 2e-4 - slope(symbols, q)).toBeCloseTo(
        read(symbols)[`Q_${q}`] ?? 0,
        4,
      );
    }
  });
});

test("bumpers push and store as printed, while they squash and while they recover", () => {
  const balls = [
    { velocity: [1, 0], radius: 0.25, mass: 2 },
    { position: [0.4, 0.3], radius: 0.25 },
  ];
  const loaded = loadScene({ bumper: { stiffness: 500 }, restitution: 0.8, balls });
  const own = mechanicsOf({ ...loaded, body: BALL });
  for (const [t, law] of [
    [0.03, BUMPER_LAW.squashing],
    [0.09, BUMPER_LAW.recovering],
  ]) {
    const [a, b] = allBodies(loaded.setup).map(
      (body) => measured(loaded, body, ["x", "y"], t, 1e-5).symbols,
    );
    const apart = Math.hypot(a.x - b.x, a.y - b.y);
    const contact = { "\\delta": 0.5 - apart, n_x: (a.x - b.x) / apart, n_y: (a.y - b.y) / apart };
    const known = define({ ...a, ...contact, k: 500, e: 0.8 }, [
      ...own.constants,
      law,
      BUMPER_LAW.potential,
    ]);
    expect(known.F).toBeGreaterThan(1);
    for (const equation of own.motion) expect(imbalance(equation, known)).toBeCloseTo(0, 3);
    const simulation = new Simulation(loaded.setup);
    simulation.advanceTo(t);
    expect(known.U_b).toBeCloseTo(simulation.ledger().stored, 9);
  }
});

test("a box without a mass keeps its rates", () => {
  const loaded = loadScene({ box: { size: [2, 2], velocity: [0.5, -1], spin: 2 } });
  expect(mechanicsOf({ ...loaded, body: BOX })).toBeNull();
  expect(Object.values(define({}, drivenMotion(loaded.setup)))).toEqual([0.5, -1, 2]);
});

test("a die turned a quarter has its first tip straight up, and sees +y as its own +x", () => {
  const state = {
    x: 1,
    y: 2,
    "\\theta": Math.PI / 2,
    "\\dot{x}": 3,
    "\\dot{y}": 4,
    "\\dot{\\theta}": 5,
  };
  const toDie = evaluateMatrix(frameOf(DIE), state);
  const tips = NOTATION.die.parts({ dice: [{ arm: 0.5 }] }, 0);
  const tipAt = (alpha) => {
    const toTip = evaluateMatrix(tips.frame, { a: 0.5, "\\alpha": alpha });
    return toDie.map((row) => row.reduce((sum, entry, k) => sum + entry * toTip[k][2], 0));
  };
  const close = (values) => values.map((value) => expect.closeTo(value, 12));
  expect(tipAt(0)).toEqual(close([1, 2.5, 1]));
  expect(tipAt(Math.PI / 2)).toEqual(close([0.5, 2, 1]));
  expect(evaluateMatrix(bodyVelocityOf(DIE), state).flat()).toEqual(close([4, -3, 5]));
});

test("every built-in scene's derivation can be typeset", () => {
  for (const { input } of BUILT_IN_SCENES) {
    const loaded = loadScene(input);
    const bodies = allBodies(loaded.setup);
    for (const body of [bodies[0], bodies.at(-1), loaded.setup.box && BOX].filter(Boolean)) {
      const pieces = derivation({ ...loaded, body })
        .flatMap(({ passages }) => passages)
        .flatMap((one) => (Array.isArray(one) ? one : one.split("$").filter((_, i) => i % 2)));
      expect(pieces.join()).not.toMatch(/undefined|NaN|Infinity|false|null/);
      for (const piece of pieces) renderToString(piece, { strict: "error" });
    }
  }
});
