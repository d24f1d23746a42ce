import { cross3, isSolid, justAfter, toVec3 } from "../../../physics/index.ts";
import { roundToFigures } from "../../text/numbers.ts";
import { formatTick } from "../../text/quantities.ts";
import { cropTrace } from "./crop.ts";
import { boxKind, hasForces } from "../../scene/edits/scene-edits.ts";
import {
  energyScale,
  largestShown,
  ROUNDING,
  totalSeries,
  type ChartedRun,
  type Series,
  bodySeries,
  describeLeftOver,
  ERROR_COLOR,
  INERTIAL_COLOR,
  VISIBLE_ERROR,
  type Chart,
} from "./series.ts";
import { fixedThings } from "./momentum.ts";
import { extent, largestSize } from "../../run/trace.ts";
import { KINDS, listedBodies, spinOf, type ItemRef } from "../../scene/kinds/index.ts";

export type EnergyView = "bodies" | "ledger" | "error";

/** A run with this many times another's energy flattens the other's curves. */
export const DWARFING = 4;

export const KINETIC_COLOR = "#1f7fc4";
export const POTENTIAL_COLOR = "#8f7200";
export const STORED_COLOR = "#a3365f";
export const HEAT_COLOR = "#c85200";
const ROTATION_COLOR = "#24357f";

/** What an accelerating or turning frame adds to the energy ledger. */
function inertialEnergyLines(run: ChartedRun): Series[] {
  return [
    totalSeries(run, "inertialWork", "Inertial work", INERTIAL_COLOR),
    totalSeries(run, "turningGravity", "Gravity turning", "#a3365f"),
  ].filter((line) => largestShown(line) > ROUNDING * energyScale(run.recording));
}

/** The sum that the energy ledger checks, without a full stop. */
function energyBalance(run: ChartedRun, name: string): string {
  const terms = inertialEnergyLines(run).map(({ label }) => ` + ${label.toLowerCase()}`);
  const losses = lossLines(run).map(({ label }) => ` − ${label.toLowerCase()}`);
  return `${name} = start + work done${terms.join("")}${losses.join("")}`;
}

const jacobiName = ({ scene }: ChartedRun) => (isSolid(scene) ? "E − Ω·L" : "E − ΩL");

/** E − ΩL, where it is worth watching: in the lab, with a box spinning steadily on the spot. */
export function steadySpinLines(run: ChartedRun): Series[] {
  const { box, gravity, explosions } = run.scene;
  const onTheSpot = boxKind(box) === "driven" && box?.velocity.every((part) => part === 0);
  const held = fixedThings(run.scene).length > 1;
  const pushed = explosions.length > 0 || hasForces(run.scene) || held;
  // Gravity along the axis looks the same from the box at every moment.
  const steady = cross3(toVec3(gravity), spinOf(box ?? {})).every((part) => part === 0);
  if (!onTheSpot || pushed || !steady || run.recording.frame.reference.kind !== "lab") return [];
  return [aboveDatum(run, totalSeries(run, "jacobi", jacobiName(run), INERTIAL_COLOR))];
}

function hasGravity({ scene }: ChartedRun): boolean {
  return scene.gravity.some(Boolean);
}

/** Whether there is gravity and, among apparatus, whether anything rises or falls in it. */
export function changesHeight({ scene, recording }: ChartedRun): boolean {
  if (recording.datum.at !== "own lowest points") return scene.gravity.some(Boolean);
  const most = extent(recording.totals.potential)[1];
  return most - recording.datum.potential > DRIFT * energyScale(recording);
}

const hasSprings = ({ scene }: ChartedRun) => !!scene.joints?.some(({ kind }) => kind === "spring");

const stores = (run: ChartedRun) => hasSprings(run) || run.scene.bumper !== undefined;

function storedLine(run: ChartedRun): Series {
  return totalSeries(run, "stored", hasSprings(run) ? "Springs" : "Stored", STORED_COLOR);
}

