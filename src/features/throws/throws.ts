// Throws a scene's first die, again and again, and counts the faces that end on top.
import {
  copyWorld,
  findOverlaps,
  norm,
  reachOfBlock,
  scale3,
  setSolidState,
  type Setup,
  type Simulation,
  solidStateOf,
  toVec3,
  unitQuat,
  unrotate,
  WALLS,
  type Quat,
  type Vec3,
  type World,
} from "../../../physics/index.ts";
import type { JobContext, Work } from "../../run/jobs.ts";
import { advance, startSimulation } from "../../run/replay.ts";
import { type Random, seededRandom } from "../../scene/gas/random.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { readScene } from "../../scene/schema.ts";
import { allBodies, type BodyRef } from "../../scene/kinds/index.ts";
import { firstDie } from "../../scene/kinds/block.ts";
import { loadScene } from "../../scene/load.ts";
import type { Scene } from "../../scene/scene.ts";
import { NO_THROWS, type Tally, withOutcome } from "./tally.ts";

/** In s. A throw may take this long, or the scene's duration if that is longer. */
const PATIENCE = 60;
/** A face within 1° of level is on top. This is the angle's cosine. */
const LEVEL = 0.9998476951563913;
/** × √(g r), the speed that topples a die of reach r. */
const STILL = 1e-4;
/** × √(r / g). In this time a die that is balanced on an edge is seen to start falling. */
const BETWEEN_LOOKS = 2;

/** Says why a scene's die cannot be thrown. */
export class ThrowRefused extends Error {}

/** A uniformly random direction, drawn without sines so that every browser gets the same bits. */
function direction(random: Random, dimensions: number): number[] {
  for (;;) {
    const point = Array.from({ length: dimensions }, () => 2 * random() - 1);
    const length = Math.sqrt(point.reduce((sum, part) => sum + part * part, 0));
    if (length > 0.01 && length <= 1) return point.map((part) => part / length);
  }
}

/** The start of one throw. It depends on the seed and the throw's number alone. */
export function startOfThrow(setup: Setup, die: number, seed: number, number: number): World {
  const random = seededRandom(seed, number);
  const { position, velocity, spin } = solidStateOf(setup.start, "block", die);
  const anyWay = (vector: Vec3) => scale3(direction(random, 3) as Vec3, norm(...vector));
  const start = copyWorld(setup.start);
  setSolidState(start, "block", die, {
    position,
    orientation: unitQuat(direction(random, 4) as Quat),
    velocity: anyWay(velocity),
    spin: anyWay(spin),
  });
  return start;
}

/** From 1 to 6, or null if no face is level. */
export function faceOnTop(orientation: Quat, gravity: Vec3): number | null {
  const up = unrotate(orientation, scale3(gravity, -1 / norm(...gravity)));
  const axis = up.findIndex((part) => Math.abs(part) >= LEVEL);
  if (axis < 0) return null;
  return up[axis] > 0 ? 1 + axis : 6 - axis;
}

/** Turned every way, the die fills the ball that its corners reach, so that ball must be clear. */
function checkRoom(scene: Scene, setup: Setup, die: number): void {
  const reach = reachOfBlock(setup.blocks[die]);
  const { position } = scene.blocks![die];
  const others = { ...scene, blocks: scene.blocks!.toSpliced(die, 1) };
  const trial = buildSetup(
    readScene({ ...others, balls: [{ position, radius: reach }, ...scene.balls] }),
  );
  const [overlap] = findOverlaps(trial, trial.start, 1);
  if (!overlap) return;
  const wall = WALLS[-1 - overlap.b];
  throw new ThrowRefused(
    `Turned at random, the die could start inside ${wall ? `the ${wall} wall` : "another body"}. Its centre must be at least ${Number((1.005 * reach).toPrecision(3))} m from everything else.`,
  );
}

/** The die's number among the blocks. Throws `ThrowRefused`. */
export function dieToThrow(scene: Scene, setup: Setup): number {
  const die = firstDie(scene);
  if (die === null) {
    throw new ThrowRefused(
      'The scene has no die to throw. It needs "dimensions": 3, and a block with "pips": true that is not fixed.',
    );
  }
  if (norm(...setup.gravity) === 0) {
    throw new ThrowRefused("Without gravity the die never lands, and no face is on top.");
  }
  checkRoom(scene, setup, die);
  return die;
}

/** Runs until everything lies still, and returns whether the die does. */
function* settle(simulation: Simulation, die: number, limit: number): Work<boolean> {
  const { setup } = simulation;
  const [reach, gravity] = [reachOfBlock(setup.blocks[die]), norm(...setup.gravity)];
  const isStill = (world: World, { kind, index }: BodyRef) => {
    const { velocity, spin } = solidStateOf(world, kind, index);
    return norm(...velocity) + reach * norm(...spin) <= STILL * Math.sqrt(gravity * reach);
  };
  const others = allBodies(setup);
  let stillLooks = 0;
  for (let look = 1; simulation.time < limit; look++) {
    yield* advance(simulation, look * BETWEEN_LOOKS * Math.sqrt(reach / gravity));
    if (simulation.stopped) return false;
    const world = simulation.world();
    stillLooks = isStill(world, { kind: "block", index: die }) ? stillLooks + 1 : 0;
    // Whatever still moves may yet knock the die over.
    if (stillLooks >= 2 && others.every((body) => isStill(world, body))) break;
  }
  return stillLooks >= 2;
}

export interface Throws {
  scene: Scene;
  seed: number;
  /** The throws are numbered from 0. These are `from` up to, but not including, `to`. */
  from: number;
  to: number;
}

/** Tells `onTally` of the count after each throw. Throws `ThrowRefused`. */
export function* throwDie(throws: Throws, onTally: (tally: Tally) => void): Work<Tally> {
  const { scene, setup } = loadScene(throws.scene);
  const die = dieToThrow(scene, setup);
  const limit = Math.max(PATIENCE, scene.duration);
  let tally = NO_THROWS;
  for (let number = throws.from; number < throws.to; number++) {
    const start = startOfThrow(setup, die, throws.seed, number);
    const simulation = startSimulation({ ...setup, start });
    if (!(yield* settle(simulation, die, limit))) {
      throw new ThrowRefused(
        simulation.stopped
          ? `Throw ${number + 1} stopped early. ${simulation.stopped.reason}`
          : `The die has not come to rest after ${limit} s of throw ${number + 1}. It needs a floor that stands still, friction, and a restitution below 1.`,
      );
    }
    const { orientation } = solidStateOf(simulation.world(), "block", die);
    onTally((tally = withOutcome(tally, faceOnTop(orientation, toVec3(setup.gravity)))));
  }
  return tally;
}

export const THROW_JOBS = {
  throws: (throws: Throws, { report }: JobContext<Tally>) => throwDie(throws, report),
};
