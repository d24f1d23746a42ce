import type { BodyId } from "../../physics/index.ts";
import type { FrameRecord } from "../frames/frame-survey.ts";
import type { BodyRef } from "../scene/kinds/index.ts";
import type { BodyChannel, TotalChannel } from "./channels.ts";
import type { TouchRecord } from "./touch-writer.ts";
import type { Trace } from "./trace.ts";

export interface BodyRecord {
  body: BodyRef;
  traces: Record<BodyChannel, Trace>;
}

export interface Forecast {
  body: BodyId;
  /** t, x, y triples over the run, with a point at each of the body's impacts. */
  points: Float64Array;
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
  ballCount: number;
  /** Balls and dice. */
  bodyCount: number;
  mass: number;
  /** A distance typical of the scene, from the origin. */
  size: number;
  /** Where the charts put zero height, and the potential energy of everything at that height. */
  datum: { at: "floor" | "lowest point"; potential: number };
}

/** For handing a recording to another thread without a copy. */
export function buffersOf(recording: Recording): ArrayBufferLike[] {
  const arrays = [
    recording.impacts,
    ...Object.values(recording.totals),
    ...recording.bodies.flatMap(({ traces }) => Object.values(traces)),
    ...recording.forecast.map(({ points }) => points),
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
