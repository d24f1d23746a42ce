import { cos, norm, sin, type Vector } from "../math/functions.ts";
import { LEAST_KINK, SEAM_GAP, SEAM_KINK, SEAM_SHARE } from "./tolerances.ts";

interface Ramp {
  from: Vector;
  to: Vector;
  bend: number;
}

/** A ramp as the engine meets it. */
export interface RampLine extends Ramp {
  length: number;
  /** Its point and its direction half way along. */
  middle: Vector;
  direction: Vector;
  /** At `from` and at `to`, each pointing along the ramp from that end. */
  tangents: [Vector, Vector];
  /** In radians, at each end: by how much it misses the tangent of a ramp that it joins, or else 0. */
  kinks: [number, number];
}

export function lineOf({ from, to, bend }: Ramp): RampLine {
  const chord = norm(to[0] - from[0], to[1] - from[1]);
  const [ux, uy] = [(to[0] - from[0]) / chord, (to[1] - from[1]) / chord];
  const [c, s] = [cos(bend / 2), sin(bend / 2)];
  // An arc that turns left bulges to the right of its chord.
  const bulge = ((chord / 2) * sin(bend / 4)) / cos(bend / 4);
  return {
    from,
    to,
    bend,
    length: bend === 0 ? chord : (chord * bend) / (2 * s),
    middle: [(from[0] + to[0]) / 2 + bulge * uy, (from[1] + to[1]) / 2 - bulge * ux],
    direction: [ux, uy],
    tangents: [
      [c * ux + s * uy, c * uy - s * ux],
      [s * uy - c * ux, -c * uy - s * ux],
    ],
    kinks: [0, 0],
  };
}

const ENDS = ["from", "to"] as const;

interface End {
  ramp: number;
  end: number;
}

/** The angle by which one ramp turns aside from another that it continues; 2 if it doubles back. */
function kinkBetween(lines: RampLine[], one: End, other: End): number {
  const [[ax, ay], [bx, by]] = [one, other].map(({ ramp, end }) => lines[ramp].tangents[end]);
  return norm(ax + bx, ay + by);
}

/** The pairs of ends that meet at a tangent, as nearly as typed numbers can. */
function findSeams(lines: RampLine[]): [End, End][] {
  const placeOf = ({ ramp, end }: End) => lines[ramp][ENDS[end]];
  const ends = lines.flatMap((_, ramp) => [0, 1].map((end) => ({ ramp, end })));
  ends.sort((one, other) => placeOf(one)[0] - placeOf(other)[0]);
  const seams: [End, End][] = [];
  ends.forEach((one, k) => {
    const [x, y] = placeOf(one);
    for (let l = k + 1; l < ends.length && placeOf(ends[l])[0] - x <= SEAM_GAP; l++) {
      const other = ends[l];
      const shorter = Math.min(lines[one.ramp].length, lines[other.ramp].length);
      const gap = norm(placeOf(other)[0] - x, placeOf(other)[1] - y);
      if (one.ramp === other.ramp || gap > Math.min(SEAM_GAP, SEAM_SHARE * shorter)) continue;
      if (kinkBetween(lines, one, other) <= SEAM_KINK) seams.push([one, other]);
    }
  });
  return seams;
}

/** Bodies are easiest to place exactly on a level line, and hardest on an arc. */
function firmness({ bend, from, to }: RampLine): number {
  return bend !== 0 ? 0 : from[1] !== to[1] ? 1 : 2;
}

const joined = new WeakMap<readonly Ramp[], RampLine[]>();

/** The ramps, with the two ends of each seam brought to one point. */
export function joinRamps(ramps: readonly Ramp[]): RampLine[] {
  const known = joined.get(ramps);
  if (known) return known;
  const lines = ramps.map(lineOf);
  const seams = findSeams(lines);
  for (const seam of seams) {
    const [moved, kept] = seam.toSorted(
      (one, other) => firmness(lines[one.ramp]) - firmness(lines[other.ramp]),
    );
    const place = lines[kept.ramp][ENDS[kept.end]];
    lines[moved.ramp] = lineOf({ ...lines[moved.ramp], [ENDS[moved.end]]: place });
  }
  for (const seam of seams) {
    const kink = Math.max(LEAST_KINK, kinkBetween(lines, ...seam));
    for (const { ramp, end } of seam)
      lines[ramp].kinks[end] = Math.max(lines[ramp].kinks[end], kink);
  }
  joined.set(ramps, lines);
  return lines;
}
