import {
  type Ledger,
  type Measures,
  cross3,
  dot3,
  solidStateOf,
  sub3,
  unrotate,
  type Transfer,
  type SolidState,
  type World,
  type Load,
  type Setup,
} from "../../physics/index.ts";
import type { Inertial } from "./frame-ledger.ts";
import { type ReferenceFrame } from "../frames/frame.ts";
import { type BodyReading, type BodyRef, idOf, measureBody } from "../scene/kinds/index.ts";
import { type ForceOn, forcesOn, netForce } from "./loads.ts";

/** The totals at one instant, with the ledger that should explain how they left their start. */
export interface Balance {
  world: World;
  totals: Measures;
  start: Measures;
  ledger: Ledger;
  /** These two are given in any frame but the lab's. */
  inertial?: Inertial;
  lab?: { totals: Measures };
}

function energyError({ totals, start, ledger, inertial }: Balance): number {
  const gained = totals.kinetic - start.kinetic + (totals.potential - start.potential);
  const byFrame = inertial ? inertial.work + inertial.turningGravity : 0;
  const squashed = ledger.stored - ledger.storedAtStart;
  return gained + squashed - byFrame - ledger.work + ledger.dissipated;
}

function given({ ledger, inertial }: Balance, part: "x" | "y" | "angular"): number {
  return ledger.walls[part] + ledger.gravity[part] + ledger.forces[part] + (inertial?.[part] ?? 0);
}

/** A part that only space has: its total, what each cause has given, and what they leave unexplained. */
function solidPart(total: keyof Measures, part: keyof Transfer) {
  const [walls, gravity, forces] = (["walls", "gravity", "forces"] as const).map(
    (cause) => (now: Balance) => now.ledger[cause][part] ?? 0,
  );
  const error = (now: Balance) =>
    now.totals[total] - now.start[total] - (walls(now) + gravity(now) + forces(now));
  return { total: (now: Balance) => now.totals[total], walls, gravity, forces, error };
}

const Z = solidPart("pz", "z");
const ABOUT_X = solidPart("angularMomentumX", "angularX");
const ABOUT_Y = solidPart("angularMomentumY", "angularY");

/** E − Ω·L, with the box's spin Ω and L about the box's centre. */
function jacobi(now: Balance): number {
  const { position, spin } = solidStateOf(now.world, "box");
  const { px, py, pz, angularMomentumX, angularMomentumY, angularMomentum } = now.totals;
  const ofCentre = cross3(position, [px, py, pz]);
  const about = sub3([angularMomentumX, angularMomentumY, angularMomentum], ofCentre);
  return PLANE_TOTALS.energy(now) - dot3(spin, about);
}

/** In space, the angular channels here are the z part. */
export const PLANE_TOTALS = {
  kinetic: ({ totals }) => totals.kinetic,
  translation: ({ totals }) => totals.kinetic - totals.rotational,
  rotation: ({ totals }) => totals.rotational,
  potential: ({ totals }) => totals.potential,
  stored: ({ ledger }) => ledger.stored,
  energy: ({ totals, ledger }) => totals.kinetic + totals.potential + ledger.stored,
  work: ({ ledger }) => ledger.work,
  dissipated: ({ ledger }) => ledger.dissipated,
  heat: ({ ledger }) => ledger.heat,
  impactLoss: ({ ledger }) => ledger.dissipated - ledger.heat,
  inertialWork: ({ inertial }) => inertial?.work ?? 0,
  turningGravity: ({ inertial }) => inertial?.turningGravity ?? 0,
  energyError,
  jacobi,

  xMomentum: ({ totals }) => totals.px,
  xWalls: ({ ledger }) => ledger.walls.x,
  xGravity: ({ ledger }) => ledger.gravity.x,
  xForces: ({ ledger }) => ledger.forces.x,
  xInertial: ({ inertial }) => inertial?.x ?? 0,
  xError: (now) => now.totals.px - now.start.px - given(now, "x"),

  yMomentum: ({ totals }) => totals.py,
  yWalls: ({ ledger }) => ledger.walls.y,
  yGravity: ({ ledger }) => ledger.gravity.y,
  yForces: ({ ledger }) => ledger.forces.y,
  yInertial: ({ inertial }) => inertial?.y ?? 0,
  yError: (now) => now.totals.py - now.start.py - given(now, "y"),

  angularMomentum: ({ totals }) => totals.angularMomentum,
  angularWalls: ({ ledger }) => ledger.walls.angular,
  angularGravity: ({ ledger }) => ledger.gravity.angular,
  angularForces: ({ ledger }) => ledger.forces.angular,
  angularInertial: ({ inertial }) => inertial?.angular ?? 0,
  angularError: (now) =>
    now.totals.angularMomentum - now.start.angularMomentum - given(now, "angular"),

  /** What the gas laws go by, whichever frame is on show. */
  labKinetic: ({ totals, lab }) => (lab?.totals ?? totals).kinetic,
  wallImpulse: ({ ledger }) => ledger.wallImpulse,
  impactCount: ({ ledger }) => ledger.impactCount,
} satisfies Record<string, (reading: Balance) => number>;

