import { contradictingJoints } from "./joint-conditions.ts";
import {
  ballX,
  ballY,
  type BodyId,
  findOverlaps,
  norm,
  type Setup,
  squashedAtStart,
  WALLS,
  contactPoints,
} from "../../physics/index.ts";
import { buildSetup } from "./build-setup.ts";
import { checkConsistency } from "./consistency.ts";
import { refuse, SceneError } from "./fields/scene-error.ts";
import { changedBalls } from "./kinds/gas.ts";
import { bodyRef, ITEMS, rosterOf, bodyCount, reachOf, refOf } from "./kinds/index.ts";
import { bodyNamed, type SceneJoint } from "./kinds/joint.ts";
import type { Scene } from "./scene.ts";
import { readScene } from "./schema.ts";
import { capitalised, inWords } from "../text/words.ts";

/** Enough pairs to name every ball of a pile, without listing a whole gas. */
const MOST_PAIRS = 300;
const MOST_NAMED = 24;
/** Stuck balls may be this share of their radii apart, since typed positions are rounded. */
const JOINT_PLAY = 0.01;

function names(id: BodyId, setup: Setup): { spoken: string; path: string } {
  const { kind, index } = bodyRef(id, rosterOf(setup));
  return { spoken: `${ITEMS[kind].noun} ${index + 1}`, path: ITEMS[kind].path(index) };
}

/** Bumpers may start squashed, though not as far as a ball's centre. */
function oversquashed(setup: Setup): { a: BodyId; b: BodyId; depth: number }[] {
  return squashedAtStart(setup)
    .filter(({ squash, deepest }) => squash >= deepest)
    .map(({ a, b, squash }) => ({ a, b, depth: squash }));
}

function checkOverlaps(setup: Setup): void {
  const overlaps = setup.bumper
    ? oversquashed(setup)
    : findOverlaps(setup, setup.start, MOST_PAIRS);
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

/** Whether a chain of touching balls joins every ball of the group to every other. */
function isOnePiece(group: number[], { radii, start }: Setup): boolean {
  const x = (ball: number) => ballX(start, ball);
  const y = (ball: number) => ballY(start, ball);
  const reach = (ball: number) => radii[ball] * (1 + JOINT_PLAY);
  const sorted = [...group].sort((i, j) => x(i) - reach(i) - (x(j) - reach(j)));
  const touching = new Map<number, number[]>(group.map((ball) => [ball, []]));
  sorted.forEach((i, place) => {
    for (let next = place + 1; next < sorted.length; next++) {
      const j = sorted[next];
      if (x(j) - reach(j) > x(i) + reach(i)) break;
      if (norm(x(j) - x(i), y(j) - y(i)) > reach(i) + reach(j)) continue;
      touching.get(i)?.push(j);
      touching.get(j)?.push(i);
    }
  });
  const joined = new Set([group[0]]);
  for (const ball of joined) touching.get(ball)?.forEach((neighbour) => joined.add(neighbour));
  return joined.size === group.length;
}

/** As `isOnePiece`, for a group that holds a die or a block. */
function isOneClump(group: BodyId[], setup: Setup): boolean {
  const reach = (id: BodyId) => reachOf(setup, refOf(setup, id));
  const touch = (a: BodyId, b: BodyId) =>
    contactPoints(setup, setup.start, a, b).some(
      ({ gap }) => gap <= JOINT_PLAY * (reach(a) + reach(b)),
    );
  const joined = new Set([group[0]]);
  for (const id of joined) {
    for (const other of group) if (!joined.has(other) && touch(id, other)) joined.add(other);
  }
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
    const onlyBalls = group.every((id) => id < setup.radii.length);
    if (onlyBalls ? isOnePiece(group, setup) : isOneClump(group, setup)) return;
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
  const listed = buildSetup(
    hasGas ? { ...scene, gas: [], stuck: [], explosions: [], joints: listedPins(scene) } : scene,
  );
  checkOverlaps(listed);
  const setup = hasGas ? buildSetup(scene) : listed;
  const isMoved = scene.gas.flatMap(changedBalls).some((ball) => ball.position ?? ball.radius);
  if (isMoved) checkOverlaps(setup);
  checkStuckGroups(setup);
  checkJoints(setup);
  return { scene, setup };
}
