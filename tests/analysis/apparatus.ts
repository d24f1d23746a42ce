// Small scenes of apparatus, each with a textbook answer.
export const G = 9.81;
const falling = { version: 2, duration: 2, gravity: [0, -G] };
export const FLOOR = { size: [40, 10], position: [0, 5] };

/** 2 kg on a string of 1.5 m, let go at 60°. */
export const PENDULUM = {
  ...falling,
  balls: [{ position: [1 + 1.5 * Math.sin(Math.PI / 3), 2 - 0.75], mass: 2 }],
  joints: [{ kind: "string", a: "ball:0", atB: [1, 2] }],
};

/** A uniform rod of 3 kg and 1 m, pinned at one end and let go level. */
export const PINNED_ROD = {
  ...falling,
  blocks: [{ size: [1, 0.02], position: [0.5, 0], mass: 3 }],
  joints: [{ kind: "pin", a: "block:0", atA: [-0.5, 0], atB: [0, 0] }],
};

/** 0.5 kg hangs on 20 N/m, and is let go where the spring has its natural length. */
export const HANGING = {
  ...falling,
  balls: [{ position: [0, -1], mass: 0.5 }],
  joints: [{ kind: "spring", a: "ball:0", stiffness: 20, damping: 0.3 }],
};

/** 2 kg on a smooth floor, pulled 0.3 m out on 50 N/m. */
export const SPRUNG_BLOCK = {
  ...falling,
  box: FLOOR,
  blocks: [{ size: [0.4, 0.2], position: [0, 0.1], mass: 2 }],
  joints: [
    { kind: "spring", a: "block:0", atA: [0.2, 0], atB: [1.5, 0.1], stiffness: 50, length: 1 },
  ],
};

/** A body that lies on a ramp which falls to the right at 30°, with its centre 0.1 m off it. */
export function onSlope(friction, body) {
  const [c, s] = [Math.cos(Math.PI / 6), 0.5];
  const position = [c + 0.1 * s, -s + 0.1 * c];
  const lying = body.size
    ? { blocks: [{ ...body, position, angle: -Math.PI / 6 }] }
    : { balls: [{ ...body, position, radius: 0.1 }] };
  return { ...falling, friction, ramps: [{ from: [0, 0], to: [40 * c, -40 * s] }], ...lying };
}

/** 10 g at 300 m/s lodges in 2 kg on two strings of 1.5 m. It arrives level, at 0.01 s. */
export const BALLISTIC = {
  ...falling,
  balls: [
    {
      position: [-3.16, -1.5004905],
      velocity: [300, 0.0981],
      radius: 0.01,
      mass: 0.01,
      sticky: true,
    },
  ],
  blocks: [{ size: [0.3, 0.1], position: [0, -1.5], mass: 2 }],
  joints: [-0.1, 0.1].map((x) => ({ kind: "string", a: "block:0", atA: [x, 0], atB: [x, 0] })),
};

/** 0.5 kg at 2 m/s hits a rod of 2 kg and 1.2 m, `depth` below the pin at its top. */
export function hitOnPinnedRod(depth, ball = {}) {
  return {
    version: 2,
    duration: 0.6,
    balls: [{ position: [-1, -depth], velocity: [2, 0], mass: 0.5, radius: 0.05, ...ball }],
    blocks: [{ size: [0.04, 1.2], position: [0, -0.6], mass: 2 }],
    joints: [{ kind: "pin", a: "block:0", atA: [0, 0.6], atB: [0, 0] }],
  };
}

/** A sphere of 1 kg and radius 0.1 m that meets a floor. */
export function bounce(surfaces, ball) {
  const balls = [{ position: [0, 0.6], radius: 0.1, ...ball }];
  return { version: 2, duration: 1, box: FLOOR, balls, ...surfaces };
}

/** A fixed block at 3 m/s meets 0.145 kg at −4 m/s. */
export const BAT = {
  version: 2,
  duration: 1,
  restitution: 0.5,
  balls: [{ position: [2, 0], velocity: [-4, 0], mass: 0.145 }],
  blocks: [{ size: [0.2, 1], velocity: [3, 0], fixed: true }],
};