/** Everything that is recorded of the whole scene. A new entry can be charted at once. */
export const TOTAL_CHANNELS = {
  ...PLANE_TOTALS,
  zMomentum: Z.total,
  zWalls: Z.walls,
  zGravity: Z.gravity,
  zForces: Z.forces,
  zError: Z.error,
  angularMomentumX: ABOUT_X.total,
  angularWallsX: ABOUT_X.walls,
  angularGravityX: ABOUT_X.gravity,
  angularForcesX: ABOUT_X.forces,
  angularErrorX: ABOUT_X.error,
  angularMomentumY: ABOUT_Y.total,
  angularWallsY: ABOUT_Y.walls,
  angularGravityY: ABOUT_Y.gravity,
  angularForcesY: ABOUT_Y.forces,
  angularErrorY: ABOUT_Y.error,
};

/** A body with the lasting forces on it. */
export type LoadedBody = BodyReading & { solid: SolidState; forces: ForceOn[] };

export function readLoaded(setup: Setup, world: World, loads: Load[], body: BodyRef): LoadedBody {
  const solid = solidStateOf(world, body.kind, body.index);
  return { ...measureBody(setup, world, body), solid, forces: forcesOn(loads, idOf(setup, body)) };
}

/** The size of the net lasting force of each kind. */
export const FORCE_CHANNELS = {
  normalForce: ({ forces }) => netForce(forces, "normal"),
  frictionForce: ({ forces }) => netForce(forces, "friction"),
  jointForce: ({ forces }) => netForce(forces, "tension"),
  springForce: ({ forces }) => netForce(forces, "spring"),
} satisfies Record<string, (body: LoadedBody) => number>;

/** In space, `spin` and `angularMomentum` are the z part, and `angle` is 0. */
export const PLANE_BODY = {
  kinetic: (body) => body.kinetic,
  xMomentum: (body) => body.px,
  yMomentum: (body) => body.py,
  angularMomentum: (body) => body.angularMomentum,
  /** A die's position and velocity are those of its crossing. Angles are in radians. */
  x: (body) => body.x,
  y: (body) => body.y,
  angle: (body) => body.angle,
  vx: (body) => body.vx,
  vy: (body) => body.vy,
  spin: (body) => body.spin,
  speed: (body) => Math.hypot(...body.solid.velocity),
  ...FORCE_CHANNELS,
} satisfies Record<string, (body: LoadedBody) => number>;

/** A part of the angular velocity along the body's own axes, as in Euler's equations. */
function ownSpin(axis: number) {
  return ({ solid }: LoadedBody) => unrotate(solid.orientation, solid.spin)[axis];
}

/** Everything that is recorded of a tracked body. */
export const BODY_CHANNELS = {
  ...PLANE_BODY,
  z: (body) => body.solid.position[2],
  vz: (body) => body.solid.velocity[2],
  spinX: (body) => body.solid.spin[0],
  spinY: (body) => body.solid.spin[1],
  ownSpinX: ownSpin(0),
  ownSpinY: ownSpin(1),
  ownSpinZ: ownSpin(2),
  zMomentum: (body) => body.pz,
  angularMomentumX: (body) => body.angularMomentumX,
  angularMomentumY: (body) => body.angularMomentumY,
} satisfies Record<string, (body: LoadedBody) => number>;

export type TotalChannel = keyof typeof TOTAL_CHANNELS;

/** The channels that an instant seen from a frame cannot give: see `snapshotSeenFrom`. */
const BOOKED = /^(work|inertialWork|turningGravity)$|(Walls|Gravity|Forces|Inertial|Error)[XY]?$/;

/** How to measure a channel exactly at the playhead; undefined where only its trace knows. */
export function measureAtPlayhead(channel: TotalChannel, frame: ReferenceFrame) {
  return frame.kind !== "lab" && BOOKED.test(channel) ? undefined : TOTAL_CHANNELS[channel];
}

export type BodyChannel = keyof typeof BODY_CHANNELS;
