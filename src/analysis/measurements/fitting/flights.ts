import { accelerationOf, fitCurve, pointsIn, velocityAt, type Span } from "../data/curve.ts";
import type { Samples } from "../data/samples.ts";

/** Rows of a survey, both ends included, over which every coordinate follows one parabola. */
export interface Segment {
  first: number;
  last: number;
}

/** The search keeps this many places where the present segment may have begun. */
const MOST_OPEN = 48;

/** A segment that is still growing, with the sums of its least-squares fits. */
class OpenSegment {
  /** Of all the rows so far, if the last segment is this one. */
  cost = 0;
  readonly first: number;
  private readonly costBefore: number;
  /** Σ sᵏ for k = 0 to 4, with s the time from the first row. */
  private readonly powers = new Float64Array(5);
  /** Σ z, Σ z s, Σ z s² and Σ z² of each coordinate, with z its change in units of its noise. */
  private readonly moments: Float64Array;

  constructor(first: number, costBefore: number, coordinates: number) {
    this.first = first;
    this.costBefore = costBefore;
    this.moments = new Float64Array(4 * coordinates);
  }

  add({ t, series, noise }: Samples, row: number): void {
    const { powers, moments, first } = this;
    const s = t[row] - t[first];
    for (let k = 0, power = 1; k < 5; k++, power *= s) powers[k] += power;
    // The normal equations, factored as L D Lᵀ.
    const count = powers[0];
    const [mean, meanSquare] = [powers[1] / count, powers[2] / count];
    const lineNorm = powers[2] - mean * powers[1];
    const skew = (powers[3] - mean * powers[2]) / lineNorm;
    const bendNorm = powers[4] - meanSquare * powers[2] - skew * skew * lineNorm;

    let misfit = 0;
    for (let c = 0, at = 0; c < series.length; c++, at += 4) {
      const z = (series[c][row] - series[c][first]) / noise[c];
      const level = (moments[at] += z);
      const line = (moments[at + 1] += z * s) - mean * level;
      const bend = (moments[at + 2] += z * s * s) - meanSquare * level - skew * line;
      const explained = level ** 2 / count + line ** 2 / lineNorm + bend ** 2 / bendNorm;
      misfit += (moments[at + 3] += z * z) - explained;
    }
    this.cost = this.costBefore + (count > 3 && misfit > 0 ? misfit : 0);
  }
}

/** Drops the worse of the two beginnings that are closest together for their age. */
function thin(open: OpenSegment[], row: number): void {
  const spacing = (k: number) => (open[k + 1].first - open[k].first) / (row + 1 - open[k].first);
  let closest = 0;
  for (let k = 1; k < open.length - 1; k++) if (spacing(k) < spacing(closest)) closest = k;
  open.splice(open[closest].cost > open[closest + 1].cost ? closest : closest + 1, 1);
}

/**
 * Cuts the record where that lowers χ² by more than chance would, by dynamic programming with
 * pruning (Killick, Fearnhead and Eckley's PELT).
 */
export function findSegments(samples: Samples): Segment[] {
  const rows = samples.t.length;
  const freedom = 3 * samples.series.length;
  // χ² with this freedom passes the price about once in rows² tries (Laurent and Massart's bound).
  const rarity = 2 * Math.log(rows + 1);
  const price = freedom + 2 * Math.sqrt(freedom * rarity) + 2 * rarity;
  const firsts = new Int32Array(rows);
  let open: OpenSegment[] = [];
  let least = 0;
  for (let row = 0; row < rows; row++) {
    open.push(new OpenSegment(row, least + price, samples.series.length));
    for (const segment of open) segment.add(samples, row);
    const best = open.reduce((a, b) => (b.cost < a.cost ? b : a));
    [least, firsts[row]] = [best.cost, best.first];
    open = open.filter(({ cost }) => cost <= best.cost + price);
    if (open.length > MOST_OPEN) thin(open, row);
  }
  const segments: Segment[] = [];
  for (let last = rows - 1; last >= 0; last = firsts[last] - 1) {
    segments.push({ first: firsts[last], last });
  }
  return segments.reverse();
}

/** Any three points lie on a parabola, so a segment shows a flight only if it has more. */
const FEWEST_POINTS = 4;
/** A push accelerates a body this many times more than the flights on each side of it do. */
const PUSH_CONTRAST = 3;
/** In seconds. Magnetic bumpers take about half as long. */
const LONGEST_PUSH = 1;
/** A push goes one way: this share of its |a| Δt must show in the change of velocity across it. */
const ONE_WAY = 0.6;

/** A stretch of free motion. Lists have an entry a coordinate. */
export interface Flight {
  span: Span;
  points: number;
  acceleration: number;
  startVelocity: number[];
  endVelocity: number[];
}

function flightOf({ t, series }: Samples, { first, last }: Segment): Flight {
  const span: Span = [t[first], t[last]];
  const curves = series.map((values) => fitCurve(pointsIn(t, values, span)));
  const [startVelocity, endVelocity] = span.map((time) => curves.map((c) => velocityAt(c, time)));
  const acceleration = Math.hypot(...curves.map(accelerationOf));
  return { span, points: last - first + 1, acceleration, startVelocity, endVelocity };
}

/** Whether a stretch is part of a soft contact, or of a push by a hand. */
function isPushed(stretches: Flight[], index: number): boolean {
  const isCalm = (k: number) =>
    PUSH_CONTRAST * stretches[k].acceleration < stretches[index].acceleration;
  const [from, to] = stretches[index].span;
  let [left, right] = [index - 1, index + 1];
  while (left >= 0 && !isCalm(left) && to - stretches[left].span[0] < LONGEST_PUSH) left--;
  while (
    right < stretches.length &&
    !isCalm(right) &&
    stretches[right].span[1] - from < LONGEST_PUSH
  )
    right++;
  if (left < 0 || right === stretches.length || !isCalm(left) || !isCalm(right)) return false;

  const [before, after] = [stretches[left], stretches[right]];
  const change = after.startVelocity.map((v, c) => v - before.endVelocity[c]);
  const pushing = stretches
    .slice(left + 1, right)
    .reduce((sum, { acceleration, span }) => sum + acceleration * (span[1] - span[0]), 0);
  const { startVelocity, endVelocity } = stretches[index];
  const own = endVelocity.map((v, c) => v - startVelocity[c]);
  const net = Math.hypot(...change);
  const along = own.reduce((sum, v, c) => sum + v * change[c], 0) / net;
  const brief = after.span[0] - before.span[1] <= LONGEST_PUSH;
  return brief && net >= ONE_WAY * pushing && along >= ONE_WAY * Math.hypot(...own);
}

/** When the motion under way at `time` has changed by `most` m/s, or the record ends. */
export function glideEnd(flights: Flight[], time: number, most: number): number {
  const [first, ...later] = flights.filter(({ span }) => span[1] >= time);
  const strays = (velocity: number[]) =>
    Math.hypot(...velocity.map((v, c) => v - first.startVelocity[c])) > most;
  let end = time;
  for (const { span, startVelocity, endVelocity } of later) {
    if (strays(startVelocity) || strays(endVelocity)) break;
    end = span[1];
  }
  return end;
}

/** The free flights of a record, in order. Whatever happened to the bodies lies between them. */
export function findFlights(
  samples: Samples,
  { softContacts }: { softContacts: boolean },
): Flight[] {
  const stretches = findSegments(samples)
    .filter(({ first, last }) => last - first + 1 >= FEWEST_POINTS)
    .map((segment) => flightOf(samples, segment));
  return softContacts ? stretches.filter((_, index) => !isPushed(stretches, index)) : stretches;
}
