import { isSolid, type Vector } from "../../../physics/index.ts";
import { angularMomentumAbout } from "../../frames/frame.ts";
import type { Recording } from "../../run/recording.ts";
import { largestSize, traceAbout } from "../../run/trace.ts";
import { INNER_KINDS, listedBodies, type ItemRef } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import { capitalised, inWords } from "../../text/words.ts";
import {
  AXIS_COLORS,
  INERTIAL_COLOR,
  bodySeries,
  describeLeftOver,
  energyScale,
  ERROR_COLOR,
  largestShown,
  pinColor,
  ROUNDING,
  totalSeries,
  VISIBLE_ERROR,
  type Chart,
  type ChartedRun,
  type Series,
} from "./series.ts";

/** In space, "angular" is the z part. */
export type MomentumPart = "x" | "y" | "z" | "angularX" | "angularY" | "angular";
export type MomentumView = "bodies" | "ledger";

export function isSolidPart(part: MomentumPart): part is "z" | "angularX" | "angularY" {
  return part === "z" || part === "angularX" || part === "angularY";
}

const isAngular = (part: MomentumPart) => part.startsWith("angular");

const ANGULAR_PARTS = ["angularX", "angularY", "angular"] as const;
const AXES = { x: "x", y: "y", z: "z", angularX: "x", angularY: "y", angular: "z" };

function channelOf<Entry extends "Momentum" | "Error" | "Walls" | "Gravity" | "Forces">(
  part: MomentumPart,
  entry: Entry,
) {
  if (part === "angularX") return `angular${entry}X` as const;
  return part === "angularY" ? (`angular${entry}Y` as const) : (`${part}${entry}` as const);
}

/** The momentum of all the mass moving together with all the energy, which no total exceeds. */
function momentumScale(recording: Recording, part: MomentumPart, pivot: Vector): number {
  const linear = Math.sqrt(2 * recording.mass * energyScale(recording));
  return isAngular(part) ? linear * (recording.size + Math.hypot(...pivot)) : linear;
}

function isOffOrigin(part: MomentumPart, [x, y]: Vector): boolean {
  return part === "angular" && (x !== 0 || y !== 0);
}

/** One part's lines. About a point, each angular line is made from its own three parts. */
function linesAbout(
  pivot: Vector,
  part: MomentumPart,
  make: (part: MomentumPart) => Series[],
): Series[] {
  if (!isOffOrigin(part, pivot)) return make(part);
  const [xs, ys] = [make("x"), make("y")];
  return make("angular").map((line, i): Series => {
    const trace = traceAbout(pivot, line.trace, xs[i].trace, ys[i].trace);
    const [ofL, ofX, ofY] = [line.measure, xs[i].measure, ys[i].measure];
    if (!ofL || !ofX || !ofY) return { ...line, trace };
    const measure: Series["measure"] = (...now) =>
      angularMomentumAbout(pivot, {
        angularMomentum: ofL(...now),
        px: ofX(...now),
        py: ofY(...now),
      });
    return { ...line, trace, measure };
  });
}

/** What can push on the bodies from outside the totals. */
export function fixedThings(scene: Scene): string[] {
  const anchored = scene.joints?.some(({ b }) => b === undefined);
  const things = {
    walls: scene.box && scene.box.mass === undefined,
    ramps: scene.ramps?.length,
    "fixed bodies": listedBodies(scene, INNER_KINDS).some(
      ([, body]) => "fixed" in body && body.fixed,
    ),
    anchors: anchored,
    "the table": scene.table?.friction,
  };
  return Object.entries(things).flatMap(([name, present]) => (present ? name : []));
}

function ledger(run: ChartedRun, part: MomentumPart, pivot: Vector) {
  const scale = momentumScale(run.recording, part, pivot);
  const outside = fixedThings(run.scene);
  const fixed = outside.length > 1 ? "Fixed things" : capitalised(outside[0] ?? "walls");
  const [error, ...entries] = linesAbout(pivot, part, (of) => [
    totalSeries(run, channelOf(of, "Error"), "Error", ERROR_COLOR),
    totalSeries(run, channelOf(of, "Walls"), fixed, "#0072b2"),
    totalSeries(run, channelOf(of, "Gravity"), "Gravity", "#007a5a"),
    totalSeries(run, channelOf(of, "Forces"), "Forces", "#c85200"),
    ...(isSolidPart(of) ? [] : [totalSeries(run, `${of}Inertial`, "Inertial", INERTIAL_COLOR)]),
  ]);
  const causes = entries.filter((cause) => largestShown(cause) > ROUNDING * scale);
  const leftOver = largestSize(error.trace);

  let why = "Only these outside impulses change the total.";
  if (causes.length === 0) why = "No impulse from outside, so the total holds.";
  if (causes[0]?.label === fixed) {
    const act = fixed === "The table" ? "rubs" : outside.includes("anchors") ? "act" : "push";
    why = `${capitalised(inWords(outside) || "walls")} ${act} from outside, changing the total.`;
  }
  if (causes.at(-1)?.label === "Inertial")
    why = "This frame’s own motion adds an inertial impulse.";
  return {
    lines: leftOver > VISIBLE_ERROR * scale ? [...causes, error] : causes,
    note: `${why} ${describeLeftOver(leftOver)}.`,
  };
}

/** The three parts of the total. */
function angularParts(run: ChartedRun): Series[] {
  return ANGULAR_PARTS.map((part, axis) => {
    const color = run.pin ? pinColor(run.pin) : AXIS_COLORS[axis];
    return totalSeries(run, channelOf(part, "Momentum"), `L${AXES[part]}`, color);
  });
}

export function momentumChart(
  runs: readonly ChartedRun[],
  selected: readonly ItemRef[],
  part: MomentumPart,
  view: MomentumView,
  about: Vector = [0, 0],
): Chart {
  const solid = runs.some(({ scene }) => isSolid(scene));
  const pivot: Vector = solid ? [0, 0] : about;
  const unit = isAngular(part) ? "kg·m²/s" : "kg·m/s";
  const scale = Math.max(0, ...runs.map(({ recording }) => momentumScale(recording, part, pivot)));
  const kind = view === "ledger" ? " ledger" : "";
  const axis = part === "angular" && !(solid && kind) ? "" : `, ${AXES[part]}`;
  const title = `${isAngular(part) ? "Angular momentum" : "Momentum"}${kind}${axis}`;
  const chart: Chart = { title, unit, series: [], noise: ROUNDING * scale };
  if (solid && part === "angular" && view === "bodies") {
    return { ...chart, series: runs.flatMap(angularParts), note: "The total, about the origin." };
  }
  for (const run of runs) {
    const lines = (make: (part: MomentumPart) => Series[]) => linesAbout(pivot, part, make);
    chart.series.push(...lines((of) => [totalSeries(run, channelOf(of, "Momentum"), "Total")]));
    if (view === "bodies" && (!run.pin || run.pin.showBodies)) {
      chart.series.push(
        ...lines((of) => bodySeries(run, channelOf(of, "Momentum"), run.pin ? [] : selected)),
      );
    }
    if (view === "ledger" && !run.pin) {
      const books = ledger(run, part, pivot);
      chart.series.push(...books.lines);
      chart.note = books.note;
    }
  }
  if (isOffOrigin(part, pivot) && runs.some(({ recording }) => recording.thinned)) {
    chart.note = `${chart.note ?? ""} So long a run is only approximate about this point.`.trim();
  }
  return chart;
}
