import { type BodyId, type Setup, type Roster } from "../../physics/index.ts";
import type { FrameRecord } from "../frames/tracker.ts";
import {
  type BodyRef,
  allBodies,
  BOX,
  exists,
  isInner,
  motionOf,
  reachOf,
  bodyMass,
  movableCount,
  refOf,
  type ItemRef,
  depthOf,
} from "../scene/kinds/index.ts";
import type { BodyChannel, TotalChannel } from "./channels.ts";
import type { ChamberRecord } from "./cylinder.ts";
import type { TouchRecord } from "./touches.ts";
import type { Trace } from "./trace.ts";

export interface BodyRecord {
  body: BodyRef;
  traces: Record<BodyChannel, Trace>;
}

export interface Forecast {
  body: BodyId;
  /** t, x, y triples over the run, with a point at each of the body's impacts. */
  points: Float64Array;
  /** In space, the z of each point. */
  z?: Float64Array;
}

/** What is known of a run so far. Bounded in size, and never mutated. */
export interface Recording {
  /** Everything here is as this frame sees it. */
  frame: FrameRecord;
  duration: number;
  /** The time up to which the traces go. */
  reached: number;
  /** Whether the run has reached its end or stopped. */
  complete: boolean;
  stopped: { t: number; reason: string } | null;
  notes: string[];
  totals: Record<TotalChannel, Trace>;
  bodies: BodyRecord[];
  /** The tension of each of the first joints that have a length, by its place in the scene's list. */
  tensions: { joint: number; trace: Trace }[];
  /** The gas on each side of a piston's lid, always as the lab sees it. */
  chambers: ChamberRecord[];
  forecast: Forecast[];
  /** Whether any trace holds only its envelope. */
  thinned: boolean;
  /** Set if the traces are noisy readings, which the exact state at the playhead would not match. */
  noisy?: true;
  /** The earliest impacts; see impact-list.ts. */
  impacts: Float64Array;
  /** The force curves of the earliest touches of bumpers. */
  touches: TouchRecord[];
  /** All impacts up to `reached`, listed or not. */
  impactCount: number;
  roster: Roster;
  /** The balls, dice and blocks that are not fixed. */
  bodyCount: number;
  mass: number;
  /** Of all that mass, in N. */
  weight: number;
  /** A distance typical of the scene, from the origin. */
  size: number;
  /** Where the charts put zero height, and the potential energy of everything at that height. */
  datum: { at: "floor" | "lowest point" | "own lowest points"; potential: number };
}

/** For handing a recording to another thread without a copy. */
export function buffersOf(recording: Recording): ArrayBufferLike[] {
  const arrays = [
    recording.impacts,
    ...Object.values(recording.totals),
    ...recording.bodies.flatMap(({ traces }) => Object.values(traces)),
    ...recording.tensions.map(({ trace }) => trace),
    ...recording.forecast.flatMap(({ points, z }) => (z ? [points, z] : [points])),
  ];
  return arrays.map((array) => array.buffer);
}

export function mapTraces<Channel extends string>(
  traces: Record<Channel, Trace>,
  change: (trace: Trace, channel: Channel) => Trace,
): Record<Channel, Trace> {
  const changed = { ...traces };
  for (const channel in traces) changed[channel] = change(traces[channel], channel);
  return changed;
}

/** A scene of up to this many movable bodies has every one recorded. */
export const SMALL_SCENE = 24;

/** The bodies whose own curves are recorded. A free box is a body like any other. */
export function trackedBodies(setup: Setup, selected: readonly ItemRef[]): BodyRef[] {
  const chosen = selected.filter(isInner).filter((body) => exists(setup, body));
  const listed = movableCount(setup) <= SMALL_SCENE ? allBodies(setup) : chosen;
  const tracked = listed.filter((body) => bodyMass(setup, body) < Infinity);
  if (setup.box && setup.box.mass < Infinity) tracked.push(BOX);
  return tracked;
}

/** About one sample for each pixel of a chart. */
const FEWEST_SAMPLES = 500;
/** A long run of few bodies is sampled more often, so that no swing falls between samples. */
const FINE_INTERVAL = 0.02;
const MOST_SAMPLES = 30_000;

/** In radians of the fastest swing or vibration. A peak then falls short by at most 0.1%. */
const FINE_PHASE = 0.09;
/** A chart cannot show more swings than this many samples can, and more would be thinned. */
const MOST_FOR_SWINGS = 7500;

/** The largest angular frequency that a spring or a pendulum suggests, in rad/s. */
function fastestSwing(setup: Setup): number {
  const lightness = (id: BodyId | null) =>
    id === null ? 0 : 1 / bodyMass(setup, refOf(setup, id));
  const squares = setup.joints.map(({ kind, a, b, stiffness, length, atA }) => {
    if (kind === "spring") return stiffness * (lightness(a) + lightness(b));
    const arm = length || Math.max(Math.hypot(...atA), reachOf(setup, refOf(setup, a)));
    return kind === "slider" ? 0 : Math.hypot(...setup.gravity) / arm;
  });
  return Math.sqrt(Math.max(0, ...squares));
}

export function sampleCount(setup: Setup, span: number): number {
  const swings = Math.min(MOST_FOR_SWINGS, (span * fastestSwing(setup)) / FINE_PHASE);
  const few = movableCount(setup) <= SMALL_SCENE;
  const fine = few ? Math.ceil(Math.max(span / FINE_INTERVAL, swings)) : 0;
  return Math.min(MOST_SAMPLES, Math.max(FEWEST_SAMPLES, fine));
}

/** A distance typical of the scene, from the origin. */
export function sceneSize(setup: Setup): number {
  let size = setup.box ? Math.max(...setup.box.size) : 0;
  for (const body of allBodies(setup)) {
    const { x, y } = motionOf(setup.start, body);
    const z = depthOf(setup.start, body) ?? 0;
    size = Math.max(size, Math.abs(x) + Math.abs(y) + Math.abs(z) + reachOf(setup, body));
  }
  return size;
}
