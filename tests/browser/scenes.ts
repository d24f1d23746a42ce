/** Two balls at rest in a box 4 m by 2 m. */
export const TWO_BALLS = {
  version: 1,
  title: "Two at rest",
  box: { size: [4, 2] },
  balls: [
    { position: [-1, 0], radius: 0.2, color: "#0000ff" },
    { position: [1, 0], radius: 0.2, color: "#ff0000" },
  ],
};

/** 1.5 kg at 1 m/s meets a resting 0.5 kg at t = 0.75 s. */
export const HEAD_ON = {
  version: 1,
  title: "Head-on",
  duration: 2,
  balls: [
    { position: [-1, 0], velocity: [1, 0], mass: 1.5, radius: 0.125 },
    { position: [0, 0], mass: 0.5, radius: 0.125 },
  ],
};

/** Balls that land in a heap, which runs only where WebAssembly does. */
export const HEAP = {
  version: 1,
  title: "Heap",
  duration: 1.5,
  gravity: [0, -9.81],
  restitution: 0.5,
  box: { size: [1, 2] },
  gas: [{ count: 50, radius: 0.06 }],
};

/** A ball with 3 J flies along z, and bounces between the front and the back of its box. */
export const ALONG_Z = {
  version: 2,
  dimensions: 3,
  title: "Along z",
  duration: 2,
  box: { size: [2, 2, 2] },
  balls: [{ velocity: [0, 0, 2], mass: 1.5 }],
};
