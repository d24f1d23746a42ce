import { horizon, type Impact, justAfter } from "../../physics/index.ts";
import type { ImpactAddress } from "../analysis/impacts/capture.ts";
import type { Recording } from "./recording.ts";
import { countBefore } from "./trace.ts";

/** Numbers an impact in a list: t, a, b, impulse, nx, ny, x, y, duration. */
const STRIDE = 9;
export const MOST_LISTED = 20_000;
/** With more impacts than this, a mark for each is a smear: they are shown as a rate. */
export const MOST_MARKED = 400;

export class ImpactListWriter {
  private numbers: number[] = [];

  get full(): boolean {
    return this.numbers.length >= STRIDE * MOST_LISTED;
  }

  add({ t, a, b, impulse, nx, ny, x, y, duration = 0 }: Impact): void {
    if (!this.full) this.numbers.push(t, a, b, impulse, nx, ny, x, y, duration);
  }

  read(): Float64Array {
    return new Float64Array(this.numbers);
  }
}

export function listedCount(list: Float64Array): number {
  return list.length / STRIDE;
}

export function impactAt(list: Float64Array, index: number): Impact {
  const [t, a, b, impulse, nx, ny, x, y, duration] = list.subarray(STRIDE * index);
  return { t, a, b, impulse, nx, ny, x, y, ...(duration > 0 && { duration }) };
}

export function readImpacts(list: Float64Array, from = 0, to = listedCount(list)): Impact[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, i) => impactAt(list, from + i));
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
