import type { Vector } from "../../../physics/index.ts";

export type Patch = [x: number, y: number, halfWidth: number, halfHeight: number];

/** The pixels at the top that the toolbar covers. */
const TOOLBAR = 44;

/** Where a label may go: `rings` are in lines of type beyond the gap. */
export interface Reach {
  gap: number;
  bearing: number;
  rings: number[];
}

function clamp(at: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, at));
}

function overlapArea([ax, ay, aw, ah]: Patch, [bx, by, bw, bh]: Patch): number {
  return Math.max(0, aw + bw - Math.abs(ax - bx)) * Math.max(0, ah + bh - Math.abs(ay - by));
}

/** The first of the places that cover least of what is taken. */
export function freest(places: Patch[], taken: Patch[]): Patch {
  const costs = places.map((place) =>
    taken.reduce((sum, other) => sum + overlapArea(place, other), 0),
  );
  return places[Math.max(0, costs.indexOf(Math.min(...costs)))];
}

export function nearestIn([x, y, across, down]: Patch, point: Vector): Vector {
  return [clamp(point[0], x - across, x + across), clamp(point[1], y - down, y + down)];
}

/** Places on the stage for a label round a point, the best first. `line` is in pixels. */
export function placesBeside(
  [x, y]: Vector,
  [halfWidth, halfHeight]: Vector,
  { gap, bearing, rings }: Reach,
  line: number,
  [width, height]: Vector,
): Patch[] {
  const placeAt = (eighths: number, away: number): Patch => {
    const angle = bearing + (eighths * Math.PI) / 4;
    const [c, s] = [Math.cos(angle), Math.sin(angle)];
    const left = x + away * c + halfWidth * clamp(2 * c, -1, 1);
    const top = y + away * s + halfHeight * clamp(2 * s, -1, 1);
    return [
      clamp(left, halfWidth + 14, width - halfWidth - 14),
      clamp(top, TOOLBAR + halfHeight, height - halfHeight),
      halfWidth,
      halfHeight,
    ];
  };
  return rings.flatMap((ring) =>
    [0, -1, 1, -2, 2, -3, 3, 4].map((eighths) => placeAt(eighths, gap + line * ring)),
  );
}
