// How far apart two parts are, or how deep in each other, wherever they lie. The table of pairs
// cannot say that of blocks and ramps: two of them can cross with no corner near any face.
import { norm, SEARCH_STEPS, type Vector } from "../math/functions.ts";
import type { Part, Shape } from "../model/shapes.ts";
import { marginOf } from "./faces.ts";

/** Moving the first part along the unit vector (nx, ny) widens the gap, which is negative in overlap. */
export interface Separation {
  gap: number;
  nx: number;
  ny: number;
}

/** A point, a segment or a convex polygon, swollen by a radius. */
interface Hull {
  points: Vector[];
  radius: number;
}

const placeOf = ({ body, x, y }: Shape) => body.toWorld(x, y);
const pointHull = (point: Vector): Hull => ({ points: [point], radius: 0 });
const reversed = ({ gap, nx, ny }: Separation): Separation => ({ gap, nx: -nx, ny: -ny });
const least = (all: Separation[]) =>
  all.reduce((one, other) => (other.gap < one.gap ? other : one));

function hullsOf({ shapes }: Part): Hull[] {
  const corners = shapes.filter(({ kind }) => kind === "corner");
  if (corners.length > 0) return [{ points: corners.map(placeOf), radius: 0 }];
  return shapes
    .filter(({ kind }) => kind === "disc" || kind === "segment")
    .map((shape) => ({
      points: shape.kind === "disc" ? [placeOf(shape)] : shape.ends.map(placeOf),
      radius: shape.radius,
    }));
}

function edgesOf({ points }: Hull): [Vector, Vector][] {
  return points.map((point, k) => [point, points[(k + 1) % points.length]]);
}

/** From the nearest point of an edge to a point. */
function fromEdge([x, y]: Vector, [[ax, ay], [bx, by]]: Vector[]): Separation {
  const [ex, ey] = [bx - ax, by - ay];
  const share = Math.max(
    0,
    Math.min(1, ((x - ax) * ex + (y - ay) * ey) / (ex * ex + ey * ey) || 0),
  );
  const [dx, dy] = [x - ax - share * ex, y - ay - share * ey];
  const gap = norm(dx, dy);
  return gap > 0 ? { gap, nx: dx / gap, ny: dy / gap } : { gap, nx: 1, ny: 0 };
}

/** The widest gap that any edge of `hull` leaves to `other`, which it pushes away. */
function beyondEdges(other: Hull, hull: Hull): Separation {
  let best = { gap: -Infinity, nx: 1, ny: 0 };
  for (const [[ax, ay], [bx, by]] of hull.points.length > 1 ? edgesOf(hull) : []) {
    const length = norm(bx - ax, by - ay);
    const [nx, ny] = [(by - ay) / length, (ax - bx) / length];
    const gap = Math.min(...other.points.map(([x, y]) => (x - ax) * nx + (y - ay) * ny));
    if (gap > best.gap) best = { gap, nx, ny };
  }
  return best;
}

/** Convex shapes overlap unless an edge of one has the other wholly outside it. */
function betweenHulls(one: Hull, other: Hull): Separation {
  const [first, second] = [beyondEdges(one, other), reversed(beyondEdges(other, one))];
  let found = first.gap >= second.gap ? first : second;
  if (found.gap >= 0 || found.gap === -Infinity) {
    const nearest = least([
      ...one.points.flatMap((point) => edgesOf(other).map((edge) => fromEdge(point, edge))),
      ...other.points.flatMap((point) =>
        edgesOf(one).map((edge) => reversed(fromEdge(point, edge))),
      ),
    ]);
    // Where an edge is as near as anything, its normal is the better known.
    if (nearest.gap > 2 * found.gap) found = nearest;
    else found.gap = nearest.gap;
  }
  return { ...found, gap: found.gap - one.radius - other.radius };
}

