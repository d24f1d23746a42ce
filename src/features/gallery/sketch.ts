// What a scene's small picture shows: its start, and never its outcome or a ball's mass.
import { norm, type Setup, type Vector } from "../../../physics/index.ts";
import { pointsOfRamp } from "../../scene/edits/curve.ts";
import { pointInWorld } from "../../scene/build-joints.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { countBalls } from "../../scene/kinds/gas.ts";
import {
  allBodies,
  bodyColor,
  bodyIn,
  type BodyRef,
  isInner,
  KINDS,
  listedBodies,
  mapBodies,
  type Motion,
  motionOf,
  reachOf,
  writtenOf,
} from "../../scene/kinds/index.ts";
import type { Look } from "../../scene/kinds/kind.ts";
import type { Scene } from "../../scene/scene.ts";

export const MOST_SKETCHED = 320;
/** Among more bodies than this, arrows would hide them. */
const MOST_WITH_ARROWS = 16;
/** The longest arrow, as a share of the picture's larger side. */
const LONGEST_ARROW = 0.17;
/** Open space is at least this many of its largest body's radii wide. */
const LEAST_IN_RADII = 6;

export interface SketchedBody extends Motion {
  body: BodyRef;
  color: string;
  reach: number;
  /** Given if it is a vehicle on a track. */
  look?: Look;
  /** Its velocity, in metres of the picture. */
  arrow: Vector | null;
}

export interface Sketch {
  setup: Setup;
  /** The box comes first, since it lies under the others. */
  bodies: SketchedBody[];
  /** Each as a line through some points. */
  ramps: Vector[][];
  joints: Vector[][];
  /** Where the pins are. */
  pins: Vector[];
  centre: Vector;
  /** The width and height that hold it all. */
  size: Vector;
}

/** A crowd as fewer balls. Those of a gas grow, so that it covers as much of its space as before. */
function thinned(scene: Scene): Scene {
  const step = Math.ceil(countBalls(scene) / MOST_SKETCHED);
  if (step <= 1) return scene;
  const gas = scene.gas.map(({ count, radius, ...rest }) => {
    const fewer = Math.ceil(count / step);
    const grown = Math.min(...[radius].flat()) * Math.sqrt(count / fewer);
    return { ...rest, count: fewer, radius: grown, changed: undefined };
  });
  const listedStep = Math.ceil(scene.balls.length / MOST_SKETCHED);
  const balls = scene.balls.filter((_, index) => index % listedStep === 0);
  return { ...scene, balls, gas, stuck: [], joints: undefined };
}

/** The scene, or as much of it as can be drawn, and its setup. */
export function built(whole: Scene): { scene: Scene; setup: Setup } {
  const scene = thinned(whole);
  try {
    return { scene, setup: buildSetup(scene) };
  } catch {
    // Grown balls may not fit a narrow region, and a damaged shelf may hold a bad formula.
    const bare = mapBodies({ ...scene, gas: [], stuck: [] }, (body) => ({
      ...body,
      force: undefined,
    }));
    return { scene: bare, setup: buildSetup(bare) };
  }
}

function zigzag([x, y]: Vector, [toX, toY]: Vector): Vector[] {
  const [dx, dy] = [toX - x, toY - y];
  return [0, 0, 1, -1, 1, -1, 1, -1, 1, -1, 0, 0].map((side, k) => [
    x + (k * dx - side * dy) / 11,
    y + (k * dy + side * dx) / 11,
  ]);
}

export function sketchOf(whole: Scene): Sketch {
  const { scene, setup } = built(whole);
  const walls = listedBodies(scene).filter(([body]) => !isInner(body));
  const inner = allBodies(setup);
  const placed = [...walls.map(([body]) => body), ...inner].map((body) => ({
    ...motionOf(setup.start, body),
    body,
    color: bodyColor(scene, body),
    reach: reachOf(setup, body),
    look: scene.track ? writtenOf(scene, body)?.look : undefined,
  }));

  const fastest = Math.max(...placed.map(({ vx, vy }) => norm(vx, vy)));
  const extents = placed.map(({ body, reach }) => {
    const listed = bodyIn(scene, body);
    return listed ? KINDS[body.kind].extentOf(listed, 0) : [reach, reach];
  });
  const ramps = setup.ramps.map(pointsOfRamp);
  const joints = setup.joints
    .filter(({ kind }) => kind !== "slider")
    .map(({ kind, a, atA, b, atB }) => {
      const [from, to] = [pointInWorld(setup.start, a, atA), pointInWorld(setup.start, b, atB)];
      return kind === "spring" ? zigzag(from, to) : [from, to];
    });
  const pins = setup.joints
    .filter(({ kind }) => kind === "pin")
    .map(({ a, atA }) => pointInWorld(setup.start, a, atA));
  const points = [...ramps, ...joints].flat();
  const [across, up] = (["x", "y"] as const).map((key, axis) => {
    const ends = placed.flatMap((at, k) => [-1, 1].map((way) => at[key] + way * extents[k][axis]));
    ends.push(...points.map((point) => point[axis]));
    const [least, most] = ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : [-1, 1];
    // Open space gets room for the arrows.
    return { middle: (least + most) / 2, size: (most - least) * (scene.box ? 1 : 1.12) };
  });
  const largest = scene.box ? 0 : Math.max(0, ...placed.map(({ reach }) => reach));
  const size: Vector = [Math.max(across.size, LEAST_IN_RADII * largest), up.size];

  const seconds = (LONGEST_ARROW * Math.max(...size)) / fastest;
  const bodies = placed.map((at): SketchedBody => {
    const shown = inner.length <= MOST_WITH_ARROWS && isInner(at.body) && norm(at.vx, at.vy) > 0;
    return { ...at, arrow: shown ? [at.vx * seconds, at.vy * seconds] : null };
  });
  return { setup, bodies, ramps, joints, pins, centre: [across.middle, up.middle], size };
}
