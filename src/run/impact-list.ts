import { isInner } from "../scene/kinds/index.ts";
import {
  horizon,
  type Impact,
  justAfter,
  type Setup,
  type Vector,
  type World,
  bodyRef,
  rosterOf,
  stateById,
} from "../../physics/index.ts";
import type { Recording } from "./recording.ts";
import type { ImpactAddress } from "./replay.ts";
import type { RunState } from "./run-state.ts";
import { countBefore } from "./trace.ts";

/** Each impact in a list takes eleven numbers: t, a, b, impulse, nx, ny, x, y, duration, nz, z. */
const STRIDE = 11;
export const MOST_LISTED = 20_000;
/** With more impacts than this, a mark for each is a smear: they are shown as a rate. */
export const MOST_MARKED = 400;

export class ImpactListWriter {
  private numbers: number[] = [];

  get full(): boolean {
    return this.numbers.length >= STRIDE * MOST_LISTED;
  }

  /** The plane has no z, which is listed as NaN. */
  add({ t, a, b, impulse, nx, ny, x, y, duration = 0, nz = NaN, z = NaN }: Impact): void {
    if (!this.full) this.numbers.push(t, a, b, impulse, nx, ny, x, y, duration, nz, z);
  }

  read(): Float64Array {
    return new Float64Array(this.numbers);
  }
}

export function listedCount(list: Float64Array): number {
  return list.length / STRIDE;
}

export function impactAt(list: Float64Array, index: number): Impact {
  const [t, a, b, impulse, nx, ny, x, y, duration, nz, z] = list.subarray(STRIDE * index);
  return {
    t,
    a,
    b,
    impulse,
    nx,
    ny,
    x,
    y,
    ...(duration > 0 && { duration }),
    ...(!Number.isNaN(z) && { nz, z }),
  };
}

export function readImpacts(list: Float64Array, from = 0, to = listedCount(list)): Impact[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, i) => impactAt(list, from + i));
}

/** Whether any listed impact is between two bodies, and not with a wall, a ramp or a joint. */
export function bodiesMeet({ impacts, roster }: Recording): boolean {
  const isBody = (id: number) => isInner(bodyRef(id, roster));
  for (let at = 0; at < impacts.length; at += STRIDE) {
    if (isBody(impacts[at + 1]) && isBody(impacts[at + 2])) return true;
  }
  return false;
}

/** A copy of the list with other impulses. */
export function withImpulses(list: Float64Array, impulseOf: (impact: Impact) => number) {
  const copy = list.slice();
  for (let index = 0; index < listedCount(list); index++) {
    copy[STRIDE * index + 3] = impulseOf(impactAt(list, index));
  }
  return copy;
}

/** An impact at `time` itself has yet to happen. */
export function happenedBy(list: Float64Array, time: number): number {
  return countBefore(list, STRIDE, time);
}

export function addressOf(list: Float64Array, index: number): ImpactAddress {
  const { t, duration = 0 } = impactAt(list, index);
  return { start: Math.max(0, t - duration), end: t, place: index - happenedBy(list, horizon(t)) };
}

/** The instant that shows the outcome of the next listed impact. */
export function nextImpactTime(list: Float64Array, time: number): number | null {
  const next = happenedBy(list, time);
  return next < listedCount(list) ? justAfter(list[STRIDE * next]) : null;
}

/** The instant that shows the outcome of the last impact, not counting one on show at `time`. */
export function previousImpactTime(list: Float64Array, time: number): number | null {
  for (let index = happenedBy(list, time) - 1; index >= 0; index--) {
    const outcome = justAfter(list[STRIDE * index]);
    if (outcome < time) return outcome;
  }
  return null;
}

/** As the two above, or "unlisted" past the end of a list that is cut short. */
export function nearestImpactTime(
  { impacts, impactCount }: Recording,
  time: number,
  direction: 1 | -1,
): number | null | "unlisted" {
  const next = nextImpactTime(impacts, time);
  if (next === null && impactCount > listedCount(impacts)) return "unlisted";
  return direction > 0 ? next : previousImpactTime(impacts, time);
}

/**
 * Says which side of an impact a paused clock is on, when it would read the same on both. `read`
 * writes a time as the clock does.
 */
export function sideOfImpact(
  { recorded, run, time, playing }: Pick<RunState, "recorded" | "run" | "time" | "playing">,
  read: (time: number) => string,
): "before impact" | "during impact" | "after impact" | null {
  if (playing || recorded?.run !== run) return null;
  const { impacts } = recorded.recording;
  // An impact within rounding of the playhead has yet to happen.
  const next = happenedBy(impacts, horizon(time));
  const [past, coming] = [next - 1, next].map((index) =>
    index >= 0 && index < listedCount(impacts) ? impactAt(impacts, index) : null,
  );
  if (past && time <= justAfter(past.t)) return "after impact";
  const began = coming ? coming.t - (coming.duration ?? 0) : NaN;
  if (time >= horizon(began) && time <= justAfter(began)) return "before impact";
  if (time > began) return "during impact";
  // Nothing lies before the start to be mistaken for it.
  if (time === 0) return null;
  const wasNow = past !== null && read(past.t) === read(time);
  const isNext = began > time && read(began) === read(time);
  if (wasNow === isNext) return null;
  return wasNow ? "after impact" : "before impact";
}

/**
 * Where an impact's bodies meet in a lab `world`, and the normal from `b` towards `a`. The record
 * alone will not do: balls move on through a touch, and those that stick are not pushed along it.
 */
export function contactIn(setup: Setup, world: World, { a, b, nx, ny, x, y }: Impact) {
  const [first, second] = [a, b].map((id) => bodyRef(id, rosterOf(setup)));
  let normal: Vector = [nx, ny];
  let point: Vector = [x, y];
  if (first.kind === "ball" && (second.kind === "ball" || b < 0)) {
    const [from, to] = [b, a].map((id) => stateById(world, id));
    const apart = Math.hypot(to.x - from.x, to.y - from.y);
    if (second.kind === "ball" && apart > 0) {
      normal = [(to.x - from.x) / apart, (to.y - from.y) / apart];
    }
    point = [to.x - setup.radii[a] * normal[0], to.y - setup.radii[a] * normal[1]];
  } else if (first.kind === "ball" && isInner(second)) {
    const centre = stateById(world, a);
    const apart = Math.hypot(centre.x - x, centre.y - y);
    normal = [(centre.x - x) / apart, (centre.y - y) / apart];
  }
  return { point, normal };
}
