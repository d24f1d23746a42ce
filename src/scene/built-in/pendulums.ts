const gravity = [0, -9.81];

/** Five touching balls on strings a metre long. The first two are drawn 0.6 m aside. */
const CRADLE = [-0.4, -0.2, 0, 0.2, 0.4].map((x, ball) => ({
  anchor: [x, 0],
  position: ball < 2 ? [x - 0.6, -0.8] : [x, -1],
}));

export const PENDULUMS = {
  "ballistic-pendulum": {
    title: "Ballistic pendulum",
    sliders: [{ vary: "speed ball 0", from: 15, to: 40 }, { vary: "mass block 0" }],
    description: "The hit keeps momentum and loses 90% of the energy. The swing keeps the rest.",
    duration: 3,
    gravity,
    balls: [
      {
        name: "Bullet",
        // It is level, and in line with the block's centre, when it hits after 0.08 s.
        position: [-2.19, -0.031392],
        velocity: [25, 0.7848],
        radius: 0.04,
        mass: 0.1,
        sticky: true,
      },
    ],
    blocks: [{ name: "Block", size: [0.5, 0.26], position: [0.1, 0], mass: 0.9 }],
    joints: [-0.2, 0.2].map((x) => ({
      kind: "string",
      a: "block:0",
      atA: [x, 0.13],
      atB: [0.1 + x, 1.33],
    })),
  },
  "hanging-cradle": {
    title: "Newton's cradle, on strings",
    sliders: [{ vary: "mass ball 0" }, { vary: "gravity" }],
    description: "Two balls come in and two go out, since both momentum and energy are kept.",
    duration: 6,
    gravity,
    balls: CRADLE.map(({ position }) => ({ position })),
    joints: CRADLE.map(({ anchor }, ball) => ({ kind: "string", a: `ball:${ball}`, atB: anchor })),
  },
  pendulum: {
    title: "A pendulum",
    sliders: [{ vary: "length joint 0" }, { vary: "mass ball 0" }, { vary: "gravity" }],
    description: "The string does no work. At the bottom it pulls with 1.8 times the weight.",
    duration: 6,
    gravity,
    balls: [{ name: "Bob", position: [-1.2, -0.9], radius: 0.12 }],
    joints: [{ kind: "string", a: "ball:0" }],
  },
  "clay-on-spring": {
    title: "Clay on a sprung block",
    sliders: [{ vary: "spring stiffness joint 0" }, { vary: "speed ball 0" }],
    description: "A quarter of the clay's energy survives the hit, and swings the block by 0.25 m.",
    duration: 7,
    track: true,
    balls: [
      { name: "Clay", position: [-1.8, 0], velocity: [2, 0], radius: 0.1, mass: 0.5, sticky: true },
    ],
    blocks: [{ name: "Block", size: [0.4, 0.3], mass: 1.5 }],
    joints: [
      { kind: "spring", a: "block:0", atA: [0.2, 0], atB: [1.2, 0], stiffness: 8, length: 1 },
    ],
  },
};
