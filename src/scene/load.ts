import { contradictingJoints } from "./joint-conditions.ts";
import {
  type BodyId,
  clearOverlaps,
  copyWorld,
  findOverlaps,
  norm,
  type Overlap,
  type Setup,
  squashedAtStart,
  WALLS,
  separationBetween,
  solidStateOf,
  stateById,
} from "../../physics/index.ts";
import { playOf } from "./build-joints.ts";
import { buildSetup } from "./build-setup.ts";
import { checkConsistency } from "./consistency.ts";
import { refuse, SceneError } from "./fields/scene-error.ts";
import { changedBalls } from "./kinds/gas.ts";
import { bodyRef, ITEMS, rosterOf, bodyCount, mapBodies, reachOf, refOf } from "./kinds/index.ts";
import { bodyNamed, type SceneJoint } from "./kinds/joint.ts";
import type { Scene } from "./scene.ts";
import { readScene } from "./schema.ts";
import { capitalised, inWords } from "../text/words.ts";

/** Enough pairs to name every ball of a pile, without listing a whole gas. */
const MOST_PAIRS = 300;
const MOST_NAMED = 24;
/** Stuck bodies may be this share of their sizes apart, since typed positions are rounded. */
const JOINT_PLAY = 0.01;

function names(id: BodyId, setup: Setup): { spoken: string; path: string } {
  const { kind, index } = bodyRef(id, rosterOf(setup));
  return { spoken: `${ITEMS[kind].noun} ${index + 1}`, path: ITEMS[kind].path(index) };
}

/** Bumpers may start squashed, though not as far as a ball's centre. */
function oversquashed(setup: Setup): Overlap[] {
  return squashedAtStart(setup)
    .filter(({ squash, deepest }) => squash >= deepest)
    .map(({ a, b, squash }) => ({ a, b, depth: squash }));
}

function overlapsAtStart(setup: Setup): Overlap[] {
  return setup.bumper ? oversquashed(setup) : findOverlaps(setup, setup.start, MOST_PAIRS);
}

function checkOverlaps(setup: Setup, overlaps = overlapsAtStart(setup)): void {
  if (overlaps.length === 0) return;
  const { a, b, depth } = overlaps[0];
  const by = `${Number(depth.toPrecision(3))} m`;
  if (b < 0) {
    const wall = WALLS[-1 - b];
    refuse(names(a, setup).path, `is outside the box: it reaches ${by} past the ${wall} wall`);
  }
  const ids = new Set(overlaps.flatMap((pair) => (pair.b < 0 ? [] : [pair.a, pair.b])));
  const bodies = [...ids].sort((i, j) => i - j).map((id) => names(id, setup));
  const [first, second] = [Math.min(a, b), Math.max(a, b)].map((id) => names(id, setup).path);
  const spoken = bodies.map((body) => body.spoken);
  const subject = capitalised(
    inWords(spoken.length > MOST_NAMED ? [...spoken.slice(0, MOST_NAMED), "more"] : spoken),
  );
  const detail = `${first} and ${second}, by ${by}`;
  // A ramp is numbered after every body, and has no position.
  const movable = Math.max(a, b) < bodyCount(setup) ? second : first;
  throw new SceneError(
    `${movable}.position`,
    `${subject} overlap (${detail}). Move them apart.`,
    `${subject} would overlap by ${by}. Move them apart.`,
  );
}

/**
 * The scene with its bodies moved just clear, if they overlap only as far as rounded numbers
 * would put them. Otherwise it is the same scene.
 */
function withoutRounding(scene: Scene, setup: Setup, overlaps: Overlap[]): Scene {
  const play = (id: BodyId) =>
    id >= 0 && id < bodyCount(setup) ? playOf(reachOf(setup, refOf(setup, id))) : Infinity;
  if (overlaps.length === 0 || overlaps.length === MOST_PAIRS) return scene;
  if (overlaps.some(({ a, b, depth }) => depth > Math.min(play(a), play(b)))) return scene;
  const world = copyWorld(setup.start);
  if (!clearOverlaps(setup, world)) return scene;
  return mapBodies(scene, (body, { kind, index }) => {
    const position = solidStateOf(world, kind, index).position.slice(0, body.position.length);
    return Object.assign({ ...body }, { position });
  });
}

