/** Counts and sizes far above any real use, past which input is refused. */
export const LIMITS = {
  /** Listed and seeded balls together. */
  balls: 200_000,
  /** Every touch is followed in small steps, which all the balls take together. */
  ballsWithBumpers: 100,
  dice: 50,
  blocks: 1000,
  /** Balls and blocks together, in three dimensions. */
  solids: 60,
  corners: 32,
  ramps: 1000,
  joints: 1000,
  nameLength: 24,
  gases: 20,
  explosions: 1000,
  fileBytes: 64 * 1024 * 1024,
  formulaLength: 500,
  titleLength: 200,
  descriptionLength: 2000,
  /** A scene and four pins, each with a measurement this long, fit in a browser's storage. */
  measuredRows: 5000,
  measuredNotes: 50,
} as const;

export type Range = readonly [min: number, max: number];

const either = (most: number): Range => [-most, most];

/** In SI units: wide enough for molecules and planets, and no product of them overflows. */
export const RANGES = {
  coordinate: either(1e12),
  length: [1e-12, 1e12],
  tipRadius: [0, 1e12],
  velocity: either(1e9),
  speed: [0, 1e9],
  acceleration: either(1e12),
  angle: either(1e9),
  spin: either(1e6),
  mass: [1e-31, 1e31],
  inertia: [1e-55, 1e55],
  force: either(1e45),
  energy: [0, 1e45],
  stiffness: [1e-30, 1e45],
  restitution: [0, 1],
  friction: [0, 100],
  grip: [0, 1],
  inertiaRatio: [1e-6, 1],
  /** Short of a whole turn, at which an arc's two ends would not fix its size. */
  bend: either(6.28),
  jointLength: [0, 1e12],
  /** A spring with none is a damper. */
  springStiffness: [0, 1e45],
  damping: [0, 1e45],
  duration: [1e-15, 1e9],
  time: [0, 1e9],
  startTime: either(1e12),
  measuredTime: either(1e18),
  step: [1e-15, 1e6],
  leafSize: [1, 1000],
  seed: [0, 0xffffffff],
} as const satisfies Record<string, Range>;
