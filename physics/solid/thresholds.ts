// What counts as touching, as slow and as solved, for the bodies as they are at one instant.
import { dot3, toVec3 } from "../math/space.ts";
import { roundingGap } from "../model/scales.ts";
import { RESTING_HEIGHT, STILL_SPEED } from "../model/tolerances.ts";
import { addScaled, type Body, distance, length3, type Motion, ZERO } from "./body.ts";
import type { Pair } from "./separation.ts";
import type { State, System } from "./system.ts";
import { LASTING_RESIDUAL, RATTLE_COUNT, RATTLE_HEIGHT, RATTLE_STRETCH } from "./tolerances.ts";

/** The centripetal acceleration of a block's corners. */
function whirlOf({ kind, reach }: Body, { spin }: Motion): number {
  return kind === "block" ? dot3(spin, spin) * reach : 0;
}

export class Thresholds {
  /** The scale of the accelerations that can press bodies together, and of their speeds. */
  readonly acceleration: number;
  readonly speed: number;
  /** Of the thinnest movable body. */
  readonly size: number;
  /** A slower approach is rounding. */
  readonly stillSpeed: number;
  /** How much longer than usual a rattle makes the steps, and how closely impulses are then solved. */
  readonly stretch: number;
  readonly residual: number;
  /** The largest coordinate. */
  readonly extent: number;
  private readonly system: System;
  private readonly motions: Motion[];
  /** × a pair's size: how much a rattle has raised the least bounce. */
  private readonly raised: number;

  constructor(system: System, { clock, motions, rattle }: State) {
    const { setup, scales, bodies, flights } = system;
    const box = motions[motions.length - 1];
    const gravity = toVec3(setup.gravity);
    let [ofBodies, ofBox, speed, size, extent] = [0, 0, 0, Infinity, scales.extent];
    for (const body of bodies) {
      const motion = motions[body.slot];
      const force = flights[body.slot].formula?.plainForce(motion, clock + setup.startTime) ?? ZERO;
      const own = body.movable ? length3(addScaled(gravity, force, body.inverseMass)) : 0;
      const carried = dot3(box.spin, box.spin) * (distance(motion.centre, box.centre) + body.size);
      speed = Math.max(speed, length3(motion.velocity) + length3(motion.spin) * body.size);
      extent = Math.max(extent, length3(motion.centre));
      if (body.kind === "box") ofBox = own;
      else ofBodies = Math.max(ofBodies, own + carried);
      if (body.movable) size = Math.min(size, body.size);
    }
    this.system = system;
    this.motions = motions;
    this.acceleration = ofBodies + ofBox;
    this.speed = speed;
    this.size = Math.min(size, extent);
    this.extent = extent;
    this.stillSpeed = STILL_SPEED * Math.max(speed, scales.speed);
    const count = rattle / RATTLE_COUNT;
    this.raised = Math.min(RATTLE_HEIGHT, RESTING_HEIGHT * count * count * count * count);
    this.stretch = Math.max(1, Math.min(RATTLE_STRETCH, count));
    this.residual = Math.max(LASTING_RESIDUAL, count > 1 ? this.raised : 0);
  }

  /** The time in which the thinnest body could fall, or else move, by about its size. */
  get timeScale(): number {
    const { size, acceleration, speed } = this;
    return acceleration > 0 ? Math.sqrt(size / acceleration) : size / speed;
  }

  /** The largest force that the bodies' weight and motion could explain. */
  get heaviestLoad(): number {
    const { size, acceleration, speed } = this;
    const moved = this.system.bodies.filter(({ kind, movable }) => movable && kind !== "box");
    return moved.reduce((sum, { mass }) => sum + mass, 0) * (acceleration + (speed * speed) / size);
  }

  pressing({ a, b }: Pair): number {
    return this.acceleration + whirlOf(a, this.motions[a.slot]) + whirlOf(b, this.motions[b.slot]);
  }

  /** How closely an impact is located. */
  gapError({ size }: Pair): number {
    return roundingGap(this.system.scales, size, this.extent) / 4;
  }

  closedGap(pair: Pair): number {
    return Math.max(RESTING_HEIGHT * pair.size, 4 * this.gapError(pair));
  }

  /** The height of the least bounce. A slow contact that is nearer than this lasts. */
  restingGap(pair: Pair): number {
    return this.closedGap(pair) + (pair.lossless ? 0 : this.raised * pair.size);
  }

  /** The speed of the least bounce. */
  restingSpeed(pair: Pair): number {
    const raised = pair.lossless ? 0 : this.raised;
    const usual = this.speedToRise(pair, RESTING_HEIGHT, 0);
    return Math.max(this.stillSpeed, usual, this.speedToRise(pair, raised));
  }

  /** To rise by this share of the pair's size. With no gravity, bodies still rattle as others crowd them. */
  speedToRise(pair: Pair, share: number, crowding = (this.speed * this.speed) / this.extent) {
    return Math.sqrt(2 * (this.pressing(pair) || crowding) * share * pair.size);
  }
}