function isVisible({ recording }: ChartedRun, channel: "heat" | "rotation"): boolean {
  return largestSize(recording.totals[channel]) > DRIFT * energyScale(recording);
}

/** The potential energy that is shown as zero. */
function zeroPotential({ recording }: ChartedRun): number {
  return recording.datum.potential;
}

/**
 * Without a floor each run finds its own lowest point, so runs that start alike would seem to start
 * with unlike energies. Those of the same masses and box take the first run's zero instead.
 */
export function withOneZero([first, ...others]: ChartedRun[]): ChartedRun[] {
  if (!first) return [];
  const apparatus = ({ scene }: ChartedRun) => {
    const masses = listedBodies(scene).map(([{ kind }, body]) => KINDS[kind].massOf(body));
    const loads = scene.blocks?.map(({ load }) => load?.mass);
    const gases = scene.gas.map(({ count, mass }) => [count, mass]);
    const fixtures = [scene.ramps, scene.joints?.map(({ atB, length }) => [atB, length])];
    return JSON.stringify([
      fixtures,
      scene.gravity,
      scene.box?.size,
      scene.box?.position,
      masses,
      loads,
      gases,
    ]);
  };
  const { datum } = first.recording;
  const shares = (run: ChartedRun) =>
    hasGravity(run) && run.recording.datum.at !== "floor" && apparatus(run) === apparatus(first);
  return [
    first,
    ...others.map((run) =>
      shares(run) ? { ...run, recording: { ...run.recording, datum } } : run,
    ),
  ];
}

export function peakEnergy(run: ChartedRun): number {
  return extent(run.recording.totals.energy)[1] - zeroPotential(run);
}

function aboveDatum(run: ChartedRun, series: Series): Series {
  return { ...series, zero: zeroPotential(run) };
}

/** The share of the energy by which a stepped run may wander. */
const DRIFT = 1e-6;
/** A change within this share of a line's size is beyond the digits of its legend. */
const STEADY = 1e-4;

/**
 * The energy of all the bodies. If it changes, it is only a Sum where something is left out of it:
 * the work of a force, a wall or the frame, or the ledger's own line for what is dissipated.
 */
function sumOf(run: ChartedRun, view: EnergyView): Series {
  const line = aboveDatum(run, totalSeries(run, "energy", "Total"));
  const [least, most] = extent(line.trace);
  const noise = DRIFT * energyScale(run.recording);
  const changes = most - least > Math.max(noise, STEADY * largestShown(line));
  const worked =
    largestSize(run.recording.totals.work) > noise || inertialEnergyLines(run).length > 0;
  // Heat is drawn beside it, and is no part of it.
  if (!run.pin && view === "bodies" && isVisible(run, "heat"))
    return { ...line, label: "Mechanical" };
  return !run.pin && changes && (worked || view === "ledger") ? { ...line, label: "Sum" } : line;
}

/** Whether a force, a moving wall or an explosion changes the energy visibly. */
function isWorkedOn({ recording }: ChartedRun): boolean {
  return largestSize(recording.totals.work) > VISIBLE_ERROR * energyScale(recording);
}

/** What is 100%: the energy at the start, or the run's largest if it starts with none. */
function wholeEnergy(run: ChartedRun): { joules: number; of: "start" | "peak" } {
  const start = run.recording.totals.energy[1] - zeroPotential(run);
  const peak = peakEnergy(run);
  return start > ROUNDING * peak ? { joules: start, of: "start" } : { joules: peak, of: "peak" };
}

/**
 * Whether the runs can be read together only as shares. Variants of one scene stay in joules,
 * because there the difference in energy is what the class is looking at.
 */
export function needsShares(runs: readonly ChartedRun[]): boolean {
  const moving = runs.filter((run) => peakEnergy(run) > 0);
  if (new Set(moving.map(({ scene }) => scene.title)).size < 2) return false;
  const spread = (sizes: number[]) => Math.max(...sizes) / Math.min(...sizes);
  const inJoules = spread(moving.map(peakEnergy));
  const inShares = spread(moving.map((run) => peakEnergy(run) / wholeEnergy(run).joules));
  return inJoules > DWARFING && inShares < inJoules;
}

