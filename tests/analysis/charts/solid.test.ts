import { expect, test } from "vitest";
import "../../../physics/space.ts";
import { chartsOnShow, isOffered } from "../../../src/analysis/charts/column.ts";
import { CHART_IDS, CHARTS } from "../../../src/analysis/charts/definitions.ts";
import { withOneZero } from "../../../src/analysis/charts/energy.ts";
import { extremesOf, shownAt } from "../../../src/analysis/charts/series.ts";
import { record } from "../../run/rig.ts";
import { inputOf } from "../../scene/play.ts";

const BALL = { kind: "ball", index: 0 };
const close = (values) => values.map((value) => expect.closeTo(value, 6));

/** A ball of 2 kg with I = 0.2, which falls along z at 4 m/s². */
const FALLING = {
  version: 2,
  dimensions: 3,
  duration: 1,
  gravity: [0, 0, -4],
  balls: [{ mass: 2, radius: 0.5, position: [1, 2, 3], velocity: [3, 0, 8], spin: [5, 10, 15] }],
};

const chartOf = (id, ...runs) =>
  CHARTS[id].make({ runs, selected: [], body: BALL, turning: BALL, pivot: [7, 7], radians: true });

const valuesAt = ({ series }, t) =>
  Object.fromEntries(series.map((line) => [line.label, shownAt(line, t)]));

test.each([
  ["position", ["x", "y", "z"], [4, 2, 9]],
  ["velocity", ["vx", "vy", "vz"], [3, 0, 4]],
  ["spin", ["ωx", "ωy", "ωz"], [5, 10, 15]],
  ["speed", ["Ball 1"], [5]],
  ["z", ["Ball 1"], [9]],
  ["vz", ["Ball 1"], [4]],
  ["zMomentum", ["Total"], [8]],
  ["zLedger", ["Total", "Gravity"], [8, -8]],
  // m r × v + I ω about the origin, whatever the pivot of an earlier scene.
  ["angularMomentum", ["Lx", "Ly", "Lz"], [17, 24, -9]],
  ["angularLedgerX", ["Total", "Gravity"], [17, -16]],
  ["angularLedgerY", ["Total", "Gravity"], [24, 20]],
  ["angularLedger", ["Total"], [-9]],
])("the chart %s of a falling ball reads %j = %j", (id, labels, values) => {
  const read = valuesAt(chartOf(id, record(FALLING)), 1);
  expect([Object.keys(read), Object.values(read)]).toEqual([labels, close(values)]);
});

test("about its own axes, a symmetric top's spin precesses at (C − A) / A of its axial part", () => {
  // A = 5/12 and C = 8/12 kg·m², so the rate is 0.6 × 5 rad/s.
  const blocks = [{ size: [2, 2, 1], spin: [1, 0, 5] }];
  const runs = [record({ version: 2, dimensions: 3, duration: 1, blocks })];
  const chart = CHARTS.ownSpin.make({ runs, turning: { kind: "block", index: 0 }, radians: true });
  expect(Object.values(valuesAt(chart, 1))).toEqual(close([Math.cos(3), Math.sin(3), 5]));
});

test("a pinned die with another load keeps its own zero of energy", () => {
  const loaded = inputOf("weighted-die");
  const withLoad = (mass) =>
    record({ ...loaded, blocks: [{ ...loaded.blocks[0], load: { mass, position: [0, 0, 0] } }] });
  const pin = { name: "Light", style: 0 };
  const { series } = chartOf("energy", ...withOneZero([withLoad(2), { ...withLoad(0.5), pin }]));
  expect(
    shownAt(
      series.find((line) => line.pin),
      loaded.duration,
    ),
  ).toBeCloseTo(0, 3);
});

test("E − Ω·L is drawn level while gravity lies along the box's axis, and otherwise not at all", () => {
  const line = (changes) =>
    chartOf("energy", record({ ...inputOf("real-die"), duration: 2, ...changes })).series.find(
      ({ label }) => label === "E − Ω·L",
    );
  const [least, most] = extremesOf(line());
  expect(most - least).toBeLessThan(1e-6);
  expect(line({ gravity: [0, -9.81, 1] })).toBeUndefined();
});

test("a run in the plane can be pinned under every chart of space", () => {
  const pin = { name: "Flat", style: 0, showBodies: true };
  const flat = {
    ...record({ duration: 1, balls: [{ velocity: [1, 0], position: [0, -2] }] }),
    pin,
  };
  const solid = record(FALLING);
  for (const id of CHART_IDS.filter((one) => CHARTS[one].only !== 2)) {
    expect(
      chartOf(id, solid, flat).series.every((line) => Number.isFinite(shownAt(line, 0.5))),
      id,
    ).toBe(true);
  }
  const pinned = chartOf("angularMomentum", solid, flat).series.filter((line) => line.pin);
  expect(pinned.map((line) => shownAt(line, 1))).toEqual(close([0, 0, 2]));
});

test("a chart of the other number of dimensions gives way to one that is offered", () => {
  const now = { plane: true, turning: true, bumpers: false, joints: false, loads: true };
  expect(chartsOnShow(["zMomentum", "angle", "vz"], now)).toEqual([
    "xMomentum",
    "angle",
    "impacts",
  ]);
  const solid = { ...now, dimensions: 3 };
  expect(chartsOnShow(["zMomentum", "angle", "vz"], solid)).toEqual([
    "zMomentum",
    "position",
    "vz",
  ]);
  expect(CHART_IDS.filter((id) => !isOffered(id, solid))).toEqual(["force", "tension", "angle"]);
});
