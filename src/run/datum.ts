import {
  dot3,
  toVec3,
  unrotate,
  measureBox,
  type Setup,
  ballX,
  ballY,
  solidStateOf,
  type World,
  hasApparatus,
} from "../../physics/index.ts";
import { startSeenFrom, type ReferenceFrame } from "../frames/frame.ts";
import { type Recording, SMALL_SCENE, trackedBodies } from "./recording.ts";
import {
  bodiesAfterBalls,
  measureBody,
  type BodyRef,
  movableCount,
  depthOf,
} from "../scene/kinds/index.ts";

// A level is −g·r: the potential energy of one kilogram, which is height whichever way gravity points.

/** The level of the lowest corner of a box that never moves; otherwise null. */
function floorLevel({ box, gravity, start }: Setup): number | null {
  const { position, orientation, velocity, spin } = solidStateOf(start, "box");
  if (!box || box.mass < Infinity || [...velocity, ...spin].some(Boolean)) return null;
  const own = unrotate(orientation, toVec3(gravity));
  const depth = box.size.reduce((sum, side, k) => sum + Math.abs(own[k]) * side, 0) / 2;
  return -dot3(toVec3(gravity), position) - depth;
}

/** The level of the lowest centre of mass of any body but the box. */
function lowestLevel(setup: Setup, world: World): number {
  const [gx, gy, gz] = toVec3(setup.gravity);
  if (gx === 0 && gy === 0 && gz === 0) return 0;
  let lowest = Infinity;
  for (let ball = 0; ball < setup.masses.length; ball++) {
    if (setup.masses[ball] === Infinity) continue;
    const z = gz && depthOf(world, { kind: "ball", index: ball })!;
    lowest = Math.min(lowest, -(gx * ballX(world, ball) + gy * ballY(world, ball) + gz * z));
  }
  for (const body of bodiesAfterBalls(setup)) {
    const { potential, mass } = measureBody(setup, world, body);
    if (mass > 0) lowest = Math.min(lowest, potential / mass);
  }
  return lowest === Infinity ? 0 : lowest;
}

/** A body's potential energy, and its rate. */
type Height = [potential: number, rate: number];

/** The least potential energy between two samples, by the cubic that fits both ends. */
function leastBetween([from, falling]: Height, [to, rising]: Height, span: number): number {
  if (!(falling < 0 && rising > 0)) return to;
  const s = falling / (falling - rising);
  const bowed = span * s * (1 - s) * ((1 - s) * falling - s * rising);
  return Math.min(to, from + (to - from) * s * s * (3 - 2 * s) + bowed);
}

/**
 * Finds a zero of height that nothing goes below. A free box has one of its own: its centre is
 * always far above what lies in it, and that constant would dwarf every other energy. For the same
 * reason each of a few bodies among apparatus has its own, such as the bottom of its swing.
 */
export class DatumFinder {
  private readonly floor: number | null;
  private lowest = Infinity;
  private box = { mass: 0, leastPotential: Infinity };
  private readonly own: { body: BodyRef; last: Height; least: number }[];
  private time = 0;

  constructor(setup: Setup, frame: ReferenceFrame) {
    const apart = hasApparatus(setup) && movableCount(setup) <= SMALL_SCENE;
    const bodies = apart ? trackedBodies(setup, []) : [];
    this.own = bodies.map((body) => ({ body, last: [0, 0], least: Infinity }));
    const floorStays = frame.kind === "lab" || (frame.kind === "box" && floorLevel(setup) !== null);
    this.floor = floorStays ? floorLevel(startSeenFrom(frame, setup)) : null;
  }

  add(setup: Setup, world: World, time = 0): void {
    const [gx, gy, gz] = toVec3(setup.gravity);
    for (const one of this.own) {
      const { potential, px, py, pz } = measureBody(setup, world, one.body);
      const now: Height = [potential, -(gx * px + gy * py + gz * pz)];
      one.least = Math.min(one.least, leastBetween(one.last, now, time - this.time));
      one.last = now;
    }
    this.time = time;
    if (this.floor !== null || this.own.length > 0) return;
    this.lowest = Math.min(this.lowest, lowestLevel(setup, world));
    const box = measureBox(setup, world);
    if (box && box.potential < this.box.leastPotential) {
      this.box = { mass: box.mass, leastPotential: box.potential };
    }
  }

  /** `mass` is that of the whole scene. */
  read(mass: number): Recording["datum"] {
    const { floor, lowest, box, own } = this;
    if (own.length > 0) {
      return { at: "own lowest points", potential: own.reduce((sum, { least }) => sum + least, 0) };
    }
    if (floor !== null) return { at: "floor", potential: mass * floor };
    const ofBox = box.mass > 0 ? box.leastPotential : 0;
    return { at: "lowest point", potential: (mass - box.mass) * lowest + ofBox };
  }
}
