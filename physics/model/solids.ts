// Where the mass of a body in space lies, and what it carries.
import { add3, cross3, dot3, rotate, scale3, times3, unrotate } from "../math/space.ts";
import type { Mat3, Vec3 } from "../math/space.ts";
import { ballInertia, type Setup, type SolidShape } from "./setup.ts";
import { type BodyKind, solidStateOf, type World } from "./world.ts";

/** The inertia tensor of a mass whose Σ m x², Σ m y² and Σ m z² are given, and whose products are 0. */
function inertiaFrom([xx, yy, zz]: number[]): Mat3 {
  return [
    [yy + zz, 0, 0],
    [0, xx + zz, 0],
    [0, 0, xx + yy],
  ];
}

/** A uniform block of this mass, with a point mass in it. */
export function solidBlock(
  size: Vec3,
  mass: number,
  load?: { mass: number; position: Vec3 },
): SolidShape {
  const inertia = inertiaFrom(size.map((side) => (mass * side * side) / 12));
  if (!load || mass === Infinity) return { size, centre: [0, 0, 0], inertia };
  // Two parts at r from each other add their reduced mass × (r² 1 − r rᵀ) about their joint centre.
  const share = load.mass / (mass + load.mass);
  const r = load.position;
  inertia.forEach((row, i) => {
    for (let j = 0; j < 3; j++) row[j] += mass * share * ((i === j ? dot3(r, r) : 0) - r[i] * r[j]);
  });
  return { size, centre: scale3(r, share), inertia };
}

/** Six thin walls, with the same mass on each square metre. */
export function solidBox(size: Vec3, mass: number): SolidShape {
  const [a, b, c] = size;
  const areas = [b * c, a * c, a * b];
  const total = areas[0] + areas[1] + areas[2];
  // Along each axis two walls lie at ± side/2, and the other four are spread evenly.
  const spread = size.map((side, k) => (mass * side * side * (1 + (2 * areas[k]) / total)) / 12);
  return { size, centre: [0, 0, 0], inertia: inertiaFrom(spread) };
}

/** Undefined for a ball, and in the plane. */
export function solidShapeOf({ blocks, box }: Setup, kind: BodyKind, index = 0) {
  return kind === "ball" ? undefined : (kind === "box" ? box : blocks[index])?.solid;
}

/** The position and velocity of a body's centre of mass. */
export function solidCentre(setup: Setup, world: World, kind: BodyKind, index = 0) {
  const { position, velocity, orientation, spin } = solidStateOf(world, kind, index);
  const arm = rotate(orientation, solidShapeOf(setup, kind, index)?.centre ?? [0, 0, 0]);
  return { position: add3(position, arm), velocity: add3(velocity, cross3(spin, arm)) };
}

/** I ω: the angular momentum of a movable body in space about its own centre of mass. */
export function spinMomentum(setup: Setup, world: World, kind: BodyKind, index = 0): Vec3 {
  const { orientation, spin } = solidStateOf(world, kind, index);
  const shape = solidShapeOf(setup, kind, index);
  if (!shape) return scale3(spin, ballInertia(setup, index));
  return rotate(orientation, times3(shape.inertia, unrotate(orientation, spin)));
}
