import type { AnyVector, Vector } from "../math/functions.ts";
import type { Mat3, Vec3 } from "../math/space.ts";
import type { Force } from "./force.ts";
import type { BodyId } from "./impact.ts";
import { copyWorld, type World } from "./world.ts";

export type Method = "exact" | "fixed-step";
export type Integrator = "rk4" | "euler";
export type BroadPhaseName = "auto" | "quadtree" | "grid" | "all-pairs";

/** Only what its owner sets. A pair takes the smaller of its members' values, or else the scene's. */
export interface OwnMaterial {
  restitution?: number;
  friction?: number;
  /** Set whenever `friction` is. */
  staticFriction?: number;
  grip?: number;
}

/** In m/s²: what presses bodies onto a table seen from above. */
export const TABLE_GRAVITY = 9.81;

export interface BallTraits {
  material: OwnMaterial;
  sticky: boolean;
  /** I / m r². It counts only if `Setup.ballsTurn`. */
  inertiaRatio: number;
}

const PLAIN_BALL: BallTraits = { material: {}, sticky: false, inertiaRatio: 0.4 };

export function traitsOf({ ballTraits }: Setup, ball: number): BallTraits {
  return ballTraits.get(ball) ?? PLAIN_BALL;
}

/** About its centre. Only for a setup whose balls turn: otherwise they are point masses. */
export function ballInertia(setup: Setup, ball: number): number {
  const radius = setup.radii[ball];
  return traitsOf(setup, ball).inertiaRatio * setup.masses[ball] * radius * radius;
}

/** A block or the box in space. Its other fields then describe its section through z = 0. */
export interface SolidShape {
  size: Vec3;
  /** Its centre of mass, from its position, in its own frame. */
  centre: Vec3;
  /** About the centre of mass, in its own frame. Infinite on the diagonal if its mass is. */
  inertia: Mat3;
}

export interface BlockSetup {
  /** Only in space. */
  solid?: SolidShape;
  /** Whether it is a die, in space. */
  pips?: boolean;
  /** Anticlockwise, from its position, in its own frame. No three are in line. */
  corners: Vector[];
  /** Its centre of mass, likewise. */
  centre: Vector;
  /** With its load. Infinity for a fixed block, and then `inertia` is too. */
  mass: number;
  /** About the centre of mass. */
  inertia: number;
  /** The y of the track that it rides without turning, or null. */
  track: number | null;
  sticky: boolean;
  material: OwnMaterial;
  force: Force | null;
}

export interface RampSetup {
  from: Vector;
  to: Vector;
  /** The angle through which its tangent turns, anticlockwise: less than a whole turn in size. */
  bend: number;
  material: OwnMaterial;
}

export type JointKind = "spring" | "string" | "rod" | "pin" | "slider";

export interface JointSetup {
  kind: JointKind;
  /** The box is `wallId(0)`. */
  a: BodyId;
  /** Null for the world. */
  b: BodyId | null;
  /** In each body's own frame, from its position. A pin's or a slider's two points start together. */
  atA: Vector;
  atB: Vector;
  /** 0 for a pin or a slider. */
  length: number;
  /** Both are 0 except for a spring. */
  stiffness: number;
  damping: number;
  /** A slider's unit vector, in the frame of `b`. */
  direction: Vector;
}

export function hasLength(kind: JointKind): boolean {
  return kind !== "pin" && kind !== "slider";
}

export interface DieSetup {
  arm: number;
  masses: readonly [number, number, number, number];
  tipRadius: number;
  material: OwnMaterial;
  force: Force | null;
}

export interface BoxSetup {
  /** Only in space. */
  solid?: SolidShape;
  size: AnyVector;
  /** Infinity for a fixed or steadily driven box, and then `inertia` is too. */
  mass: number;
  inertia: number;
  /** Its own, or else the scene's. */
  restitution: number;
  material: OwnMaterial;
  force: Force | null;
}

export interface Explosion {
  /** On the run's own clock, which starts at 0. */
  time: number;
  energy: number;
  /** The balls that take part; null for all. */
  balls: number[] | null;
}

