import { describe, expect, test, vi } from "vitest";
import { keepStudying } from "../../../src/features/compare/studies.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { DEFAULT_COMPARISON } from "../../../src/run/comparison.ts";
import { timeTable } from "../../../src/features/accessibility/tables/time-table.ts";
import { componentChart } from "../../../src/analysis/charts/motion.ts";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { timeAxis } from "../../../src/analysis/charts/time-window.ts";
import { valueAt } from "../../../src/run/trace.ts";
import { ALL_VISIBLE } from "../../../src/analysis/visibility/policy.ts";
import { readBody } from "../../../src/analysis/visibility/readings.ts";
import { gas } from "../../run/rig.ts";
import { inspected, seen, storeOf } from "./rig.ts";

const NOISE = { position: 0.01, velocity: 0.02, angle: 0.01, seed: 7, shared: true };
const SECOND = { kind: "ball", index: 1 };

// No number here is round, so that one cannot be taken for another by chance.
const [m1, m2, u, e] = [1.37, 0.613, 1.19, 0.71];
const carts = (more) => ({
  version: 1,
  duration: 2,
  track: true,
  restitution: e,
  balls: [
    { position: [-1, 0], velocity: [u, 0], mass: m1, radius: 0.125 },
    { position: [0, 0], mass: m2, radius: 0.125 },
  ],
  ...more,
});
const v1 = ((m1 - e * m2) * u) / (m1 + m2);
const v2 = ((1 + e) * m1 * u) / (m1 + m2);
const lost = (m1 * m2 * (1 - e * e) * u * u) / (2 * (m1 + m2));
const [p1, p2, k1, k2] = [m1 * v1, m2 * v2, (m1 * v1 * v1) / 2, (m2 * v2 * v2) / 2];

/** The scene is the document, and the stage draws the world. All else is searched. */
const DRAWN = new Set(["scene", "setup", "world"]);

/** The names of the secrets that lie anywhere in a value, in any field that it has or may gain. */
function secretsIn(value, secrets, found = new Set()) {
  if (typeof value === "number") {
    for (const [name, secret] of Object.entries(secrets)) {
      if (Math.abs(Math.abs(value) / secret - 1) < 1e-7) found.add(name);
    }
  } else if (typeof value === "object" && value !== null) {
    for (const key of Object.keys(value))
      if (!DRAWN.has(key)) secretsIn(value[key], secrets, found);
  }
  return found;
}

describe.each([
  ["an instant impact", {}],
  ["a bumper's touch", { bumper: { stiffness: 400 }, restitution: 1 }],
])("with %s, the store holds", (_, more) => {
  const soft = "bumper" in more;
  const exactly = seen(carts(more), 1.5, ALL_VISIBLE);
  const [first, second] = [0, 1].map((index) => readBody(exactly, { kind: "ball", index }));
  const after = soft
    ? { p2: second.px, k2: second.kinetic, peak: exactly.recorded.recording.touches[0].peak }
    : { p2, k2, lost, k: k1 + k2 };
  const motions = soft ? { v1: first.vx, v2: second.vx } : { v1, v2, p1, k1 };

  test.each([
    ["nothing that follows from a hidden mass", { hiddenBall: 1 }, { ...after, mass: m1 + m2 }],
    ["no exact result under noise", { noise: NOISE }, { ...after, ...motions }],
  ])("%s", (_name, policy, secrets) => {
    expect(secretsIn(exactly, secrets)).toEqual(new Set(Object.keys(secrets)));
    expect(secretsIn(seen(carts(more), 1.5, policy), secrets)).toEqual(new Set());
  });

  test("no outcome during a prediction", () => {
    const lab = seen(carts(more), 0, { concealed: true });
    const meeting = 0.75 / u;
    expect(secretsIn(lab, { ...after, ...motions, meeting })).toEqual(new Set());
  });
});

test("results that come while they are hidden are shown once they are revealed", () => {
  const store = storeOf(carts(), 0);
  const { recorded, pins } = store.getState();
  const later = { ...recorded, run: 2 };
  store.setState({ concealed: true });
  store.setState({ recorded: later });
  expect(store.getState().recorded).toBe(null);
  store.setState({ concealed: false });
  expect(store.getState().recorded).toBe(later);
  expect(store.getState().pins).toBe(pins);
});

