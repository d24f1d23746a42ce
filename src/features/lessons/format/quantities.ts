// The quantities of a run that a lesson can ask for, compare or quote. Stored lessons hold these names.
import type { Impact, Vector } from "../../../../physics/index.ts";
import { gasConditions, measurePressure } from "../../../analysis/gas/pressure.ts";
import { riseBy } from "../../../analysis/rise.ts";
import type { BodyChannel, TotalChannel } from "../../../run/channels.ts";
import { extent, largestSize, traceAbout, valueAt, type Trace } from "../../../run/trace.ts";
import {
  bodyLabel,
  bodyMass,
  idOf,
  movableBalls,
  sameBody,
  type BodyRef,
} from "../../../scene/kinds/index.ts";
import type { Run } from "../../../store/lesson.ts";
import { toDegrees } from "../../../text/rounding.ts";
import { firstHit, firstImpact, overAt, ROUNDING } from "./findings.ts";

/** A trace is read at a moment. A reader throws an Error that says why there is no value. */
type Reading = number | Trace;

export interface Quantity {
  words: string;
  unit: string;
  /** Whether it changes through the run, and so needs a moment. */
  timed: boolean;
  ofScene?: (run: Run, pivot: Vector) => Reading;
  ofBody?: (run: Run, body: BodyRef, pivot: Vector) => Reading;
}

function missing(why: string): never {
  throw new Error(why);
}

const hit = (run: Run) => firstHit(run) ?? missing("Nothing collides in this run.");
/** A share of the time far above rounding, and far below any change of motion. */
const INSTANT = 1e-10;
const beganAt = ({ t, duration = 0 }: Impact) => (t - duration) * (1 - INSTANT);

function tracesOf({ recording, setup }: Run, body: BodyRef) {
  const record = recording.bodies.find((each) => sameBody(each.body, body));
  const why = "has no curves: it is fixed, or one of a crowd.";
  return record?.traces ?? missing(`${bodyLabel(body, setup)} ${why}`);
}

function touchOf({ recording }: Run) {
  return recording.touches.at(0) ?? missing("No bumpers touch in this run.");
}

/** Over the whole run, for the least scatter. */
function pressureOf({ setup, recording }: Run) {
  const { duration } = recording;
  const found = measurePressure(setup, gasConditions(setup, false), recording, duration, duration);
  return found ?? missing("A pressure needs balls in a box.");
}

function distanceFrom(run: Run, body: BodyRef, t: number): number {
  const { x, y } = tracesOf(run, body);
  return Math.hypot(...[x, y].map((trace) => valueAt(trace, Infinity) - valueAt(trace, t)));
}

function riseOf(run: Run, body: BodyRef): number {
  const { y } = tracesOf(run, body);
  const points = Array.from({ length: y.length / 2 }, (_, i) => [y[2 * i], 0, y[2 * i + 1]]);
  const { low, high } = riseBy(Float64Array.from(points.flat()), [Infinity, 0, y[y.length - 1]]);
  return high - low;
}

function partingAngle(run: Run): number {
  const paths = firstImpact(run)?.departures.map(({ velocity }) => velocity) ?? [];
  if (paths.length !== 2 || paths.some((path) => Math.hypot(...path) === 0)) {
    missing("The first impact does not leave two bodies moving.");
  }
  const [[ax, ay], [bx, by]] = paths;
  return toDegrees(Math.atan2(Math.abs(ax * by - ay * bx), ax * bx + ay * by));
}

/** From the body's own change of momentum, so that the forces of a pair are found apart. */
function meanForce(run: Run, body: BodyRef): number {
  const id = idOf(run.setup, body);
  const touch = run.recording.touches.find(({ a, b }) => a === id || b === id);
  const { began, duration } = touch ?? missing("This body's bumper touches nothing.");
  const { xMomentum, yMomentum } = tracesOf(run, body);
  const change = (trace: Trace) => valueAt(trace, began + duration) - valueAt(trace, began);
  return Math.hypot(change(xMomentum), change(yMomentum)) / duration;
}

const mapped = (trace: Trace, change: (value: number) => number) =>
  trace.map((value, at) => (at % 2 ? change(value) : value));
const about = (pivot: Vector, of: Record<BodyChannel & TotalChannel, Trace>) =>
  traceAbout(pivot, of.angularMomentum, of.xMomentum, of.yMomentum);

const total = (channel: TotalChannel) => ({
  timed: true,
  ofScene: ({ recording }: Run) => recording.totals[channel],
});
const own = (channel: BodyChannel) => ({
  timed: true,
  ofBody: (run: Run, body: BodyRef) => tracesOf(run, body)[channel],
});
const either = (channel: BodyChannel & TotalChannel) => ({ ...total(channel), ...own(channel) });
/** Heights count from where the charts put zero. */
const fromDatum = (channel: TotalChannel) => ({
  timed: true,
  ofScene: ({ recording: { totals, datum } }: Run) =>
    mapped(totals[channel], (energy) => energy - datum.potential),
});
const ofRun = (ofScene: (run: Run) => number) => ({ timed: false, ofScene });
const ofBody = (read: (run: Run, body: BodyRef) => number) => ({ timed: false, ofBody: read });

