const CARTS = [
  { position: [-1.6, 0], velocity: [1, 0], radius: 0.25, mass: 1.5 },
  { position: [0, 0], radius: 0.15, mass: 0.5 },
];

export const STICKING = {
  "head-on-lossy": {
    title: "Head-on: restitution 0.5",
    description: "The balls part at half the speed they met. Momentum is kept; 0.14 J is not.",
    duration: 3,
    restitution: 0.5,
    track: true,
    balls: CARTS,
  },
  sticking: {
    title: "Sticking together",
    description: "The pair keeps all of the momentum, but only three quarters of the energy.",
    duration: 3.5,
    restitution: 0,
    stick: true,
    track: true,
    balls: CARTS,
  },
  "sticking-spin": {
    title: "Sticking with spin",
    sliders: [{ vary: "offset" }, { vary: "mass ball 1" }],
    description: "Two straight paths become one spinning pair, with the same angular momentum.",
    focus: "angular momentum" as const,
    duration: 6,
    restitution: 0,
    stick: true,
    balls: [
      { position: [-1.5, -0.18], velocity: [1, 0], radius: 0.25 },
      { position: [1, 0.18], velocity: [-0.6, 0], radius: 0.25 },
    ],
  },
  explosion: {
    title: "Explosion on a track",
    sliders: [{ vary: "explosion" }, { vary: "mass ball 0" }, { vary: "mass ball 1" }],
    description: "At 1 s the balls get equal and opposite momenta; the light one gets more energy.",
    duration: 3,
    track: true,
    balls: [
      { position: [-0.25, 0], radius: 0.25, mass: 1.5 },
      { position: [0.15, 0], radius: 0.15, mass: 0.5 },
    ],
    explosions: [{ time: 1, energy: 0.48 }],
  },
  "bursting-shell": {
    title: "A shell that bursts in three",
    sliders: [{ vary: "explosion" }, { vary: "mass ball 2" }],
    description: "The burst adds no momentum, so two pieces' velocities give the third's.",
    duration: 1.8,
    gravity: [0, -9.81],
    // Radii of 0.1, 0.2 and 0.3 m touch at the corners of a 3-4-5 triangle.
    balls: [
      { position: [0, 0], velocity: [5, 8], radius: 0.1, mass: 0.5 },
      { position: [0.3, 0], velocity: [5, 8], radius: 0.2, mass: 1 },
      { position: [0, -0.4], velocity: [5, 8], radius: 0.3, mass: 1.5 },
    ],
    stuck: [[0, 1, 2]],
    explosions: [{ time: 0.8, energy: 8 }],
  },
};