test("a change of something else gives views the same results, so that none draws again", () => {
  const store = storeOf(carts(), 1);
  store.setState({ noise: NOISE, hiddenBall: 1 });
  const before = store.getState();
  store.setState({ tab: "World" });
  for (const name of ["present", "recorded", "pins", "compared"]) {
    expect(store.getState()[name]).toBe(before[name]);
  }
});

describe("under noise", () => {
  test("a chart, the table of bodies and the totals give one reading for one instant", () => {
    const lab = seen(carts(), 1, { noise: NOISE });
    const [total, , second] = momentumChart([lab.recorded], [], "x", "bodies").series;
    expect(valueAt(second.trace, 1)).toBeCloseTo(readBody(lab, SECOND).px, 12);
    expect(valueAt(total.trace, 1)).toBeCloseTo(lab.present.totals.px, 12);
    expect(total.measure).toBeUndefined();
  });

  test("the velocity table's Before and After rows are the inspector's readings", () => {
    const lab = seen(carts(), 2, { noise: NOISE, hiddenBall: 1 });
    const chart = componentChart([lab.recorded], SECOND, "vx");
    const frame = { xAxis: timeAxis(null, 2), format: (_, value) => String(value) };
    const { rows } = timeTable(chart, frame, lab.recorded.recording, 2);
    const [before, after] = ["Before", "After"].map((side) =>
      rows
        .find((row) => row[3].startsWith(side))
        .slice(1, 3)
        .map(Number),
    );
    const bodies = inspected(lab).bodies.toSorted((a, b) => a.id - b.id);
    expect(before).toEqual(bodies.map((body) => expect.closeTo(body.before.vx, 6)));
    expect(after).toEqual(bodies.map((body) => expect.closeTo(body.after.vx, 6)));
    // Four standard deviations.
    expect(Math.abs(before[0] - u)).toBeLessThan(0.08);
    expect(Math.abs(after[1] - v2)).toBeLessThan(0.08);
  });

  test("the two sides of an impact have errors of their own, which do not cancel", () => {
    const { impact, bodies } = inspected(seen(carts(), 0, { noise: NOISE }));
    const lab = seen(carts(), impact.t, { noise: NOISE });
    expect(readBody(lab, SECOND).vx).toBeCloseTo(bodies.find(({ id }) => id === 1).before.vx, 12);
  });

  test("a gas's energy scatters by σ √(2 m K), as the sum of its balls' readings would", () => {
    const { totals } = seen(gas(100, { duration: 0.2 }), 0, { noise: NOISE }).recorded.recording;
    const [exact, ...readings] = totals.kinetic.filter((_, at) => at % 2 === 1);
    const squares = readings.reduce((sum, reading) => sum + (reading - exact) ** 2, 0);
    const expected = NOISE.velocity * Math.sqrt(2 * exact);
    // Four standard errors of 100 draws are 28%.
    expect(Math.abs(Math.sqrt(squares / readings.length) / expected - 1)).toBeLessThan(0.28);
  });
});

test("the gap to a twin is withheld under noise, and comes back without it", () => {
  const store = storeOf(carts(), 1);
  const separation = { trace: [0, 1e-9, 2, 3e-9], bodySize: 0.125, complete: true, stopped: null };
  const twinPairs = [{ pinId: null, separation, error: null }];
  store.setState({ compared: { ...store.getState().compared, twinPairs }, noise: NOISE });
  expect(store.getState().compared.twinPairs).toEqual([
    { pinId: null, separation: null, error: expect.stringContaining("noise") },
  ]);
  store.setState({ noise: null });
  expect(store.getState().compared.twinPairs).toBe(twinPairs);
});

test("a sweep's readings keep their errors while they stand in for an edited scene's", () => {
  vi.useFakeTimers();
  const store = storeOf(carts(), 1);
  const { compared } = store.getState();
  store.setState({ comparison: { ...DEFAULT_COMPARISON, mode: "sweep" }, referenceFrame: LAB });
  keepStudying(store);
  store.setState({ compared, noise: NOISE });
  const { sweepRuns } = store.getState().compared;
  store.setState(({ scene }) => ({ scene: { ...scene, restitution: 0.5 } }));
  vi.useRealTimers();
  expect(store.getState().compared).toMatchObject({ stale: true, sweepRuns });
});
