import type { Survey } from "./survey.ts";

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

  add({ t, series, noise }: Survey, row: number): void {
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
export function findSegments(survey: Survey): Segment[] {
  const rows = survey.t.length;
  const freedom = 3 * survey.series.length;
  // χ² with this freedom passes the price about once in rows² tries (Laurent and Massart's bound).
  const rarity = 2 * Math.log(rows + 1);
  const price = freedom + 2 * Math.sqrt(freedom * rarity) + 2 * rarity;
  const firsts = new Int32Array(rows);
  let open: OpenSegment[] = [];
  let least = 0;
  for (let row = 0; row < rows; row++) {
    open.push(new OpenSegment(row, least + price, survey.series.length));
    for (const segment of open) segment.add(survey, row);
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