const TABLE = {
  speed: { words: "speed", unit: "m/s", ...own("speed") },
  vx: { words: "velocity along x", unit: "m/s", ...own("vx") },
  vy: { words: "velocity along y", unit: "m/s", ...own("vy") },
  x: { words: "position along x", unit: "m", ...own("x") },
  y: { words: "position along y", unit: "m", ...own("y") },
  spin: { words: "spin", unit: "rad/s", ...own("spin") },
  mass: { words: "mass", unit: "kg", ...ofBody(({ setup }, body) => bodyMass(setup, body)) },
  rise: { words: "greatest rise", unit: "m", ...ofBody(riseOf) },
  distance: {
    words: "distance from start to end",
    unit: "m",
    ...ofBody((run, body) => distanceFrom(run, body, 0)),
  },
  skid: {
    words: "distance from the first impact to the end",
    unit: "m",
    ...ofBody((run, body) => distanceFrom(run, body, hit(run).t)),
  },

  xMomentum: { words: "momentum along x", unit: "kg·m/s", ...either("xMomentum") },
  yMomentum: { words: "momentum along y", unit: "kg·m/s", ...either("yMomentum") },
  angularMomentum: {
    words: "angular momentum",
    unit: "kg·m²/s",
    timed: true,
    ofScene: ({ recording }, pivot) => about(pivot, recording.totals),
    ofBody: (run, body, pivot) => about(pivot, tracesOf(run, body)),
  },
  originMomentum: {
    words: "angular momentum about the origin",
    unit: "kg·m²/s",
    ...either("angularMomentum"),
  },

  kinetic: { words: "kinetic energy", unit: "J", ...either("kinetic") },
  rotation: { words: "energy of spin", unit: "J", ...total("rotation") },
  potential: { words: "gravitational energy", unit: "J", ...fromDatum("potential") },
  stored: { words: "energy in springs", unit: "J", ...total("stored") },
  energy: { words: "mechanical energy", unit: "J", ...fromDatum("energy") },
  lost: { words: "energy lost", unit: "J", ...total("dissipated") },
  heat: { words: "energy lost to friction", unit: "J", ...total("heat") },
  work: { words: "work done from outside", unit: "J", ...total("work") },
  jacobi: { words: "E − ΩL", unit: "J", ...total("jacobi") },

  impactTime: {
    words: "time of the first impact",
    unit: "s",
    ...ofRun((run) => beganAt(hit(run))),
  },
  impulse: {
    words: "impulse of the first impact",
    unit: "N·s",
    ...ofRun((run) => hit(run).impulse),
  },
  partingAngle: { words: "angle between the paths", unit: "°", ...ofRun(partingAngle) },
  touchTime: { words: "time of contact", unit: "s", ...ofRun((run) => touchOf(run).duration) },
  peakForce: { words: "peak force of contact", unit: "N", ...ofRun((run) => touchOf(run).peak) },
  meanForce: { words: "mean force of contact", unit: "N", ...ofBody(meanForce) },
  forceArea: {
    words: "area under the force curve",
    unit: "N·s",
    ...ofRun((run) => touchOf(run).area),
  },
  restitution: { words: "restitution", unit: "", ...ofRun(({ setup }) => setup.restitution) },
  gravity: {
    words: "gravity",
    unit: "m/s²",
    ...ofRun(({ setup }) => Math.hypot(...setup.gravity)),
  },

  temperature: {
    words: "temperature, as kT",
    unit: "J",
    timed: true,
    ofScene: ({ setup, recording }) =>
      mapped(recording.totals.labKinetic, (energy) => energy / movableBalls(setup)),
  },
  pressure: { words: "mean pressure", unit: "N/m", ...ofRun((run) => pressureOf(run).measured) },
  discPressure: {
    words: "pressure by the hard-disc law",
    unit: "N/m",
    ...ofRun(
      (run) => pressureOf(run).predicted?.hardDisc ?? missing("The gas laws do not apply here."),
    ),
  },
} satisfies Record<string, Quantity>;

export type QuantityName = keyof typeof TABLE;
export const QUANTITIES: Record<QuantityName, Quantity> = TABLE;

/**
 * The most that rounding leaves of a quantity that is truly 0. It shrinks with the run's own masses,
 * speeds and size, so that an atom's energy is not taken for it.
 */
export function roundingIn({ setup, recording }: Run, name: QuantityName, body?: BodyRef): number {
  const { totals, weight, size } = recording;
  const mass = body ? bodyMass(setup, body) : recording.mass;
  const speed = Math.sqrt((2 * (largestSize(totals.labKinetic) + weight * size)) / recording.mass);
  // An energy of motion goes as the square of a speed, and so does its rounding.
  const share = name === "kinetic" || name === "rotation" ? ROUNDING : 1;
  const usual: Partial<Record<string, number>> = {
    "°": 1,
    m: size,
    "m/s": speed,
    "rad/s": speed / size,
    "kg·m/s": mass * speed,
    "kg·m²/s": mass * speed * size,
    J: share * mass * speed ** 2,
  };
  return ROUNDING * Math.min(1, usual[QUANTITIES[name].unit] ?? 0);
}

export const MOMENTS = {
  start: { words: "at the start", read: (trace) => valueAt(trace, 0) },
  before: {
    words: "just before the first impact",
    read: (trace, run) => valueAt(trace, beganAt(hit(run))),
  },
  after: {
    words: "just after the first impact",
    read: (trace, run) => valueAt(trace, overAt(hit(run))),
  },
  end: { words: "at the end", read: (trace) => valueAt(trace, Infinity) },
  change: {
    words: "as a change over the run",
    read: (trace) => valueAt(trace, Infinity) - valueAt(trace, 0),
  },
  least: { words: "at its least", read: (trace) => extent(trace)[0] },
  most: { words: "at its greatest", read: (trace) => extent(trace)[1] },
} satisfies Record<string, { words: string; read: (trace: Trace, run: Run) => number }>;

export type Moment = keyof typeof MOMENTS;