/** A valid scene as the engine takes it: plain numbers and compiled forces. Never mutated. */
export interface Setup {
  /** In space there are only balls, blocks and the box, and gravity has a z. */
  dimensions: 2 | 3;
  /** The `t` that forces see when the run's clock reads 0. */
  startTime: number;
  /** The planned length of the run. A run may go on, but its steps may not be far too short for it. */
  duration: number;
  gravity: AnyVector;
  restitution: number;
  friction: number;
  staticFriction: number;
  grip: number;
  /** Of a table seen from above; 0 without one. */
  tableFriction: number;
  /** Whether balls have an angle, a spin and an inertia. Otherwise they are point masses. */
  ballsTurn: boolean;
  /** Balls that meet stay joined. Only ever true at restitution 0. */
  stick: boolean;
  /** Makes impacts take time. The stiffness, in N/m, is that of each contact. */
  bumper: { stiffness: number } | null;
  method: Method;
  integrator: Integrator;
  /** A chosen time step in seconds; null lets the engine choose. */
  step: number | null;
  broadPhase: BroadPhaseName;
  /** The most balls that a quadtree leaf holds before it splits. */
  leafSize: number;
  radii: Float64Array;
  /** Infinity for a fixed ball. */
  masses: Float64Array;
  /** A ball that is absent is plain: read it with `traitsOf`. */
  ballTraits: Map<number, BallTraits>;
  ballForces: Map<number, Force>;
  dice: DieSetup[];
  blocks: BlockSetup[];
  ramps: RampSetup[];
  joints: JointSetup[];
  box: BoxSetup | null;
  /** The names that the user has given, by keys such as `ball:0` and `box`. */
  names: Record<string, string>;
  /** In time order. */
  explosions: Explosion[];
  start: World;
}

/** Whether a scene or a setup has three dimensions. */
export function isSolid({ dimensions }: { dimensions?: number }): boolean {
  return dimensions === 3;
}

const scratchWorlds = new WeakMap<Setup, World>();

/** A world in which to pass the states of a few of a scene's parts. The rest of it means nothing. */
export function scratchWorld(setup: Setup): World {
  let world = scratchWorlds.get(setup);
  if (!world) scratchWorlds.set(setup, (world = copyWorld(setup.start)));
  return world;
}

function ownMaterials({ ballTraits, dice, blocks, ramps, box }: Setup): OwnMaterial[] {
  const owners = [...ballTraits.values(), ...dice, ...blocks, ...ramps, ...(box ? [box] : [])];
  return owners.map(({ material }) => material);
}

/** The least and the greatest of their radii or their masses, among the balls that can move. */
export function movableRange({ masses }: Setup, values: Float64Array): Vector {
  let [least, greatest] = [Infinity, 0];
  for (let ball = 0; ball < masses.length; ball++) {
    if (masses[ball] === Infinity) continue;
    least = Math.min(least, values[ball]);
    greatest = Math.max(greatest, values[ball]);
  }
  return [least, greatest];
}

/** Whether any two things that touch could rub. A table's friction is not counted. */
export function hasFriction(setup: Setup): boolean {
  return [setup, ...ownMaterials(setup)].some(({ staticFriction = 0 }) => staticFriction > 0);
}

/** Whether the scene holds more than plain balls, dice and a box, all without friction. */
export function hasApparatus(setup: Setup): boolean {
  const { blocks, ramps, joints, ballTraits, dice } = setup;
  return (
    blocks.length + ramps.length + joints.length + ballTraits.size > 0 ||
    setup.ballsTurn ||
    setup.tableFriction > 0 ||
    hasFriction(setup) ||
    setup.masses.includes(Infinity) ||
    dice.some(({ material }) => material.restitution !== undefined)
  );
}

const lossySetups = new WeakMap<Setup, boolean>();

/** Whether anything in the scene can lose energy. Every step asks, so the answer is kept. */
export function isLossy(setup: Setup): boolean {
  if (!lossySetups.has(setup)) lossySetups.set(setup, findLosses(setup));
  return lossySetups.get(setup)!;
}

function findLosses(setup: Setup): boolean {
  return (
    [setup, ...ownMaterials(setup)].some(({ restitution = 1 }) => restitution < 1) ||
    hasFriction(setup) ||
    setup.tableFriction > 0 ||
    [...setup.ballTraits.values(), ...setup.blocks].some(({ sticky }) => sticky) ||
    setup.joints.some(({ kind, damping }) => kind === "string" || damping > 0)
  );
}

/** Whether a pin joins these two, which then pass through each other. The walls count as the box. */
export function pinnedPairs({ joints }: Setup): (a: BodyId, b: BodyId) => boolean {
  const keyOf = (a: BodyId, b: BodyId) => `${Math.max(-1, Math.min(a, b))} ${Math.max(a, b)}`;
  const pins = joints.filter(({ kind, b }) => kind === "pin" && b !== null);
  const keys = new Set(pins.map(({ a, b }) => keyOf(a, b!)));
  return (a, b) => keys.size > 0 && keys.has(keyOf(a, b));
}
