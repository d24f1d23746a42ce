const BOUNCERS = {
  duration: 15,
  gravity: [0, -9.81],
  box: { size: [4, 3] },
  balls: [
    { position: [-1.4, 0.6], velocity: [1.2, 0], radius: 0.2 },
    { position: [1.3, 0.4], velocity: [-1, -1], radius: 0.3, mass: 1.5 },
  ],
};

const TOSSED_DIE = {
  step: 0.01,
  gravity: [0, -9.81],
  box: { size: [5, 4] },
  dice: [{ position: [-1, 0], velocity: [1, 0], angle: 0.3, spin: 2, tipRadius: 0.08 }],
};

export const METHODS = {
  "fixed-step": {
    title: "Fixed steps of 0.02 s",
    sliders: [{ vary: "step" }, { vary: "gravity" }],
    description: "Step, then push apart: the total energy wanders. Compare with exact impacts.",
    ...BOUNCERS,
    method: "fixed-step",
    step: 0.02,
  },
  "exact-impacts": {
    title: "Exact impacts",
    sliders: [{ vary: "gravity" }, { vary: "mass ball 1" }],
    description: "The same balls, with each impact at its true time: the total energy is level.",
    ...BOUNCERS,
  },
  "euler-die": {
    title: "Die by Euler's method",
    description:
      "Every step of 0.01 s adds a little energy that nothing paid for. Compare with RK4.",
    ...TOSSED_DIE,
    integrator: "euler",
  },
  "rk4-die": {
    title: "Die by RK4",
    description: "The same die and the same step, and the total energy stays level.",
    ...TOSSED_DIE,
    integrator: "rk4",
  },
  runaway: {
    title: "A force that blows up",
    sliders: [{ vary: "mass ball 0" }],
    description: "The force 1/(3 − t) has no value at 3 s, so the run stops there and says why.",
    duration: 4,
    balls: [{ position: [-2, 0], radius: 0.3, force: { x: "1/(3 - t)" } }],
  },
};