/** From an arc's whole circle to a point, with a gap that is negative inside it. */
function fromCircle([x, y]: Vector, arc: Shape): Separation {
  const { ux, uy, curvature } = arc;
  const along = (x - arc.x) * ux + (y - arc.y) * uy;
  const height = (x - arc.x) * uy - (y - arc.y) * ux;
  const [across, out] = [curvature * along, 1 + curvature * height];
  const radii = norm(across, out);
  const gap = (2 * height + curvature * (along * along + height * height)) / (1 + radii);
  if (radii === 0) return { gap, nx: uy, ny: -ux };
  return { gap, nx: (across * ux + out * uy) / radii, ny: (across * uy - out * ux) / radii };
}

/** Where the edge, which does not cross the circle twice, crosses it. */
function crossingOf(arc: Shape, inside: Vector, outside: Vector): Vector {
  for (let search = 0; search < SEARCH_STEPS / 2; search++) {
    const middle: Vector = [(inside[0] + outside[0]) / 2, (inside[1] + outside[1]) / 2];
    if (fromCircle(middle, arc).gap < 0) inside = middle;
    else outside = middle;
  }
  return inside;
}

/** The edge, cut where it is nearest the arc's centre, so that no piece crosses the circle twice. */
function cutNearCentre(arc: Shape, [[ax, ay], [bx, by]]: Vector[]): [Vector, Vector][] {
  const [cx, cy] = [arc.x - arc.uy / arc.curvature, arc.y + arc.ux / arc.curvature];
  const [ex, ey] = [bx - ax, by - ay];
  const share = ((cx - ax) * ex + (cy - ay) * ey) / (ex * ex + ey * ey);
  const [from, to]: Vector[] = [
    [ax, ay],
    [bx, by],
  ];
  if (!(share > 0 && share < 1)) return [[from, to]];
  const foot: Vector = [ax + share * ex, ay + share * ey];
  return [
    [from, foot],
    [foot, to],
  ];
}

/** `arc` is the outer face of a ramp, whose frame is the world's. */
function fromArc(hull: Hull, arc: Shape): Separation {
  const ends = arc.ends.map(placeOf);
  const found = [...ends, placeOf(arc)].map((point) => betweenHulls(hull, pointHull(point)));
  const mean = (axis: 0 | 1) =>
    hull.points.reduce((sum, point) => sum + point[axis], 0) / hull.points.length;
  const side = fromCircle([mean(0), mean(1)], arc).gap < 0 ? -1 : 1;
  for (const edge of edgesOf(hull).flatMap((whole) => cutNearCentre(arc, whole))) {
    const [first, last] = edge.map((point) => fromCircle(point, arc));
    if (marginOf(arc, ...edge[0]) >= 0) {
      const { gap, nx, ny } = first.gap < 0 ? reversed(first) : first;
      found.push({ gap: Math.abs(gap) - hull.radius, nx, ny });
    }
    if (first.gap < 0 === last.gap < 0) continue;
    const crossing = first.gap < 0 ? crossingOf(arc, ...edge) : crossingOf(arc, edge[1], edge[0]);
    if (marginOf(arc, ...crossing) < 0) continue;
    // It is undone when an end of the edge reaches the arc, or an end of the arc reaches the edge.
    const shifts = [first, last, ...ends.map((end) => fromEdge(end, edge))];
    const { nx, ny } = fromCircle(crossing, arc);
    const depth = Math.min(...shifts.map(({ gap }) => Math.abs(gap)));
    found.push({ gap: -depth, nx: side * nx, ny: side * ny });
  }
  return least(found);
}

/** For two parts that are not walls, of which only the second may be a ramp. */
export function separationOf(one: Part, other: Part): Separation {
  const arc = other.shapes.find(({ curvature }) => curvature > 0);
  if (arc) return least(hullsOf(one).map((hull) => fromArc(hull, arc)));
  const theirs = hullsOf(other);
  return least(hullsOf(one).flatMap((mine) => theirs.map((hull) => betweenHulls(mine, hull))));
}
