import { afterEach, describe, expect, test, vi } from "vitest";
import { PROTRACTOR, RULER } from "../../../components/stage/core/tools.ts";
import { deviate } from "../../../src/analysis/visibility/noise.ts";
import { readBody } from "../../../src/analysis/visibility/readings.ts";
import { BLANK_ASSIGNMENT } from "../../../src/assignment/assignment.ts";
import { isNear } from "../../../src/features/lessons/format/key.ts";
import { withOwnSeed } from "../../../src/features/share/own-seed.ts";
import { readAssignment } from "../../../src/features/share/read-session.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { headOn, record } from "../../run/rig.ts";
import { assigned, FIRST, MYSTERY, NOISE, SECOND } from "./bench.ts";

const { scene } = loadScene(headOn());
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const spread = (values, about) => Math.sqrt(mean(values.map((value) => (value - about) ** 2)));
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));

afterEach(() => vi.unstubAllGlobals());

describe("noise", () => {
  // Each bound is four standard errors of 10,000 draws.
  test("is normal, and unrelated between instants, parts and seeds", () => {
    const draws = (seed, part, lag) => many(10_000, (i) => deviate(seed, part, (i + lag) / 100));
    const errors = draws(7, "ball.0.vx", 0);
    expect(Math.abs(mean(errors))).toBeLessThan(0.04);
    expect(Math.abs(spread(errors, 0) - 1)).toBeLessThan(0.029);
    expect(Math.abs(mean(errors.map((z) => Math.abs(z) < 1)) - 0.6827)).toBeLessThan(0.019);
    for (const other of [
      draws(7, "ball.0.vx", 1),
      draws(7, "ball.1.vx", 0),
      draws(8, "ball.0.vx", 0),
    ]) {
      expect(Math.abs(mean(errors.map((z, i) => z * other[i])))).toBeLessThan(0.04);
    }
  });

  test("gives one reading for one instant, however it was reached, and leaves the run alone", () => {
    const lab = assigned({ noise: NOISE });
    const at = (time) => (lab().seek(time), readBody(lab(), FIRST).vx);
    const [first, other, again] = [0.3, 0.5, 0.1 + 0.2].map(at);
    expect(again).toBe(first);
    expect(new Set([first, other, 1]).size).toBe(3);
    expect(lab().present.world.balls[2]).toBe(1);
    expect(at(0)).toBe(1);
  });

  test("leaves p = mv, K = ½mv², L = r × p and the totals true of the readings", () => {
    const lab = assigned({ noise: NOISE });
    lab().seek(1);
    const rows = [FIRST, SECOND].map((body) => readBody(lab(), body));
    for (const { mass, x, y, vx, vy, px, kinetic, angularMomentum } of rows) {
      expect(px).toBeCloseTo(mass * vx, 12);
      expect(kinetic).toBeCloseTo((mass * (vx * vx + vy * vy)) / 2, 12);
      expect(angularMomentum).toBeCloseTo(mass * (x * vy - y * vx), 12);
    }
    expect(lab().present.totals.px).toBeCloseTo(rows[0].px + rows[1].px, 12);
    expect(lab().present.totals.px).not.toBeCloseTo(1.5, 6);
  });

  test("is what it was for links already handed out", () => {
    // Worked out apart from this code, from the hashes' and Box and Muller's definitions.
    expect(deviate(7, "ball.1.vx", 1.5)).toBeCloseTo(2.5803196399532133, 12);
  });

  test("keeps a ball on its track", () => {
    const lab = assigned({ noise: NOISE }, headOn({ track: true }));
    lab().seek(1);
    expect(readBody(lab(), FIRST)).toMatchObject({ y: 0, vy: 0 });
  });

  test("scatters a ruler and a protractor by the teacher's sizes", () => {
    const read = (tool, points) =>
      many(2000, (x) =>
        parseFloat(
          tool.read(
            points.map(([a, b]) => [a + x, b]),
            0.1,
            NOISE,
          )[0],
        ),
      );
    const [lengths, angles] = [
      read(RULER, [
        [0, 0],
        [3, 4],
      ]),
      read(PROTRACTOR, [
        [0, 0],
        [1, 0],
        [0, 1],
      ]),
    ];
    // Four standard errors of 2,000 draws are 6.3%.
    expect(Math.abs(spread(lengths, 5) / 0.01 - 1)).toBeLessThan(0.063);
    expect(Math.abs(spread(angles, 90) / (1.8 / Math.PI) - 1)).toBeLessThan(0.063);
    expect(
      read(RULER, [
        [0, 0],
        [3, 4],
      ]),
    ).toEqual(lengths);
  });

  test("is the same for a whole class, or each device's own and kept", () => {
    function device() {
      const kept = new Map();
      vi.stubGlobal("localStorage", {
        getItem: (key) => kept.get(key) ?? null,
        setItem: kept.set.bind(kept),
      });
    }
    const seed = (shared) => withOwnSeed({ noise: { ...NOISE, shared } }).noise.seed;
    device();
    const own = seed(false);
    expect([seed(false), seed(true)]).toEqual([own, 7]);
    device();
    expect(seed(false)).not.toBe(own);
    expect(seed(true)).toBe(7);
  });
});

describe("a mystery mass", () => {
  test("is in no reading, but follows from the velocities and the known mass", () => {
    const lab = assigned({ mystery: MYSTERY });
    lab().seek(1);
    const [known, hidden] = [FIRST, SECOND].map((body) => readBody(lab(), body));
    expect([hidden.mass, hidden.px, hidden.kinetic, hidden.angularMomentum]).toEqual(
      Array(4).fill(NaN),
    );
    expect(Object.values(lab().present.totals).every(Number.isNaN)).toBe(true);
    expect((known.mass * (1 - known.vx)) / hidden.vx).toBeCloseTo(0.5, 12);
  });

  test("is not shown by the last results as the assignment is left", () => {
    const lab = assigned({ mystery: MYSTERY }, headOn(), record(headOn()));
    expect(lab().recorded.recording.mass).toBeNaN();
    lab().setAssignment(null);
    expect(lab().recorded).toBe(null);
  });

  test("keeps the centre of mass off the stage", () => {
    const lab = assigned({ mystery: MYSTERY });
    lab().setView({ centreOfMass: true });
    expect(lab().view.centreOfMass).toBe(false);
  });

  test.each([
    [0.5, true],
    [0.525, true],
    [0.475, true],
    [0.526, false],
    [0.474, false],
    [-0.5, false],
  ])("of 0.5 kg, within 5%%, takes %s to be %s", (answer, right) =>
    expect(isNear(answer, scene.balls[1].mass, MYSTERY.tolerance)).toBe(right),
  );
});

describe("reading an assignment", () => {
  test("gives back a sound one whole", () => {
    const sound = {
      version: 1,
      question: "<b>Why?</b>",
      locks: ["ball.1.size", "world"],
      mystery: MYSTERY,
      noise: NOISE,
    };
    expect(readAssignment(structuredClone(sound), scene)).toEqual(sound);
  });

  test.each([
    [{ version: 2 }, /newer version/],
    [{ question: "?".repeat(1001) }, /question/],
    [{ locks: ["colour"] }, /no such lock/],
    [{ locks: ["ball.2.mass"] }, /does not have/],
    [{ mystery: { ...MYSTERY, ball: 2 } }, /ball 3/],
    [{ noise: { ...NOISE, velocity: -1 } }, /noise\.velocity/],
  ])("names what is wrong (%#)", (fault, message) => {
    expect(() => readAssignment({ ...BLANK_ASSIGNMENT, ...fault }, scene)).toThrow(message);
  });
});