/** Whether a chain of touching bodies joins every body of the group to every other. */
function isOnePiece(group: BodyId[], setup: Setup): boolean {
  const bodies = group.map((id) => {
    const { x, y } = stateById(setup.start, id);
    const reach = reachOf(setup, refOf(setup, id)) * (1 + JOINT_PLAY);
    return { id, x, y, reach, touching: [] as BodyId[] };
  });
  const sorted = bodies.toSorted((p, q) => p.x - p.reach - (q.x - q.reach));
  sorted.forEach((p, place) => {
    for (let next = place + 1; next < sorted.length; next++) {
      const q = sorted[next];
      if (q.x - q.reach > p.x + p.reach) break;
      if (norm(q.x - p.x, q.y - p.y) > p.reach + q.reach) continue;
      // Only a ball fills the circle of its reach.
      const areBalls = Math.max(p.id, q.id) < setup.radii.length;
      const play = JOINT_PLAY * (p.reach + q.reach);
      if (!areBalls && separationBetween(setup, setup.start, p.id, q.id).gap > play) continue;
      p.touching.push(q.id);
      q.touching.push(p.id);
    }
  });
  const touching = new Map(bodies.map((body) => [body.id, body.touching]));
  const joined = new Set([group[0]]);
  for (const id of joined) touching.get(id)?.forEach((neighbour) => joined.add(neighbour));
  return joined.size === group.length;
}

function checkJoints(setup: Setup): void {
  const joints = contradictingJoints(setup);
  if (joints.length === 0) return;
  const others = joints.slice(0, -1).map((index) => `joint ${index + 1}`);
  const against = others.length > MOST_NAMED ? `${others.length} other joints` : inWords(others);
  refuse(
    `joints[${joints.at(-1)}]`,
    others.length > 0
      ? `contradicts ${against}: no motion of the bodies lets them all follow a driven body`
      : "cannot hold: its ends are on things that are infinitely heavy and move differently",
  );
}

function checkStuckGroups(setup: Setup): void {
  setup.start.stuck.forEach((group, index) => {
    if (isOnePiece(group, setup)) return;
    const onlyBalls = group.every((id) => id < setup.radii.length);
    refuse(`stuck[${index}]`, `must be ${onlyBalls ? "balls" : "bodies"} that touch one another`);
  });
}

/** The pins that hold no ball of a gas. The bodies that they join may overlap. */
function listedPins({ joints = [], balls }: Scene): SceneJoint[] {
  const inGas = (key?: string) => {
    const body = key ? bodyNamed(key) : null;
    return body?.kind === "ball" && body.index >= balls.length;
  };
  return joints.filter(({ kind, a, b }) => kind === "pin" && !inGas(a) && !inGas(b));
}

/** The one way in for files, storage, edits, the command line and the library. Throws SceneError. */
export function loadScene(input: unknown): { scene: Scene; setup: Setup } {
  const scene = readScene(input);
  checkConsistency(scene);
  // A gas is placed clear of everything else, so only listed bodies and moved balls can overlap.
  const hasGas = scene.gas.length > 0;
  const buildListed = (from: Scene) =>
    buildSetup(
      hasGas ? { ...from, gas: [], stuck: [], explosions: [], joints: listedPins(from) } : from,
    );
  let listed = buildListed(scene);
  const overlaps = overlapsAtStart(listed);
  const placed = withoutRounding(scene, listed, overlaps);
  if (placed !== scene) listed = buildListed(placed);
  checkOverlaps(listed, placed === scene ? overlaps : overlapsAtStart(listed));
  const setup = hasGas ? buildSetup(placed) : listed;
  const isMoved = scene.gas.flatMap(changedBalls).some((ball) => ball.position ?? ball.radius);
  if (isMoved) checkOverlaps(setup);
  checkStuckGroups(setup);
  checkJoints(setup);
  return { scene, setup };
}
