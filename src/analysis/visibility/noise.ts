import { turns, type BodyRef, type Motion, movableCount } from "../../scene/kinds/index.ts";
import {
  type Vector,
  type Impact,
  type Measures,
  measureScales,
  type Setup,
  type BodyId,
} from "../../../physics/index.ts";
import { seededRandom } from "../../scene/gas/random.ts";

/** Standard deviations of Gaussian errors. */
export interface Noise {
  /** m */
  position: number;
  /** m/s */
  velocity: number;
  /** Radians. */
  angle: number;
  seed: number;
  /** If false, each student's device draws a seed of its own. */
  shared: boolean;
}

/** Instants closer than this, in seconds, are one instant however the playhead came to them. */
export const TICK = 1e-6;

/** Standard normal numbers that depend only on the arguments. Links rely on them never changing. */
export function deviates(seed: number, what: string, time: number): () => number {
  let stream = 0;
  for (const letter of `${what}@${Math.round(time / TICK)}`) {
    stream = Math.imul(stream ^ letter.charCodeAt(0), 0x01000193);
  }
  const random = seededRandom(seed, stream);
  // Box and Muller's transform.
  return () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

export const deviate = (seed: number, what: string, time: number) => deviates(seed, what, time)();

const SIZES = {
  x: "position",
  y: "position",
  vx: "velocity",
  vy: "velocity",
  angle: "angle",
} as const;

/** A body's coordinate as a student reads it. At the start it was set, not measured: it is exact. */
export function noisyReading(
  noise: Noise | null,
  { kind, index }: BodyRef,
  part: keyof typeof SIZES,
  time: number,
  exact: number,
): number {
  if (!noise || time < TICK) return exact;
  return exact + noise[SIZES[part]] * deviate(noise.seed, `${kind}.${index}.${part}`, time);
}

/** The error of a ruler or a protractor. Laid on the same points, to 1 µm, it reads the same. */
export function toolError(
  noise: Noise | null | undefined,
  size: "position" | "angle",
  points: Vector[],
): number {
  if (!noise) return 0;
  const places = points
    .map((point) => point.map((part) => Math.round(part * 1e6)).join())
    .toSorted();
  return noise[size] * deviate(noise.seed, `${size} ${places.join(" ")}`, 0);
}

/** Whatever is read at an impact's instant is read this much earlier, if it is from before it. */
export function readBefore(began: number): number {
  // At one instant the two errors would be the same, and would cancel in the change.
  return began - TICK;
}

/** A motion as it is read at `time`. A track leaves nothing to measure across it. */
export function noisyMotion(
  { noise, scene }: { noise: Noise | null; scene: { track: boolean } },
  body: BodyRef,
  time: number,
  exact: Motion,
): Motion {
  if (!noise) return exact;
  const read = { ...exact };
  for (const part of ["x", "y", "vx", "vy", "angle"] as const) {
    const fixed =
      part === "angle" ? !turns(body) && exact.angle === 0 : scene.track && part.endsWith("y");
    if (!fixed) read[part] = noisyReading(noise, body, part, time, exact[part]);
  }
  return read;
}

const DERIVED = ["px", "py", "angularMomentum", "kinetic", "potential"] as const;

/** The errors that noise in positions and velocities causes in what is computed from them. */
export type Errors = Pick<Measures, (typeof DERIVED)[number]>;

export const NO_ERRORS: Errors = { px: 0, py: 0, angularMomentum: 0, kinetic: 0, potential: 0 };

export function withErrors<Exact extends Errors>(exact: Exact, errors: Errors): Exact {
  const read: Errors = { ...NO_ERRORS };
  for (const name of DERIVED) read[name] = exact[name] + errors[name];
  return { ...exact, ...read };
}

/** The errors that keep a body's p, L, K and U true of its motion as it was read. */
export function errorsOfBody(
  exact: Motion & Pick<Measures, "mass" | "px" | "py">,
  read: Motion,
  [gx, gy]: Vector,
): Errors {
  const { mass, x, y } = exact;
  // A fixed body carries nothing.
  if (mass === 0) return NO_ERRORS;
  const px = exact.px + mass * (read.vx - exact.vx);
  const py = exact.py + mass * (read.vy - exact.vy);
  return {
    px: px - exact.px,
    py: py - exact.py,
    angularMomentum: read.x * py - read.y * px - (x * exact.py - y * exact.px),
    kinetic: (px * px + py * py - exact.px * exact.px - exact.py * exact.py) / (2 * mass),
    potential: -mass * (gx * (read.x - x) + gy * (read.y - y)),
  };
}

/** Scales cost a pass over every ball, and are asked for once an impact. */
const scalesBySetup = new WeakMap<Setup, ReturnType<typeof measureScales>>();

function scalesOf(setup: Setup) {
  const scales = scalesBySetup.get(setup) ?? measureScales(setup);
  scalesBySetup.set(setup, scales);
  return scales;
}

/**
 * A crowd's totals are not added up from its rows. Each gets one error of the size that the sum
 * would have: N errors of m σ add up to √N m σ, and those of m v σ to σ √(2 m K).
 */
export function errorsOfCrowd(
  noise: Noise,
  setup: Setup,
  time: number,
  { mass, kinetic }: Pick<Measures, "mass" | "kinetic">,
): Errors {
  if (time < TICK) return NO_ERRORS;
  const count = movableCount(setup);
  const draw = (name: string) => deviate(noise.seed, `total.${name}`, time);
  const momentum = (noise.velocity * mass) / Math.sqrt(count);
  const weight = (Math.hypot(...setup.gravity) * mass) / Math.sqrt(count);
  return {
    px: momentum * draw("px"),
    py: momentum * draw("py"),
    angularMomentum: momentum * scalesOf(setup).extent * draw("angularMomentum"),
    kinetic: noise.velocity * Math.sqrt((2 * mass * kinetic) / count) * draw("kinetic"),
    potential: noise.position * weight * draw("potential"),
  };
}

/** The largest relative error of a force, however large the noise. */
const WORST_SENSOR = 0.5;

/**
 * The factor by which an impulse or a force is misread. Its spread is that of a change in velocity,
 * √2 σ, as a share of the scene's speeds.
 */
export function forceFactor(
  noise: Noise,
  setup: Setup,
  { t, a, b }: Pick<Impact, "t" | "a" | "b">,
) {
  const spread = Math.min(WORST_SENSOR, (Math.SQRT2 * noise.velocity) / scalesOf(setup).speed || 0);
  return Math.exp(spread * deviate(noise.seed, `force.${a}.${b}`, t));
}

/** The factor by which a lasting force is misread. `sensor` is the id of the body or the joint. */
export function sensorFactor(noise: Noise, setup: Setup, sensor: BodyId, t: number): number {
  return forceFactor(noise, setup, { t, a: sensor, b: sensor });
}
