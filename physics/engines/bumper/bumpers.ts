import { springEnergy } from "../../joints/joints.ts";
import { norm } from "../../math/functions.ts";
import { wallId, WALLS, type BodyId, type ForceReading, type Impact } from "../../model/impact.ts";
import { createLedger, type Ledger } from "../../model/ledger.ts";
import { measureScales, roundingGap, type Scales } from "../../model/scales.ts";
import type { Setup } from "../../model/setup.ts";
import { placedPart } from "../../model/shapes.ts";
import { BUMPER_STEP_TRAVEL } from "../../model/tolerances.ts";
import { BALL_STRIDE } from "../../model/world.ts";
import { ForcedBall } from "./forced-ball.ts";

/** Its inward normal n, and n·r of the points on it. */
interface Wall {
  nx: number;
  ny: number;
  level: number;
}

/**
 * The bumper between a ball and a later ball or a wall. Squashed by δ, it pushes with k δ while δ
 * grows and with e² k δ while δ shrinks, so it gives back e² of the work done on it. While δ stays
 * as it is, it holds any load between the two.
 */
export class Bumper {
  readonly a: BodyId;
  readonly b: BodyId;
  /** In N/m: k, and e² k. */
  readonly stiffness: number;
  readonly recovery: number;
  /** The reduced mass μ. */
  readonly mass: number;
  /** The squash at which the smaller ball's centre reaches the other body. */
  readonly deepest: number;
  // As last measured.
  squash = 0;
  rate = 0;
  nx = 0;
  ny = 0;
  /** How fast sliding past each other parts the centres, in m/s². */
  swing = 0;
  private readonly reach: number;
  private readonly wall: Wall | null;

  constructor(setup: Setup, scales: Scales, a: BodyId, b: BodyId, wall: Wall | null) {
    const { masses, radii } = setup;
    const restitution = wall ? setup.box!.restitution : setup.restitution;
    this.a = a;
    this.b = b;
    this.wall = wall;
    this.stiffness = setup.bumper!.stiffness;
    this.recovery = restitution * restitution * this.stiffness;
    this.mass = wall ? masses[a] : 1 / (1 / masses[a] + 1 / masses[b]);
    this.deepest = wall ? radii[a] : Math.min(radii[a], radii[b]);
    // Balls that are set down touching overlap by rounding, which must not push them apart.
    const touching = radii[a] + (wall ? 0 : radii[b]);
    this.reach = touching - roundingGap(scales, this.deepest, scales.extent);
  }

  /** `state` begins as `World.balls` does. Every stage of a step calls this, so it builds no shapes. */
  measure(state: Float64Array): this {
    const { wall } = this;
    const i = BALL_STRIDE * this.a;
    if (wall) {
      this.nx = wall.nx;
      this.ny = wall.ny;
      this.squash = this.reach - (wall.nx * state[i] + wall.ny * state[i + 1] - wall.level);
      this.rate = -(wall.nx * state[i + 2] + wall.ny * state[i + 3]);
      return this;
    }
    const j = BALL_STRIDE * this.b;
    const distance = norm(state[i] - state[j], state[i + 1] - state[j + 1]);
    const vx = state[i + 2] - state[j + 2];
    const vy = state[i + 3] - state[j + 3];
    this.nx = (state[i] - state[j]) / distance;
    this.ny = (state[i + 1] - state[j + 1]) / distance;
    this.squash = this.reach - distance;
    this.rate = -(this.nx * vx + this.ny * vy);
    const sliding = this.nx * vy - this.ny * vx;
    this.swing = (sliding * sliding) / distance;
    return this;
  }

  /** What it would give back: ½ e² k δ². */
  stored(): number {
    return this.squash > 0 ? (this.recovery * this.squash * this.squash) / 2 : 0;
  }

  /** For messages, which count from 1 as the screen does. */
  describe(): string {
    const other = this.b < 0 ? `the ${WALLS[-1 - this.b]} wall` : `ball ${this.b + 1}`;
    return `ball ${this.a + 1} and ${other}`;
  }
}