function partsOf(run: ChartedRun, selected: readonly ItemRef[]): Series[] {
  const bodies = bodySeries(run, "kinetic", selected);
  const stored = stores(run) ? [storedLine(run)] : [];
  const heat = isVisible(run, "heat") ? [totalSeries(run, "heat", "Heat", HEAT_COLOR)] : [];
  // A lone ball or block has no line of its own, so its spin's share can be shown.
  const spins =
    bodies.length === 0 &&
    run.scene.dice.length === 0 &&
    run.recording.bodyCount === 1 &&
    isVisible(run, "rotation");
  const spin = spins ? [totalSeries(run, "rotation", "Spin K", ROTATION_COLOR)] : [];
  if (!changesHeight(run) && stored.length === 0) return [...bodies, ...spin, ...heat];
  // Several swinging bodies would bury the exchange between K and U. The energy bar has each one.
  const buried =
    run.recording.datum.at === "own lowest points" && changesHeight(run) && bodies.length > 2;
  const ownEnergies = (buried ? [] : bodies).map((body) => ({ ...body, label: `${body.label} K` }));
  if (!changesHeight(run) && bodies.length > 0) return [...stored, ...heat, ...ownEnergies];
  const kineticColor = stored.length > 0 ? ROTATION_COLOR : "#a3365f";
  const potential = aboveDatum(run, totalSeries(run, "potential", "Potential", POTENTIAL_COLOR));
  return [
    totalSeries(run, "kinetic", "Kinetic", ownEnergies.length > 0 ? kineticColor : KINETIC_COLOR),
    ...spin,
    ...(changesHeight(run) ? [potential] : []),
    ...stored,
    ...heat,
    ...ownEnergies,
  ];
}

/** What is dissipated, in two parts if lasting friction or damping makes some of it. */
function lossLines(run: ChartedRun): Series[] {
  if (!isVisible(run, "heat")) return [totalSeries(run, "dissipated", "Dissipated", HEAT_COLOR)];
  return [
    totalSeries(run, "heat", "Heat", HEAT_COLOR),
    totalSeries(run, "impactLoss", "Lost in impacts", "#5f6b7c"),
  ];
}

function ledgerOf(run: ChartedRun): Series[] {
  const scale = energyScale(run.recording);
  const entries = [
    totalSeries(run, "translation", "Translation", KINETIC_COLOR),
    totalSeries(run, "rotation", "Rotation", ROTATION_COLOR),
    aboveDatum(run, totalSeries(run, "potential", "Potential", POTENTIAL_COLOR)),
    storedLine(run),
    totalSeries(run, "work", "Work done", "#007a5a"),
    ...inertialEnergyLines(run),
    ...lossLines(run),
  ].filter((entry) => largestShown(entry) > ROUNDING * scale);
  const error = totalSeries(run, "energyError", "Error", ERROR_COLOR);
  return largestShown(error) > VISIBLE_ERROR * scale ? [...entries, error] : entries;
}

function linesOf(run: ChartedRun, selected: readonly ItemRef[], view: EnergyView): Series[] {
  if (view === "error") return [totalSeries(run, "energyError", "This run")];
  const total = sumOf(run, view);
  if (view === "ledger")
    return run.pin ? [total] : [total, ...steadySpinLines(run), ...ledgerOf(run)];
  const parts = (of: readonly ItemRef[]) =>
    partsOf(run, of).map((line) => ({ ...line, part: true }));
  if (!run.pin) return [total, ...steadySpinLines(run), ...parts(selected)];
  return run.pin.showBodies ? [total, ...parts([])] : [total];
}

/** As shares of the run's length and of its energy. */
const [EARLY, LITTLE] = [0.1, 0.2];

