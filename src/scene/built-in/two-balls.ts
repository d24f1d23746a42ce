export const TWO_BALLS = {
  glancing: {
    title: "Glancing collision",
    description: "Momentum is traded along the line of centres. Only a wall changes the total.",
    duration: 5,
    box: { size: [4, 2.2] },
    balls: [
      { position: [-1.5, -0.1], velocity: [1, 0], radius: 0.22, mass: 1.5 },
      { position: [0, 0.08], radius: 0.16, mass: 0.5 },
    ],
  },
  "right-angle": {
    title: "Glancing: equal masses",
    sliders: [{ vary: "offset" }, { vary: "mass ball 1" }],
    description: "Equal masses part at a right angle, but only when the hit is elastic.",
    duration: 3,
    box: { size: [4, 2.4] },
    balls: [
      { position: [-1.6, 0.09], velocity: [1, 0], radius: 0.15 },
      { position: [-0.26, -0.09], radius: 0.15 },
    ],
  },
  "head-on-equal": {
    title: "Head-on: equal masses",
    sliders: [{ vary: "speed ball 0" }, { vary: "mass ball 1" }],
    description: "The moving ball stops dead, and the other leaves with all of its velocity.",
    duration: 3,
    balls: [
      { position: [-1.5, 0], velocity: [1, 0], radius: 0.2 },
      { position: [0.2, 0], radius: 0.2 },
    ],
  },
  "head-on-heavy": {
    title: "Head-on: heavy on light",
    description: "The heavy ball carries on, and the light one leaves faster than it was hit.",
    duration: 2.5,
    balls: [
      { position: [-1.5, 0], velocity: [1, 0], radius: 0.25, mass: 1.5 },
      { position: [0.1, 0], radius: 0.15, mass: 0.5 },
    ],
  },
  "head-on-light": {
    title: "Head-on: light on heavy",
    description: "The light ball bounces back, so the heavy one gains more momentum than came in.",
    duration: 3.5,
    balls: [
      { position: [-1.5, 0], velocity: [1, 0], radius: 0.15, mass: 0.5 },
      { position: [0.2, 0], radius: 0.25, mass: 1.5 },
    ],
  },
  bouncing: {
    title: "Bouncing under gravity",
    description: "Kinetic and potential energy trade places, and their total never changes.",
    gravity: [0, -9.81],
    duration: 8,
    box: { size: [5, 3] },
    balls: [{ position: [-2, 1], velocity: [0.8, 0], radius: 0.2 }],
  },
  "counting-pi": {
    title: "Counting π",
    sliders: [{ vary: "mass ball 1", from: 1, to: 10_000 }, { vary: "speed ball 1" }],
    description: "With masses of 100 to 1 there are 31 impacts. Try 10,000 to 1, and count 314.",
    duration: 9,
    track: true,
    box: { size: [6, 2] },
    balls: [
      { position: [-2.3, 0], radius: 0.15, mass: 1 },
      { position: [-1, 0], velocity: [-0.6, 0], radius: 0.4, mass: 100 },
    ],
  },
  "stacked-drop": {
    title: "Stacked-ball drop",
    sliders: [{ vary: "mass ball 1", from: 0.001, to: 0.6 }, { vary: "gravity" }],
    description: "The light ball rises 8 times as far as it fell. A lighter one would tend to 9.",
    duration: 1.6,
    gravity: [0, -9.81],
    box: { size: [4, 3.2], position: [0, 1.6] },
    balls: [
      { position: [0, 0.5], radius: 0.2, mass: 0.6 },
      { position: [0, 0.78], radius: 0.08, mass: 0.025 },
    ],
  },
};
