import { wallObstacles } from "../contact/contact.ts";
import { Body } from "../contact/body.ts";
import { WALLS, type BodyId } from "../impact.ts";
import { createLedger, type Ledger } from "../ledger.ts";
import { cos, norm, sin } from "../math.ts";
import { measureScales, roundingGap, type Scales } from "../scales.ts";
import type { Setup } from "../setup.ts";
import { BALL_STRIDE } from "../world.ts";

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

  /** `state` begins as `World.balls` does. */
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
export function listBumpers(setup: Setup, scales: Scales): Bumper[] {
  const [x, y, angle] = setup.start.box;
  const [c, s] = [cos(angle), sin(angle)];
  const sides = setup.box ? wallObstacles(new Body(Infinity, Infinity), setup.box.size) : [];
  const bumpers: Bumper[] = [];
  for (let a = 0; a < setup.masses.length; a++) {
    for (let b = a + 1; b < setup.masses.length; b++) {
      bumpers.push(new Bumper(setup, scales, a, b, null));
    }
    for (const { id, ux, uy, reach } of sides) {
      const [nx, ny] = [c * ux - s * uy, s * ux + c * uy];
      bumpers.push(new Bumper(setup, scales, a, id, { nx, ny, level: nx * x + ny * y - reach }));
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

/** The books as a run opens. */
export function startLedger(setup: Setup): Ledger {
  const stored = squashedAtStart(setup).reduce((sum, bumper) => sum + bumper.stored(), 0);
  return { ...createLedger(), stored, storedAtStart: stored };
}