/**
 * The joules that joined bodies go on swinging with, if an early hit has left too little to be seen
 * beside what came before it.
 */
function littleLeft(run: ChartedRun): number | null {
  const { impacts, totals, duration } = run.recording;
  if (!run.scene.joints || !(impacts[0] < EARLY * duration) || isVisible(run, "heat")) return null;
  const after = cropTrace(totals.energy, [justAfter(justAfter(impacts[0])), duration]);
  const left = extent(after)[1] - zeroPotential(run);
  return left > DRIFT * peakEnergy(run) && left < LITTLE * peakEnergy(run) ? left : null;
}

const DATUMS = {
  floor: "the floor",
  "lowest point": "the run’s lowest point",
  "own lowest points": "each body’s lowest point",
};

function noteOn(runs: readonly ChartedRun[], view: EnergyView, asShare: boolean): string {
  const present = runs.find(({ pin }) => !pin);
  const sentences: string[] = [];
  if (present && view === "ledger") {
    const error = describeLeftOver(largestSize(present.recording.totals.energyError));
    sentences.push(`${energyBalance(present, sumOf(present, view).label)}. ${error} J.`);
  }
  if (view === "error") sentences.push("Energy gained or lost with no cause.");
  if (present && view !== "error" && steadySpinLines(present).length > 0) {
    sentences.push(
      `E changes, but ${jacobiName(present)} (L about the box’s centre) only by what is dissipated.`,
    );
  } else if (present && view === "bodies" && isWorkedOn(present)) {
    sentences.push("Work is done on the bodies: see the ledger.");
  }
  if (present && view !== "error" && hasForces(present.scene) && isWorkedOn(present)) {
    sentences.push("Every force formula, even a spring, counts as work here.");
  }
  if (present && view === "bodies" && changesHeight(present)) {
    const { at } = present.recording.datum;
    const free = present.scene.box?.mass !== undefined && at === "lowest point";
    sentences.push(
      `Height is measured from ${DATUMS[at]}${free ? "; the box’s from its own" : ""}.`,
    );
  }
  for (const run of asShare ? runs : []) {
    const { joules, of } = wholeEnergy(run);
    const name = run.pin ? `“${run.pin.name}”` : "This run";
    if (of === "peak" && joules > 0) sentences.push(`${name} starts at 0 J, so 100% is its peak.`);
  }
  return sentences.filter(Boolean).join(" ");
}

export function energyChart(
  runs: readonly ChartedRun[],
  selected: readonly ItemRef[],
  view: EnergyView,
  asShare: boolean,
  zoomed = false,
): Chart {
  const allKinetic = runs.every(
    (run) => !changesHeight(run) && !stores(run) && !isVisible(run, "heat"),
  );
  const kind = allKinetic ? "Kinetic energy" : "Energy";
  const title = view === "bodies" ? kind : `Energy ${view}`;
  const allFromStart = runs.every((run) => wholeEnergy(run).of === "start");
  const share = allFromStart ? "% of start" : "%";
  const chart: Chart = {
    title,
    unit: asShare ? share : "J",
    series: [],
    noise: 0,
    showsErrors: view === "error",
    note: noteOn(runs, view, asShare),
  };
  for (const run of runs) {
    const { joules } = wholeEnergy(run);
    const factor = asShare && joules > 0 ? 100 / joules : 1;
    chart.series.push(...linesOf(run, selected, view).map((line) => ({ ...line, factor })));
    chart.noise = Math.max(chart.noise, ROUNDING * energyScale(run.recording) * factor);
  }
  const left = runs.length === 1 && view === "bodies" && !asShare && !zoomed && littleLeft(runs[0]);
  if (!left) return chart;
  const before = formatTick(roundToFigures(peakEnergy(runs[0]), 3));
  return {
    ...chart,
    ceiling: 1.2 * left,
    note: `The ${before} J before the hit is off the top of the chart.`,
  };
}
