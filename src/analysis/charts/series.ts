import {
  isInner,
  sameBody,
  bodyLabel,
  bodyColor,
  type BodyRef,
  type ItemRef,
  listedItems,
} from "../../scene/kinds/index.ts";
import type { Impact, Setup, Roster } from "../../../physics/index.ts";
import { measuredPoints } from "../measurements/measured-points.ts";
import type { Measured } from "../measurements/measured-trace.ts";
import {
  BODY_CHANNELS,
  measureAtPlayhead,
  readLoaded,
  type BodyChannel,
  type TotalChannel,
} from "../../run/channels.ts";
import { PIN_STYLES, type Pin } from "../../run/pins.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { BodyRecord, Recording } from "../../run/recording.ts";
import { extent, largestSize, valueAt, type Trace } from "../../run/trace.ts";
import type { Scene } from "../../scene/scene.ts";
import { formatSize } from "../../text/quantities.ts";

/** A run as the charts see it: the present one, or a pinned one. */
export interface ChartedRun {
  scene: Scene;
  recording: Recording;
  pin?: Pin;
}

/** One line. What is shown is (trace − zero) × factor. */
export interface Series {
  label: string;
  color: string;
  /** A run's main line is its total, and is thicker. */
  main: boolean;
  /** It is a share of the main line, as the kinetic energy is of the total. */
  part?: boolean;
  /** Whose line it is, if it is one body's. */
  body?: BodyRef;
  pin?: Pin;
  trace: Trace;
  zero: number;
  factor: number;
  /** Whether only the trace's envelope is exact. */
  thinned: boolean;
  /** The run's count of impacts, which tells where one falls between two samples. */
  impacts?: Trace;
  /** Measures the trace's quantity in a snapshot, which is exact where the trace interpolates. */
  measure?: (snapshot: Snapshot, setup: Setup) => number;
  /** An experiment's points of the same quantity. */
  measured?: Measured;
}

/** The impacts of one run, each drawn as a stem as high as its impulse. */
export interface Stems {
  impacts: Impact[];
  roster: Roster;
  pin?: Pin;
}

/** All that a plot needs. */
export interface Chart {
  title: string;
  unit: string;
  series: Series[];
  stems?: Stems[];
  /** Sizes up to this are rounding, and do not stretch the axis. */
  noise: number;
  /** Values are shown to two figures however small they are. */
  showsErrors?: boolean;
  /** The area under each line means something, and is shaded. */
  shaded?: boolean;
  /** Instants that get a row of their own in the chart's table. */
  moments?: { t: number; event: string; pin?: Pin }[];
  note?: string;
  /** It shows one of several runs by itself, and so draws all of it in full lines. */
  alone?: boolean;
  /** Values that its axis reaches besides its own. */
  spans?: number[];
  /** Its axis goes no higher, and a line above it runs off the top. */
  ceiling?: number;
}

export const INK = "#17202b";
/** For the x, y and z parts of one vector in space. */
export const AXIS_COLORS = ["#c85200", "#007a5a", "#0072b2"];
export const ERROR_COLOR = "#b3261e";
export const INERTIAL_COLOR = "#8a3fb8";
/** The share of a quantity's typical size below which it is rounding. */
export const ROUNDING = 1e-9;
/** An error gets a line of its own once it is this share, large enough to be seen. */
export const VISIBLE_ERROR = 1e-3;
/** With more bodies than this, only the selected ones get a line. */
export const MOST_BODY_LINES = 6;

export function pinColor(pin: Pin): string {
  return PIN_STYLES[pin.style].color;
}

/** An item's name. Where two have the same one, each also says which it is. */
export function lineLabel({ scene }: ChartedRun, item: ItemRef): string {
  const label = bodyLabel(item, scene);
  const alike = listedItems(scene).filter(([other]) => bodyLabel(other, scene) === label);
  return alike.length > 1 && label !== bodyLabel(item) ? `${label} (${bodyLabel(item)})` : label;
}

