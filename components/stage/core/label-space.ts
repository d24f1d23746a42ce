// Finds room on the stage for labels. Everything is in pixels.
import type { Vector } from "../../../physics/index.ts";

type Patch = [x: number, y: number, halfWidth: number, halfHeight: number];

interface Line {
  from: Vector;
  to: Vector;
  width: number;
}

/** Where a label may go: `rings` are in lines of type beyond the gap. */
export interface Reach {
  gap: number;
  bearing: number;
  rings: number[];
}

/** Where a label goes when other labels have every place near its point. */
const FAR_RINGS = [3, 4, 5, 6];
/** The width that is kept clear on the way from a label back to its point. */
const THREAD = 4;
/** Eighths of a turn from a label's own bearing, the best first. */
const TURNS = [0, -1, 1, -2, 2, -3, 3, 4];

export function clamp(at: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, at));
}

export function nearestIn([x, y, across, down]: Patch, point: Vector): Vector {
  return [clamp(point[0], x - across, x + across), clamp(point[1], y - down, y + down)];
}

function covering(place: Patch, patches: Patch[]): number {
  let area = 0;
  for (const other of patches) {
    const across = place[2] + other[2] - Math.abs(place[0] - other[0]);
    const down = place[3] + other[3] - Math.abs(place[1] - other[1]);
    if (across > 0 && down > 0) area += across * down;
  }
  return area;
}

/** The area of a line that lies in a patch, taking the line's whole width wherever it touches. */
function crossing(place: Patch, { from, to, width }: Line): number {
  let [enters, leaves] = [0, 1];
  for (let axis = 0; axis < 2; axis++) {
    const half = place[axis + 2] + width / 2;
    const first = (place[axis] - half - from[axis]) / (to[axis] - from[axis]);
    const second = (place[axis] + half - from[axis]) / (to[axis] - from[axis]);
    enters = Math.max(enters, Math.min(first, second));
    leaves = Math.min(leaves, Math.max(first, second));
  }
  if (!(leaves > enters)) return 0;
  return (leaves - enters) * Math.hypot(to[0] - from[0], to[1] - from[1]) * width;
}

/** The first of the places that cost least. Null if every one costs Infinity. */
function cheapest(places: Iterable<Patch>, costOf: (place: Patch) => number): Patch | null {
  let best: Patch | null = null;
  let least = Infinity;
  for (const place of places) {
    const cost = costOf(place);
    if (cost < least) [best, least] = [place, cost];
    if (least === 0) break;
  }
  return best;
}

export class LabelSpace {
  /** What a label would rather keep off. */
  readonly taken: Patch[] = [];
  readonly lines: Line[] = [];
  /** What it never lies on: other labels, and the controls. */
  readonly barred: Patch[] = [];
  private readonly size: Vector;

  constructor(size: Vector) {
    this.size = size;
  }

  claim(centres: Vector[], halfWidth: number, halfHeight: number): Vector {
    const places = centres.map((centre): Patch => [...centre, halfWidth, halfHeight]);
    const costOf = (place: Patch) => this.hidden(place) + covering(place, this.barred);
    const best = cheapest(places, costOf) ?? places[0];
    this.taken.push(best);
    return [best[0], best[1]];
  }

  /** Takes the best place for a label of this half size, if there is any. `line` is its type's. */
  place(at: Vector, half: Vector, reach: Reach, line: number): Patch | null {
    const threadTo = (place: Patch) => ({ from: at, to: nearestIn(place, at), width: THREAD });
    const costOf = (place: Patch) => {
      if (covering(place, this.barred) > 0) return Infinity;
      const thread = threadTo(place);
      return this.barred.reduce((sum, other) => sum + crossing(other, thread), this.hidden(place));
    };
    const best =
      cheapest(this.beside(at, half, reach, line), costOf) ??
      cheapest(this.beside(at, half, { ...reach, rings: FAR_RINGS }, line), costOf);
    if (!best) return null;
    this.barred.push(best);
    this.lines.push(threadTo(best));
    return best;
  }

  /** How much of the picture a patch would hide. */
  private hidden(place: Patch): number {
    return this.lines.reduce(
      (sum, line) => sum + crossing(place, line),
      covering(place, this.taken),
    );
  }

  /** Places on the stage round a point, the best first. */
  private *beside([x, y]: Vector, [across, down]: Vector, reach: Reach, line: number) {
    const [width, height] = this.size;
    for (const ring of reach.rings) {
      for (const eighths of TURNS) {
        const angle = reach.bearing + (eighths * Math.PI) / 4;
        const [c, s, away] = [Math.cos(angle), Math.sin(angle), reach.gap + line * ring];
        yield [
          clamp(x + away * c + across * clamp(2 * c, -1, 1), across + 14, width - across - 14),
          clamp(y + away * s + down * clamp(2 * s, -1, 1), down + 4, height - down - 4),
          across,
          down,
        ] satisfies Patch;
      }
    }
  }
}
