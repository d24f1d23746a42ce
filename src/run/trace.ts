import { horizon, justAfter, type Vector } from "../../physics/index.ts";
import { angularMomentumAbout } from "../frames/frame.ts";

/** One quantity over time: t₀, v₀, t₁, v₁, … in time order. Joined by straight lines. */
export type Trace = Float64Array;

const MOST_POINTS = 8192;
/** Thinning leaves at most four points a bucket, so this frees at least half the room. */
const BUCKETS_KEPT = MOST_POINTS / 8;

/** Keeps the first, lowest, highest and last point of each of so many equal spans of time. */
export function thin(trace: Trace, buckets: number): Trace {
  if (trace.length <= 8 * buckets) return trace;
  const width = (trace[trace.length - 2] - trace[0]) / buckets || 1;
  const bucketOf = (at: number) =>
    Math.min(buckets - 1, Math.floor((trace[at] - trace[0]) / width));
  const kept: number[] = [];
  let at = 0;
  while (at < trace.length) {
    const first = at;
    const bucket = bucketOf(first);
    let lowest = first;
    let highest = first;
    for (; at < trace.length && bucketOf(at) === bucket; at += 2) {
      if (trace[at + 1] < trace[lowest + 1]) lowest = at;
      if (trace[at + 1] > trace[highest + 1]) highest = at;
    }
    const inOrder = [first, Math.min(lowest, highest), Math.max(lowest, highest), at - 2];
    for (const point of new Set(inOrder)) kept.push(trace[point], trace[point + 1]);
  }
  return Float64Array.from(kept);
}

/** Builds a trace in bounded memory. */
export class TraceWriter {
  /** Whether points have been dropped, so that only the envelope is exact. */
  thinned = false;
  private points = new Float64Array(64);
  private length = 0;

  add(t: number, value: number): void {
    const { points, length } = this;
    if (length >= 4 && points[length - 1] === value && points[length - 3] === value) {
      points[length - 2] = t;
      return;
    }
    if (length === points.length) this.makeRoom();
    this.points[this.length++] = t;
    this.points[this.length++] = value;
  }

  read(): Trace {
    return this.points.slice(0, this.length);
  }

  private makeRoom(): void {
    const full = this.length >= 2 * MOST_POINTS;
    const kept = full ? thin(this.points, BUCKETS_KEPT) : this.points;
    if (!full) this.points = new Float64Array(2 * this.length);
    this.points.set(kept);
    this.length = kept.length;
    this.thinned ||= full;
  }
}

/** How many records of `stride` numbers, each led by its time, come strictly before `t`. */
export function countBefore(records: ArrayLike<number>, stride: number, t: number): number {
  let low = 0;
  let high = records.length / stride;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (records[stride * middle] < t) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The value at `t`, which is held at the trace's ends. At a step it is the value before. */
export function valueAt(trace: Trace, t: number): number {
  const next = 2 * countBefore(trace, 2, t);
  if (next === 0) return trace[1];
  if (next === trace.length) return trace[next - 1];
  if (trace[next] === t) return trace[next + 1];
  // An impact's two samples are one instant, and no value between theirs ever holds.
  const from = trace[next - 2];
  if (trace[next] <= justAfter(from)) return from < horizon(t) ? trace[next + 1] : trace[next - 1];
  const share = (t - from) / (trace[next] - from);
  return trace[next - 1] + share * (trace[next + 1] - trace[next - 1]);
}

/** The time average between two instants. */
export function meanOver(trace: Trace, from: number, to: number): number {
  let t = from;
  let value = valueAt(trace, from);
  if (to <= from) return value;
  let area = 0;
  for (let at = 2 * countBefore(trace, 2, from); at < trace.length && trace[at] < to; at += 2) {
    area += ((value + trace[at + 1]) / 2) * (trace[at] - t);
    t = trace[at];
    value = trace[at + 1];
  }
  return (area + ((value + valueAt(trace, to)) / 2) * (to - t)) / (to - from);
}

export function extent(trace: Trace): [least: number, most: number] {
  let least = Infinity;
  let most = -Infinity;
  for (let at = 1; at < trace.length; at += 2) {
    if (trace[at] < least) least = trace[at];
    if (trace[at] > most) most = trace[at];
  }
  return [least, most];
}

export function largestSize(trace: Trace): number {
  const [least, most] = extent(trace);
  return Math.max(0, -least, most);
}

/** Writes one trace for each way of measuring the same source. */
export class ChannelWriter<Name extends string, Source> {
  private readonly channels: {
    name: string;
    measure: (source: Source) => number;
    trace: TraceWriter;
  }[];
  private readonly zeros: string[];
  private readonly zero = new TraceWriter();

  /** A channel that `varying` lacks is 0 throughout, and costs nothing to record. */
  constructor(measures: Record<Name, (source: Source) => number>, varying: object = measures) {
    this.channels = Object.entries<(source: Source) => number>(measures)
      .filter(([name]) => name in varying)
      .map(([name, measure]) => ({ name, measure, trace: new TraceWriter() }));
    this.zeros = Object.keys(measures).filter((name) => !(name in varying));
  }

  get thinned(): boolean {
    return this.channels.some(({ trace }) => trace.thinned);
  }

  add(t: number, source: Source): void {
    for (const { measure, trace } of this.channels) trace.add(t, measure(source));
    this.zero.add(t, 0);
  }

  read(): Record<Name, Trace> {
    const traces: Record<string, Trace> = {};
    for (const { name, trace } of this.channels) traces[name] = trace.read();
    for (const name of this.zeros) traces[name] = this.zero.read();
    return traces;
  }
}

/**
 * Angular momentum about a point, over time.
 * Each trace leaves out its own level stretches, so their times are merged.
 */
export function traceAbout(pivot: Vector, angular: Trace, x: Trace, y: Trace): Trace {
  const times = new Set<number>();
  for (const trace of [angular, x, y]) {
    for (let at = 0; at < trace.length; at += 2) times.add(trace[at]);
  }
  const about = new Float64Array(2 * times.size);
  Float64Array.from(times)
    .sort()
    .forEach((t, i) => {
      const now = { angularMomentum: valueAt(angular, t), px: valueAt(x, t), py: valueAt(y, t) };
      about[2 * i] = t;
      about[2 * i + 1] = angularMomentumAbout(pivot, now);
    });
  return about;
}