/** Every bumper of the scene. Its place in the list names it from one step to the next. */
function listBumpers(setup: Setup, scales: Scales): Bumper[] {
  const sides = setup.box ? placedPart(setup, setup.start, wallId(0)).shapes : [];
  const bumpers: Bumper[] = [];
  for (let a = 0; a < setup.masses.length; a++) {
    for (let b = a + 1; b < setup.masses.length; b++) {
      bumpers.push(new Bumper(setup, scales, a, b, null));
    }
    for (const { id, body, ux, uy, reach } of sides) {
      const [nx, ny] = [body.cos * ux - body.sin * uy, body.sin * ux + body.cos * uy];
      const level = nx * body.x + ny * body.y - reach;
      bumpers.push(new Bumper(setup, scales, a, id, { nx, ny, level }));
    }
  }
  return bumpers;
}

/** The bumpers that are squashed as a scene starts. */
export function squashedAtStart(setup: Setup): Bumper[] {
  if (!setup.bumper) return [];
  const bumpers = listBumpers(setup, measureScales(setup));
  return bumpers.filter((bumper) => bumper.measure(setup.start.balls).squash > 0);
}

/** The ledger as a run opens. */
export function startLedger(setup: Setup): Ledger {
  const inSprings = springEnergy(setup, setup.start);
  const stored = squashedAtStart(setup).reduce((sum, bumper) => sum + bumper.stored(), inSprings);
  const ledger = createLedger(setup.dimensions);
  ledger.stored = ledger.storedAtStart = stored;
  return ledger;
}

/** What stays the same through a run with bumpers. */
export interface BumperScene {
  setup: Setup;
  scales: Scales;
  bumpers: Bumper[];
  forced: ForcedBall[];
}

export function bumperScene(setup: Setup, scales: Scales): BumperScene {
  const forced = [...setup.ballForces.keys()].map((ball) => new ForcedBall(setup, ball));
  return { setup, scales, bumpers: listBumpers(setup, scales), forced };
}

/** The keys of the bumpers whose gaps are under `reach`, in the order of `listBumpers`. */
function keysWithin({ setup, bumpers }: BumperScene, balls: Float64Array, reach: number): number[] {
  const { radii } = setup;
  const keys: number[] = [];
  for (let a = 0, key = 0; a < radii.length; a++) {
    const [x, y] = [balls[BALL_STRIDE * a], balls[BALL_STRIDE * a + 1]];
    for (let b = a + 1; b < radii.length; b++, key++) {
      const dx = balls[BALL_STRIDE * b] - x;
      const dy = balls[BALL_STRIDE * b + 1] - y;
      const apart = radii[a] + radii[b] + reach;
      if (dx * dx + dy * dy < apart * apart) keys.push(key);
    }
    for (; bumpers[key]?.a === a; key++) {
      if (bumpers[key].measure(balls).squash > -reach) keys.push(key);
    }
  }
  return keys;
}

/** How far a gap may close in the next step, and the bumpers that could then be squashed. */
export function findNeighbours(scene: BumperScene, balls: Float64Array) {
  const reach = BUMPER_STEP_TRAVEL * Math.min(...scene.setup.radii);
  const keys = keysWithin(scene, balls, reach);
  if (keys.length > 0) return { reach, keys };
  let clearance = Infinity;
  for (const bumper of scene.bumpers) {
    clearance = Math.min(clearance, -bumper.measure(balls).squash);
  }
  return { reach: Math.max(reach, BUMPER_STEP_TRAVEL * clearance), keys };
}

/** A bumper that is squashed. Its phase, and so its force law, is fixed through a step. */
export interface Compression {
  /** Its place in the list of bumpers. */
  key: number;
  phase: "squashing" | "held" | "recovering";
  force: number;
  /** When it began to push; null while it does not, as when it is crushed for good. */
  began: number | null;
  /** Since then: ∫ F dt, and the impulse on its first ball. */
  area: number;
  jx: number;
  jy: number;
}

/** The run between two steps, as plain data. Never mutated. */
export interface BumperSnapshot {
  clock: number;
  /** As `World.balls`. */
  balls: Float64Array;
  ledger: Ledger;
  /** In the order of their keys. */
  compressions: Compression[];
  /** To be reported, and counted, when the run passes `clock`. */
  impacts: Impact[];
  readings: ForceReading[];
  /** The step that the error allows next. */
  nextStep: number;
  /** Steps taken since the time `counted`. */
  steps: number;
  counted: number;
}
