export const CENTRE = { kind: "centre of mass" };
export const BOX = { kind: "box" };
export const ball = (index) => ({ kind: "ball", index });

/** 0.5 kg at 1.2 m/s along y = 0.5 m: P = 0.6 kg·m/s, and L = −0.3 kg·m²/s about the origin. */
export const STRUCK_DIE = {
  version: 1,
  title: "Struck die",
  duration: 4,
  balls: [{ position: [-1.8, 0.5], velocity: [1.2, 0], radius: 0.14, mass: 0.5 }],
  dice: [{ arm: 0.5, tipRadius: 0.08 }],
};

/**
 * About the box's centre the ball starts with L = 2 × (0 × 0 − 0.5 × 1) = −1 kg·m²/s and the die
 * with none, so E − ΩL = 1 + 0.5 = 1.5 J.
 */
export const STEADY_SPIN = {
  version: 1,
  title: "Steady spin",
  duration: 8,
  box: { size: [4, 4], position: [1, -1], spin: 0.5 },
  balls: [{ position: [1, -0.5], velocity: [1, 0], radius: 0.1, mass: 2 }],
  dice: [{ position: [0.5, -1.8], arm: 0.4, tipRadius: 0.08 }],
};