export function lineOf({ recording, pin }: ChartedRun, trace: Trace, measure: Series["measure"]) {
  const { totals, thinned, noisy } = recording;
  const plain = { main: false, zero: 0, factor: 1, impacts: totals.impactCount };
  return { ...plain, pin, trace, thinned, measure: pin || noisy ? undefined : measure };
}

/** A line for the whole scene. Without a `color` it is the run's main line, in the run's colour. */
export function totalSeries(
  run: ChartedRun,
  channel: TotalChannel,
  label: string,
  color?: string,
): Series {
  const { recording, pin } = run;
  const main = color === undefined;
  const measure = measureAtPlayhead(channel, recording.frame.reference);
  return {
    ...lineOf(run, recording.totals[channel], measure),
    label: pin && main ? pin.name : label,
    color: color ?? (pin ? pinColor(pin) : INK),
    main,
    measured: measuredPoints(run, channel),
  };
}

export function bodyLine(run: ChartedRun, { body, traces }: BodyRecord, channel: BodyChannel) {
  const measure: Series["measure"] = ({ world, loads }, setup) =>
    BODY_CHANNELS[channel](readLoaded(setup, world, loads, body));
  return {
    ...lineOf(run, traces[channel], measure),
    body,
    label: lineLabel(run, body),
    color: bodyColor(run.scene, body),
    measured: measuredPoints(run, channel, body),
  };
}

/** A line for each body, or in a crowd for the box and the selected ones. */
export function bodySeries(
  run: ChartedRun,
  channel: BodyChannel,
  selected: readonly ItemRef[],
): Series[] {
  const { bodies, bodyCount } = run.recording;
  // A lone body is the total.
  if (bodyCount === 1 && bodies.length === 1) return [];
  const wanted = (body: BodyRef) =>
    !isInner(body) || bodyCount <= MOST_BODY_LINES || selected.some((b) => sameBody(b, body));
  return bodies.filter(({ body }) => wanted(body)).map((record) => bodyLine(run, record, channel));
}

export function shown({ zero, factor }: Series, recorded: number): number {
  return (recorded - zero) * factor;
}

export function shownAt(series: Series, t: number): number {
  return shown(series, valueAt(series.trace, t));
}

export function endOf({ trace }: Series): number {
  return trace[trace.length - 2];
}

export function largestShown(series: Series): number {
  return Math.max(...extent(series.trace).map((value) => Math.abs(shown(series, value))));
}

/** The name of a line away from the plot, where its dashes do not say whose it is. */
export function fullLabel({ label, pin, main }: Series): string {
  return pin && !main ? `${pin.name}: ${label}` : label;
}

/** The lowest and highest values of a line, and of its measured points. */
export function extremesOf(line: Series): number[] {
  const traces = line.measured ? [line.trace, line.measured.trace] : [line.trace];
  return traces
    .flatMap(extent)
    .map((value) => shown(line, value))
    .filter(Number.isFinite);
}

/** The lowest and highest values on a chart, counting zero. */
export function chartExtent({
  series,
  stems = [],
  spans = [],
  ceiling = Infinity,
}: Chart): [least: number, most: number] {
  const impulses = stems.flatMap(({ impacts }) => impacts.map(({ impulse }) => impulse));
  const values = [0, ...spans, ...series.flatMap(extremesOf), ...impulses].filter(Number.isFinite);
  return [Math.min(...values), Math.min(ceiling, Math.max(...values))];
}

export function describeLeftOver(largest: number): string {
  return largest === 0 ? "Numerical error: 0" : `Numerical error ≤ ${formatSize(largest)}`;
}

/** As a share of the lab's energies, whose rounding remains where nothing is seen to move. */
const LEAST_IN_A_FRAME = 1e-4;

/** As a share of the scene's size: a resting body settles by the rounding of this much of a fall. */
const LEAST_FALL = 1e-2;

/** What energy errors are judged against: the run's largest kinetic energy or work. */
export function energyScale({ totals, weight, size }: Recording): number {
  const held = [totals.labKinetic, totals.potential, totals.stored].map(largestSize);
  const least = Math.max(LEAST_IN_A_FRAME * Math.max(...held), LEAST_FALL * weight * size);
  return Math.max(largestSize(totals.kinetic), largestSize(totals.work), least);
}
