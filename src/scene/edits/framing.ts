import {
  ballVx,
  ballVy,
  ballX,
  ballY,
  hasApparatus,
  norm,
  traitsOf,
  type Vector,
  positionOf,
  type Setup,
  type World,
} from "../../../physics/index.ts";
import {
  bodiesAfterBalls,
  bodyCount,
  BOX,
  motionOf,
  reachOf,
  refOf,
  type BodyRef,
} from "../kinds/index.ts";
import { pointsOfRamp } from "./curve.ts";
import { rotate } from "./placement.ts";

/** A rectangle of the world, in metres. */
export interface Bounds {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** A body's path as t, x, y triples in time order. */
export interface Path {
  body: number;
  points: Float64Array;
}

/** A free box may wander this share of its reach before the camera follows it. */
const SLACK = 0.06;
/** Open space is framed no wider than this many of its largest body's radii… */
const WIDEST_IN_RADII = 50;
/** …unless the start is wider still, and then by this factor beyond the start. */
const WIDEST_IN_STARTS = 1.6;
/** On a stage this many times as wide as its radius, a body is a speck. */
const SPECK = 120;
/** The stage's usual width over its height. */
const ASPECT = 2.2;

function around(x: number, y: number, halfWidth: number, halfHeight = halfWidth): Bounds {
  return { left: x - halfWidth, right: x + halfWidth, bottom: y - halfHeight, top: y + halfHeight };
}

export function include(bounds: Bounds, x: number, y: number, reach: number): void {
  bounds.left = Math.min(bounds.left, x - reach);
  bounds.right = Math.max(bounds.right, x + reach);
  bounds.bottom = Math.min(bounds.bottom, y - reach);
  bounds.top = Math.max(bounds.top, y + reach);
}

/** Leaves `radii` of each body's radii round its centre, and less round what is fixed or long. */
function includeBodies(bounds: Bounds, setup: Setup, world: World, radii: number) {
  for (let i = 0; i < setup.radii.length; i++) {
    const room = setup.masses[i] < Infinity ? radii : 1.2;
    include(bounds, ballX(world, i), ballY(world, i), room * setup.radii[i]);
  }
  for (const body of bodiesAfterBalls(setup)) {
    include(bounds, ...positionOf(world, body.kind, body.index), roomFor(setup, body, radii));
  }
  return bounds;
}

function roomFor(setup: Setup, body: BodyRef, radii: number): number {
  const reach = reachOf(setup, body);
  const block = body.kind === "block" && setup.blocks[body.index];
  return block ? reach + (radii - 1) * bulkOf(block.corners) : radii * reach;
}

/** The width of stage that these bounds need. */
export function span({ left, right, bottom, top }: Bounds): number {
  return Math.max(right - left, ASPECT * (top - bottom));
}

export function contains(outer: Bounds, inner: Bounds): boolean {
  const across = outer.left <= inner.left && inner.right <= outer.right;
  return across && outer.bottom <= inner.bottom && inner.top <= outer.top;
}

/** Such a box is framed by the circle that its corners sweep. */
export function boxMayTurn({ box, start }: Setup): boolean {
  return box !== null && (box.mass < Infinity || motionOf(start, BOX).spin !== 0);
}

function boxBounds(setup: Setup, [width, height]: number[]): Bounds {
  const { x, y, angle } = motionOf(setup.start, BOX);
  if (boxMayTurn(setup)) return around(x, y, reachOf(setup, BOX));
  const corners = [height, -height].map((side) => rotate([width / 2, side / 2], angle));
  const reach = (axis: 0 | 1) => Math.max(...corners.map((corner) => Math.abs(corner[axis])));
  return around(x, y, reach(0), reach(1));
}

/** Half the side of a square as large as a polygon, since a long, thin one is soon lost to sight. */
function bulkOf(corners: Vector[]): number {
  const twiceArea = corners.reduce((sum, [x, y], i) => {
    const [lastX, lastY] = corners[(i || corners.length) - 1];
    return sum + lastX * y - lastY * x;
  }, 0);
  return Math.sqrt(twiceArea / 2) / 2;
}

/** The radius of the largest body that can move, or else of the largest of all. A die's is half its arm. */
function largestRadius({ radii, masses, dice, blocks }: Setup): number {
  const largest = (counts: (mass: number) => boolean) =>
    Math.max(
      radii.reduce((most, radius, i) => (counts(masses[i]) ? Math.max(most, radius) : most), 0),
      ...dice.map(({ arm }) => arm / 2),
      ...blocks.filter(({ mass }) => counts(mass)).map(({ corners }) => bulkOf(corners)),
    );
  return largest(Number.isFinite) || largest(() => true);
}

/** The bodies, every anchor, and each ramp that is not so long as to make specks of them. */
function startBounds(setup: Setup, largest: number): Bounds {
  let bounds = includeBodies(around(0, 0, -Infinity), setup, setup.start, 2.5);
  for (const { b, atB } of setup.joints) if (b === null) include(bounds, ...atB, largest);
  const widest = Math.max(SPECK * largest, WIDEST_IN_STARTS * span(bounds));
  for (const ramp of setup.ramps) {
    const wider = { ...bounds };
    for (const point of pointsOfRamp(ramp)) include(wider, ...point, largest);
    if (largest === 0 || span(wider) <= widest) bounds = wider;
  }
  return bounds;
}

/** The start and as much of the run, in time order, as leaves the bodies large enough to see. */
function openBounds(setup: Setup, paths: Path[]): Bounds {
  const largest = largestRadius(setup);
  if (bodyCount(setup) === 0 && setup.ramps.length === 0) return around(0, 0, 2, 1);
  let bounds = startBounds(setup, largest);
  if (bodyCount(setup) === 0) include(bounds, bounds.left, bounds.top, span(bounds) / 4);
  const widest = Math.max(WIDEST_IN_RADII * largest, WIDEST_IN_STARTS * span(bounds));
  const visits = paths
    .filter(({ body }) => body < bodyCount(setup))
    .flatMap(({ body, points }) => {
      const reach = roomFor(setup, refOf(setup, body), 2.5);
      const count = points.length / 3;
      return Array.from({ length: count }, (_, i) => ({ points, at: 3 * i, reach }));
    })
    .sort((a, b) => a.points[a.at] - b.points[b.at]);
  for (const { points, at, reach } of visits) {
    const wider = { ...bounds };
    include(wider, points[at + 1], points[at + 2], reach);
    if (!(span(wider) <= widest)) break;
    bounds = wider;
  }
  return bounds;
}

/** A vast, still box round a few pieces of apparatus is only their floor, and is not shown whole. */
export function isFramedByBox(setup: Setup): boolean {
  const { box, start } = setup;
  if (!box) return false;
  const { vx, vy } = motionOf(start, BOX);
  const few = bodyCount(setup) > 0 && bodyCount(setup) <= 24;
  if (!few || boxMayTurn(setup) || vx !== 0 || vy !== 0 || !hasApparatus(setup)) return true;
  return span(boxBounds(setup, box.size)) <= SPECK * largestRadius(setup);
}

/** What the camera shows at the start of a run. */
export function homeBounds(setup: Setup, paths: Path[]): Bounds {
  const boxed = isFramedByBox(setup) && setup.box;
  return boxed ? boxBounds(setup, boxed.size) : openBounds(setup, paths);
}

/** For a frame that the box moves through: the box as it starts, and wherever the paths go. */
export function passingBounds(setup: Setup, paths: Path[]): Bounds {
  const bounds = homeBounds(setup, paths);
  if (!setup.box) return bounds;
  if (paths.length === 0) {
    return around(0, 0, (bounds.right - bounds.left) / 2, (bounds.top - bounds.bottom) / 2);
  }
  for (const { body, points } of paths.filter((path) => path.body < bodyCount(setup))) {
    const reach = reachOf(setup, refOf(setup, body));
    for (let at = 0; at < points.length; at += 3) {
      include(bounds, points[at + 1], points[at + 2], reach);
    }
  }
  return bounds;
}

/**
 * What the camera shows at one instant: it follows a box that travels, and draws back from bodies
 * that fly off. It depends on the instant alone, so scrubbing and playing show the same picture.
 */
export function boundsAt(home: Bounds, setup: Setup, world: World): Bounds {
  if (!setup.box || !isFramedByBox(setup)) return includeBodies({ ...home }, setup, world, 1.5);
  const slack = setup.box.mass === Infinity ? 0 : SLACK * reachOf(setup, BOX);
  const [dx, dy] = [0, 1].map((axis) => {
    const moved = positionOf(world, "box")[axis] - positionOf(setup.start, "box")[axis];
    return moved - Math.min(slack, Math.max(-slack, moved));
  });
  const { left, right, bottom, top } = home;
  return { left: left + dx, right: right + dx, bottom: bottom + dy, top: top + dy };
}

function startSpeeds(setup: Setup): { fastest: number; rms: number } {
  const { start, radii } = setup;
  let [most, sum] = [0, 0];
  const add = (vx: number, vy: number, share = 1) => {
    most = Math.max(most, share * share * (vx * vx + vy * vy));
    sum += vx * vx + vy * vy;
  };
  // A bullet's own speed would leave no arrow for the block that it sticks in.
  const block = Math.max(0, ...setup.blocks.map(({ mass }) => mass).filter(Number.isFinite));
  const share = (i: number) =>
    block > 0 && traitsOf(setup, i).sticky ? Math.min(1, (4 * setup.masses[i]) / block) : 1;
  radii.forEach((_, i) => add(ballVx(start, i), ballVy(start, i), share(i)));
  for (const { vx, vy } of bodiesAfterBalls(setup).map((body) => motionOf(start, body)))
    add(vx, vy);
  return { fastest: Math.sqrt(most), rms: Math.sqrt(sum / (bodyCount(setup) || 1)) };
}

/** A speed, in m/s, that bodies of this scene may be expected to reach. Never 0. */
export function typicalSpeed(setup: Setup, home: Bounds, duration: number): number {
  const { fastest, rms } = startSpeeds(setup);
  const falling = Math.sqrt(norm(...setup.gravity) * (home.top - home.bottom));
  const walls = Math.abs(motionOf(setup.start, BOX).spin) * reachOf(setup, BOX);
  const given = bodyCount(setup) > 30 ? 2 * rms : fastest;
  return Math.max(given, falling, walls) || (2 * span(home)) / duration;
}
