// A Galton board: balls that fall through pegs into bins.
import { ballX, ballY, positionOf, type Setup, type World } from "../../../physics/index.ts";

export interface Board {
  /** The x of each side of each bin, from wall to wall. */
  edges: number[];
  /** A ball is in a bin when its centre is below this. */
  top: number;
  divided: boolean;
  /** Null unless the pegs stand in even, staggered rows over bins that each take one outcome. */
  binomial: Binomial | null;
}

/** Where balls would land if each row sent them half a peg's spacing left or right, at even odds. */
export interface Binomial {
  rows: number;
  /** The standard deviation, in m. */
  spread: number;
  /** For each bin. */
  chances: number[];
}

export interface Bins {
  counts: number[];
  landed: number;
  falling: number;
  /** Of the middles of the landed balls' bins, in m. */
  mean: number;
  spread: number;
}

/** Without dividers. It is odd, so that one strip is in the middle. */
const STRIPS = 15;

/** The x and the top of each upright ramp or fixed block that lies wholly below `ceiling`. */
function dividersOf({ ramps, blocks, start }: Setup, ceiling: number) {
  const lines = ramps.filter(({ bend }) => bend === 0).map(({ from, to }) => [from, to]);
  const outlines = blocks.flatMap(({ mass, corners }, index) => {
    const [x, y] = positionOf(start, "block", index);
    return mass < Infinity ? [] : [corners.map((corner) => [x + corner[0], y + corner[1]])];
  });
  return [...lines, ...outlines].flatMap((points) => {
    const [[left, right], [bottom, top]] = [0, 1].map((axis) => {
      const parts = points.map((point) => point[axis]);
      return [Math.min(...parts), Math.max(...parts)];
    });
    const upright = top - bottom > 3 * (right - left);
    return upright && top <= ceiling ? [{ x: (left + right) / 2, top }] : [];
  });
}

/** In metres: how far from its place in a lattice a peg may be by rounding. */
const ALIGNED = 1e-6;

/** The x of each peg, row by row from the top. */
function rowsOf({ masses, start }: Setup): number[][] {
  const rows = new Map<number, number[]>();
  masses.forEach((mass, ball) => {
    if (mass < Infinity) return;
    const height = Math.round(ballY(start, ball) / ALIGNED);
    rows.set(height, [...(rows.get(height) ?? []), ballX(start, ball)]);
  });
  return [...rows].toSorted(([a], [b]) => b - a).map(([, row]) => row.toSorted((a, b) => a - b));
}

/** The balls are taken to start over the middle peg of the top row. */
function binomialOf(setup: Setup, edges: number[]): Binomial | null {
  const rows = rowsOf(setup);
  const [top, bottom] = [rows[0], rows[rows.length - 1]];
  const pitch = bottom[1] - bottom[0];
  const middle = (top[0] + top[top.length - 1]) / 2;
  const has = (places: number[], x: number) => places.some((at) => Math.abs(at - x) < ALIGNED);
  const places = (row: number) =>
    Array.from({ length: row + 1 }, (_, rights) => middle + (rights - row / 2) * pitch);
  if (rows.length < 2 || !rows.every((pegs, row) => places(row).every((x) => has(pegs, x))))
    return null;
  const bins = places(rows.length).map((x) => edges.findLastIndex((edge) => edge <= x));
  const onEdge = places(rows.length).some((x) => has(edges, x));
  const chances = edges.slice(1).map(() => 0);
  if (onEdge || !bins.every((bin, k) => bin in chances && bin === bins[0] + k)) return null;
  let chance = 2 ** -rows.length;
  bins.forEach((bin, rights) => {
    chances[bin] = chance;
    chance *= (rows.length - rights) / (rights + 1);
  });
  return { rows: rows.length, spread: (pitch / 2) * Math.sqrt(rows.length), chances };
}

/** For a setup of which `isBoard` holds. */
export function findBoard(setup: Setup): Board {
  const { masses, start, box } = setup;
  const lowestPeg = masses.reduce(
    (lowest, mass, ball) => (mass < Infinity ? lowest : Math.min(lowest, ballY(start, ball))),
    Infinity,
  );
  const width = box!.size[0];
  const left = positionOf(start, "box")[0] - width / 2;
  const dividers = dividersOf(setup, lowestPeg).filter(({ x }) => x > left && x < left + width);
  if (dividers.length < 2) {
    const edges = Array.from({ length: STRIPS + 1 }, (_, k) => left + (k * width) / STRIPS);
    return { edges, top: lowestPeg, divided: false, binomial: null };
  }
  const inner = [...new Set(dividers.map(({ x }) => x))].toSorted((a, b) => a - b);
  const top = Math.min(...dividers.map((divider) => divider.top));
  const edges = [left, ...inner, left + width];
  return { edges, top, divided: true, binomial: binomialOf(setup, edges) };
}

export function countBins({ masses }: Setup, { edges, top }: Board, world: World): Bins {
  const middles = edges.slice(1).map((edge, bin) => (edges[bin] + edge) / 2);
  const counts = middles.map(() => 0);
  let [landed, falling] = [0, 0];
  for (let ball = 0; ball < masses.length; ball++) {
    if (masses[ball] === Infinity) continue;
    const bin = edges.findLastIndex((edge) => edge <= ballX(world, ball));
    if (ballY(world, ball) < top && bin in counts) {
      counts[bin]++;
      landed++;
    } else falling++;
  }
  const average = (of: (x: number) => number) =>
    middles.reduce((sum, x, bin) => sum + counts[bin] * of(x), 0) / Math.max(1, landed);
  const mean = average((x) => x);
  return { counts, landed, falling, mean, spread: Math.sqrt(average((x) => (x - mean) ** 2)) };
}

/** The balls that a normal curve of the same mean and spread puts in a bin of this width at x. */
export function normalCount({ landed, mean, spread }: Bins, x: number, width: number): number {
  const density = Math.exp(-(((x - mean) / spread) ** 2) / 2) / (spread * Math.sqrt(2 * Math.PI));
  return landed * width * density;
}
