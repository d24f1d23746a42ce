import { expect, test } from "vitest";
import { analyseKept } from "../../../src/analysis/measurements/fitting/analyse.ts";
import {
  addedWindows,
  massOfJoined,
  moveEdges,
  withChoicesOf,
} from "../../../src/analysis/measurements/edits.ts";
import { loneMassOf, withLoneMass } from "../../../src/analysis/measurements/lone-mass.ts";
import { keepRun, previewOf } from "../../../src/analysis/measurements/preview.ts";
import { proposePlan } from "../../../src/analysis/measurements/columns/propose-plan.ts";
import { readTables } from "../../../src/analysis/measurements/tables/read-tables.ts";
import { simulatedExample } from "../../../src/analysis/measurements/example.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { createRig } from "../../run/rig.ts";
import { carts, record } from "./experiments.ts";

const SMALL = { t: [0, 1, 2], bodies: [{ x: [0, null, 2] }] };

test.each([
  [{ t: [0, 1, 1] }, /measurement\.t.*each later than the last/],
  [{ t: Array.from({ length: 5001 }, (_, row) => row) }, /limit is 5,000/],
  [{ bodies: [] }, /one body or two/],
  [{ bodies: [{ x: [0, 1] }] }, /bodies\[0\].*one entry for each time/],
  [{ bodies: [{ x: [0, "far", 2] }] }, /x\[1\].*a number/],
  [{ masses: [1, 2] }, /masses.*one entry for each body/],
  [{ windows: [{ before: [0, 2], after: [1, 2] }] }, /windows\[0\].*in order/],
  [{ model: { start: 0, origins: [[0, 0]], xAxis: [1, 1] } }, /xAxis.*length 1/],
])("a damaged measurement is refused by name (%#)", (change, message) => {
  expect(() => loadScene({ measurement: { ...SMALL, ...change } })).toThrow(message);
});

test("a change to the measurement alone keeps the run, and any other recomputes it", () => {
  const rig = createRig();
  const { controller, store } = rig;
  const start = (more) => {
    const { scene, setup } = loadScene({ balls: [{ velocity: [1, 0] }], ...more });
    controller.start(scene, setup, 0);
    rig.settle();
    return store.getState();
  };
  const { run } = start({});
  expect(start({ measurement: SMALL })).toMatchObject({ run, scene: { measurement: SMALL } });
  expect(start({ measurement: simulatedExample(), restitution: 0.5 }).run).toBe(run + 1);
});

test("a record too long for a scene keeps its impact, and says what was left out", () => {
  const run = record(carts(0.5), { duration: 12, rate: 1000 });
  const read = { run, masses: null, notes: [] };
  const { measurement } = loadScene({ measurement: keepRun(read, "Long") }).scene;
  expect(measurement.notes[0]).toMatch(/^Of 12,001 rows, 2,\d+ were kept: those from 0.4/);
  expect(analyseKept(measurement).impacts[0].restitution.value).toBeCloseTo(0.5, 2);
  const { t, notes } = keepRun(read, "Long", [1, 11]);
  expect([t[0], t[1], t.length]).toEqual([1, 1.003, 3334]);
  expect(notes[0]).toContain("one in 3");
});

test("masses follow their bodies into another reading, and windows stay with their run", () => {
  const windows = [{ before: [0, 0.9], after: [1.1, 2] }];
  const present = { ...simulatedExample(), windows };
  const { masses, ...fresh } = simulatedExample();
  const [first, second] = fresh.bodies;
  const inMillimetres = ({ x }) => x.map((value) => value / 1000);
  const bodies = [
    { ...first, x: inMillimetres(second) },
    { ...second, x: inMillimetres(first) },
  ];
  expect(withChoicesOf(present, { ...fresh, bodies })).toMatchObject({
    masses: masses.toReversed(),
    windows,
  });
  const nextRun = withChoicesOf(present, { ...fresh, name: "Run 2" });
  expect([nextRun.masses, nextRun.windows]).toEqual([masses, undefined]);
});

test("a body keeps its mass when a second joins it, in whichever place", () => {
  const [own, other] = [SMALL.bodies[0], { x: [3, 2, 1] }];
  const alone = { ...SMALL, masses: [0.5] };
  expect(massOfJoined(alone, { ...SMALL, bodies: [own, other] })).toEqual([0.5, null]);
  expect(massOfJoined(alone, { ...SMALL, bodies: [other, own] })).toEqual([null, 0.5]);
  expect(massOfJoined(alone, { ...SMALL, bodies: [other, other] })).toBeUndefined();
});

test("a lone mass stays with its own data, through the scene and past another file", () => {
  const first = simulatedExample();
  const second = { ...first, bodies: first.bodies.map(() => first.bodies[0]) };
  const draft = withLoneMass(undefined, first, [0.5, null]);
  expect(loneMassOf(draft, second)).toEqual([]);
  const both = withLoneMass(draft, second, [null, 2]);
  const { measurement } = loadScene({ measurement: { ...first, masses: [0.5, 0.25] } }).scene;
  expect(loneMassOf(both, measurement)).toEqual([0.5, null]);
  expect(withLoneMass(draft, first, [null, null])).toBeUndefined();
  expect(loneMassOf([0.5, null], first)).toEqual([0.5, null]);
});

function preview(content, source) {
  const tables = readTables(content);
  return previewOf(tables, proposePlan(tables), { name: "trial.csv", content, ...source });
}

test("a preview gives metres and seconds, with a gap as null, or says why it cannot", () => {
  const table = "t (ms),x (cm),y (cm)\n0,7,1\n100,,1\n200,29,1\n300,57,1";
  const [{ measurement }] = preview(table).runs;
  expect(measurement).toMatchObject({ name: "trial", t: [0, 0.1, 0.2, 0.3] });
  expect(measurement.bodies[0].x).toEqual([0.07, null, 0.29, 0.57]);
  expect(preview(table, { part: [5, 6] }).problem).toMatch(/Fewer than two rows/);
  expect(preview("0;1\n1;2\n2;3")).toMatchObject({ runs: [], questions: [{ kind: "columns" }] });
});

test("a window's edges stop at their neighbours and at the ends of the record", () => {
  const t = Array.from({ length: 21 }, (_, row) => row / 2);
  const pair = addedWindows(t, []);
  expect(pair).toEqual({ before: [2, 4.5], after: [5.5, 8] });
  expect(moveEdges(t, pair, [1, 1], Infinity).before).toEqual([2, 5]);
  expect(moveEdges(t, pair, [0, 1], -100).before).toEqual([0, 2.5]);
  expect(moveEdges(t, pair, [3, 3], 1).after).toEqual([5.5, 8.5]);
  expect(moveEdges(t, pair, [2, 3], Infinity).after).toEqual([7.5, 10]);
});
