import {
  type BodyId,
  measureDie,
  type Setup,
  type Vector,
  rigidMotion,
  type World,
} from "../../../physics/index.ts";
import { BOX, motionOf, type Motion, bodyRef, partyLabel } from "../../scene/kinds/index.ts";
import { motionSeenBy, type Observer } from "../../frames/frame.ts";
import type { Capture } from "./capture.ts";

/** One rigid body in an impact, at its centre of mass. A "wall" is a box that nothing can move. */
export interface Party {
  kind: "ball" | "clump" | "die" | "box" | "wall";
  /** A clump's first ball, and −1 for the box. */
  id: BodyId;
  label: string;
  mass: number;
  /** Infinity for what an impulse cannot turn. */
  inertia: number;
  /** −m g·r, with r in the lab. */
  potential: number;
  before: Motion;
  after: Motion;
}

export function dot([ax, ay]: Vector, [bx, by]: Vector): number {
  return ax * bx + ay * by;
}

export function velocityOf({ vx, vy }: Motion): Vector {
  return [vx, vy];
}

/** r × n, with r from the centre of mass to a point. */
export function leverArm({ x, y }: Motion, [px, py]: Vector, [nx, ny]: Vector): number {
  return (px - x) * ny - (py - y) * nx;
}

export function turns({ inertia }: Party): boolean {
  return inertia < Infinity;
}

export function kineticOf(party: Party, { vx, vy, spin }: Motion): number {
  return (party.mass * (vx * vx + vy * vy) + (turns(party) ? party.inertia * spin * spin : 0)) / 2;
}

type Shape = Pick<Party, "kind" | "label" | "mass" | "inertia"> & { in: (world: World) => Motion };

function boxShape({ box }: Setup): Shape {
  const { mass, inertia } = box ?? { mass: Infinity, inertia: Infinity };
  const kind = mass < Infinity ? "box" : "wall";
  return { kind, label: "Box", mass, inertia, in: (world) => motionOf(world, BOX) };
}

function dieShape(setup: Setup, id: BodyId): Shape {
  const die = bodyRef(id, setup.masses.length);
  const { arm, masses } = setup.dice[die.index];
  const mass = masses[0] + masses[1] + masses[2] + masses[3];
  const offCentre = (arm * Math.hypot(masses[0] - masses[2], masses[1] - masses[3])) / mass;
  return {
    kind: "die",
    label: partyLabel(id, setup.masses.length),
    mass,
    // The parallel-axis theorem, from the crossing to the centre of mass.
    inertia: mass * (arm * arm - offCentre * offCentre) || Infinity,
    in(world) {
      const { momentX, momentY, px, py } = measureDie(setup, world, die.index);
      const centre = { x: momentX / mass, y: momentY / mass, vx: px / mass, vy: py / mass };
      return { ...motionOf(world, die), ...centre };
    },
  };
}

function ballsShape(setup: Setup, lying: World, balls: number[]): Shape {
  const { mass, x, y } = rigidMotion(setup, lying, balls);
  const inertia = balls.reduce((sum, index) => {
    const ball = motionOf(lying, { kind: "ball", index });
    return sum + setup.masses[index] * ((ball.x - x) ** 2 + (ball.y - y) ** 2);
  }, 0);
  const numbers = balls.map((ball) => ball + 1);
  const named = numbers.length > 3 ? `${numbers[0]}+${numbers[1]}+…` : numbers.join("+");
  const lone = balls.length === 1;
  return {
    kind: lone ? "ball" : "clump",
    label: `${lone ? "Ball" : "Balls"} ${named}`,
    mass,
    inertia: lone ? Infinity : inertia,
    in: (world) => ({ angle: 0, ...rigidMotion(setup, world, balls) }),
  };
}

/** Gives the rigid body that an id belongs to: the same object for every ball of a clump. */
export function partyFinder(setup: Setup, capture: Capture, stuck: number[][], observer: Observer) {
  const found = new Map<BodyId, Party>();
  const clumps = new Map(stuck.flatMap((balls) => balls.map((ball) => [ball, balls] as const)));
  function create(id: BodyId): Party {
    const { in: motionIn, ...shape } =
      id < 0
        ? boxShape(setup)
        : id < setup.masses.length
          ? ballsShape(setup, capture.after, clumps.get(id) ?? [id])
          : dieShape(setup, id);
    const [before, after] = [motionIn(capture.before), motionIn(capture.after)];
    return {
      ...shape,
      id,
      potential: shape.kind === "wall" ? 0 : -shape.mass * dot(setup.gravity, [after.x, after.y]),
      before: motionSeenBy(observer, before),
      after: motionSeenBy(observer, after),
    };
  }
  return (member: BodyId): Party => {
    const id = member < 0 ? -1 : (clumps.get(member)?.[0] ?? member);
    const party = found.get(id) ?? create(id);
    found.set(id, party);
    return party;
  };
}
