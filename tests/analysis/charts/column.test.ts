import { expect, test } from "vitest";
import {
  chartsOnShow,
  forAnotherScene,
  isCramped,
  OPENING_CHARTS,
  withAnother,
  withChart,
} from "../../../src/analysis/charts/column.ts";
import { CHART_IDS, CHARTS } from "../../../src/analysis/charts/definitions.ts";
import { energyChart } from "../../../src/analysis/charts/energy.ts";
import { forceChart } from "../../../src/analysis/charts/force.ts";
import { legendOf, widthOf, withoutCurves } from "../../../src/analysis/charts/legend.ts";
import { motionChart } from "../../../src/analysis/charts/motion.ts";
import { totalsOf } from "../../../src/analysis/charts/totals.ts";
import { readSession } from "../../../src/features/share/read-session.ts";
import { headOn, record } from "../../run/rig.ts";

const PLAIN = { plane: true, bumpers: false, turning: false, massHidden: false, cramped: false };
const USUAL = OPENING_CHARTS.column;
const pinned = (run) => ({ ...run, pin: { name: "Pin", style: 0, showBodies: false } });
const read = (chart, time) =>
  legendOf(chart).map((entry) => `${entry.label} ${entry.read(time)?.digits}`);

test.each([
  [{}, ["xMomentum", "energy", "impacts"]],
  [{ bumpers: true }, ["xMomentum", "energy", "force"]],
  [{ cramped: true }, ["xMomentum", "energy", null]],
  [{ cramped: true, bumpers: true }, ["xMomentum", null, "force"]],
  [{ massHidden: true }, ["vx", "vy", null]],
  [{ massHidden: true, plane: false }, ["vx", null, null]],
])("the usual charts suit %j", (change, ids) => {
  expect(chartsOnShow(USUAL, { ...PLAIN, ...change })).toEqual(ids);
});

test.each([
  ["while presenting", true, 1],
  ["among five runs", false, 5],
])("the impact chart gives up its place %s, unless it is enlarged", (_, presenting, runs) => {
  const shown = (charts) =>
    chartsOnShow(charts.column, { ...PLAIN, cramped: isCramped({ charts, presenting }, runs) });
  expect(shown(OPENING_CHARTS)).not.toContain("impacts");
  // As a link of the first release holds it.
  const { charts } = readSession({ scene: headOn(), charts: { enlarged: "Impact chart" } });
  expect(shown(charts)).toContain(charts.enlarged);
});

test("no choice of chart shows more than motion while a mass is hidden", () => {
  const now = { ...PLAIN, bumpers: true, turning: true, massHidden: true };
  for (const id of CHART_IDS) {
    for (const column of [
      [id, id, id],
      ["none", "none", id],
      withAnother([id, "none", "none"], now),
    ]) {
      const shown = chartsOnShow(column, now).filter(Boolean);
      expect(shown.length).toBeGreaterThan(0);
      expect(
        shown.filter((one) => !/^(v?[xy]|speed|height|position|velocity|angle|spin)$/.test(one)),
      ).toEqual([]);
    }
  }
});

test("choosing a chart that is on show swaps the two, and a hidden one can be added again", () => {
  const swapped = withChart(USUAL, chartsOnShow(USUAL, PLAIN), 0, "energy");
  expect(chartsOnShow(swapped, PLAIN)).toEqual(["energy", "xMomentum", "impacts"]);
  expect(chartsOnShow(withAnother(swapped.with(1, "none"), PLAIN), PLAIN)).toEqual([
    "energy",
    "xMomentum",
    "impacts",
  ]);
});

test("another scene keeps the quantities, but not one body's charts or the hidden curves", () => {
  const choices = { ...OPENING_CHARTS, column: ["vx", "usual", "none"], hidden: ["vx: Ball 1"] };
  expect(forAnotherScene(choices)).toEqual({ ...choices, hidden: [] });
  expect(forAnotherScene({ ...choices, column: ["spin", "usual", "usual"] }).column).toEqual(USUAL);
});

test.each([
  [{ momentumPart: "y", enlarged: "Momentum chart" }, ["yMomentum", "usual", "usual"], "yMomentum"],
  [
    {
      momentumPart: "angular",
      momentumView: "ledger",
      energyView: "error",
      enlarged: "Energy chart",
    },
    ["angularLedger", "energyError", "usual"],
    "energyError",
  ],
  [{ motion: "angle", enlarged: "Spin chart" }, ["angle", "spin", "none"], "spin"],
  [{ enlarged: "Force chart" }, USUAL, "force"],
])("a link's switches %j open the same charts", (charts, column, enlarged) => {
  expect(readSession({ scene: headOn(), charts }).charts).toMatchObject({
    column,
    enlarged,
  });
});

test("the legend reads every run at one instant, and loses only what is switched off", () => {
  const runs = [record(headOn()), pinned(record(headOn({ restitution: 0 })))];
  const chart = energyChart(runs, [], "bodies", false);
  // 1.5 kg at 1 m/s leaves 0.5 kg at 1.5 m/s, or both at 0.75 m/s.
  expect(read(chart, 1)).toEqual(["Total 0.75", "Ball 1 0.19", "Ball 2 0.56", "Pin 0.56"]);
  expect(read(totalsOf(chart), 1)).toEqual(["Total 0.75", "Pin 0.56"]);
  const left = withoutCurves(chart, ["Ball 1", "pin 0 total"]);
  expect(read(left, 1)).toEqual(["Total 0.75", "Ball 2 0.56"]);
});

test("a legend has room for every value of a run", () => {
  const balls = [{ position: [-1, 0], velocity: [30, 0], mass: 1.5 }, { mass: 0.5 }];
  const run = record(headOn({ balls, box: { size: [4, 1] }, restitution: 0.8, duration: 1 }));
  for (const id of ["xMomentum", "energy", "vx", "x"]) {
    const chart = CHARTS[id].make({ runs: [run], selected: [], pivot: [0, 0] });
    for (const { room, read: at } of legendOf(chart)) {
      const lengths = Array.from({ length: 500 }, (_, k) => widthOf(at(k / 500).digits));
      expect(Math.max(...lengths)).toBeLessThanOrEqual(room);
    }
  }
});

test("a bumper pushes only while it touches, by the run's own clock", () => {
  const chart = forceChart([record(headOn({ bumper: { stiffness: 600 } }))], 0);
  // F = 15 N × sin(40 t), from 0.75 s.
  const forces = [0.7, 0.75 + Math.PI / 240, 0.9].map((time) => read(chart, time)[1]);
  expect(forces).toEqual(["On ball 2 0.0", "On ball 2 7.5", "On ball 2 0.0"]);
});

test("half a turn a second is 180 °/s, or π rad/s", () => {
  const runs = [record({ version: 1, duration: 1, dice: [{ spin: Math.PI }] })];
  const [degrees, radians] = [false, true].map((inRadians) =>
    motionChart(runs, { kind: "die", index: 0 }, "spin", inRadians),
  );
  expect([degrees.unit, ...read(degrees, 0.5)]).toEqual(["°/s", "ω 180"]);
  expect([radians.unit, ...read(radians, 0.5)]).toEqual(["rad/s", "ω 3.14"]);
});
