/**
 * Eight rows of pegs, each set over the gaps of the next. Their bounces are dull, so that a ball
 * forgets its last step and the bins follow the binomial.
 */
const PEGS = Array.from({ length: 8 }, (_, row) =>
  Array.from({ length: row + 5 }, (_, k) => ({
    position: [(15 * (2 * k - row - 4)) / 100, (90 - 26 * row) / 100],
    radius: 0.1,
    fixed: true,
    restitution: 0.3,
  })),
).flat();
/** One stands under each peg of the last row. */
const DIVIDERS = PEGS.slice(-12).map(({ position: [x] }) => ({
  from: [x, -1.6],
  to: [x, -1.03],
  restitution: 0.75,
}));
/** Balls bounce down it and do not slide, so they leave it a few at a time. */
const FUNNEL = [-1, 1].map((side) => ({
  from: [1.95 * side, 2],
  to: [0.08 * side, 1.1],
  restitution: 1,
}));
/** They stop a ball that leaves the funnel at a slant from skimming over the top row. */
const GUARDS = [-1, 1].map((side) => ({
  from: [0.08 * side, 1.1],
  to: [0.3 * side, 1.04],
  restitution: 0.3,
}));

export const GASES = {
  maxwell: {
    title: "From one speed to Maxwell",
    description: "The balls start at one speed, and impacts spread them into Maxwell's curve.",
    focus: "gas" as const,
    duration: 20,
    box: { size: [10, 6] },
    gas: [{ count: 500, radius: 0.05, speed: 0.6, distribution: "equal" }],
  },
  brownian: {
    title: "Brownian motion",
    sliders: [{ vary: "mass ball 0" }, { vary: "gas speed 0" }],
    description:
      "Follow the large ball: uneven blows from the small ones send it on a random walk.",
    focus: "path" as const,
    duration: 30,
    box: { size: [8, 5] },
    balls: [{ radius: 0.3, mass: 0.2, color: "#c85200" }],
    gas: [{ count: 1000, radius: 0.03, mass: 0.01, speed: 2, color: "#0072b2" }],
  },
  "brownian-die": {
    title: "A die in a gas",
    sliders: [{ vary: "mass die 0" }, { vary: "gas speed 0" }],
    description: "Uneven blows give the die ½kT, on average, for each way to move.",
    focus: ["path", "gas"] as const,
    duration: 60,
    box: { size: [6, 5] },
    dice: [{ arm: 0.4, tipRadius: 0.12, masses: [0.015, 0.015, 0.015, 0.015] }],
    gas: [{ count: 400, radius: 0.03, mass: 0.01, speed: 2, color: "#0072b2" }],
  },
  "spun-gas": {
    title: "A gas spun up",
    sliders: [{ vary: "spin box 0" }, { vary: "gas speed 0" }],
    description: "The walls heat the gas as they sweep it up to their own spin.",
    focus: ["angular momentum", "gas"] as const,
    duration: 20,
    box: { size: [5, 5], spin: 0.8 },
    gas: [{ count: 500, radius: 0.04, mass: 0.01, speed: 1 }],
  },
  mixing: {
    title: "Two gases mixing",
    sliders: [{ vary: "gas speed 0" }, { vary: "gas speed 1" }],
    description: "A hot gas and a cold one share their energy, mix, and never sort again.",
    focus: "gas" as const,
    duration: 40,
    box: { size: [8, 5] },
    gas: [
      { count: 300, radius: 0.05, speed: 1, region: { position: [-2, 0], size: [4, 5] } },
      { count: 300, radius: 0.05, speed: 2.5, region: { position: [2, 0], size: [4, 5] } },
    ],
  },
  atmosphere: {
    title: "An atmosphere",
    sliders: [{ vary: "gravity" }, { vary: "gas speed 0" }],
    description: "Under gravity the gas thins with height, yet the high balls are just as fast.",
    duration: 20,
    gravity: [0, -9.81],
    box: { size: [10, 8] },
    gas: [
      {
        count: 800,
        radius: 0.04,
        mass: 0.01,
        speed: 5.5,
        region: { position: [0, -2.5], size: [10, 3] },
      },
    ],
  },
  "granular-cooling": {
    title: "Granular cooling",
    sliders: [{ vary: "count 0", to: 4000 }, { vary: "gas speed 0" }],
    description: "At restitution 0.9 the gas cools, and its slowest parts gather into clusters.",
    focus: "gas" as const,
    duration: 30,
    restitution: 0.9,
    box: { size: [10, 6], restitution: 1 },
    gas: [{ count: 3000, radius: 0.042, mass: 0.01, speed: 3 }],
  },
  galton: {
    title: "A Galton board",
    sliders: [
      { vary: "count 0", from: 30, to: 200 },
      { vary: "gravity", from: 3, to: 10 },
      { vary: "gas speed 0", to: 2 },
    ],
    description: "Eight chance steps left or right fill the bins to a bell.",
    focus: "gas" as const,
    duration: 12,
    gravity: [0, -4],
    restitution: 0.9,
    box: { size: [3.9, 3.6], position: [0, 0.2], restitution: 0.75 },
    balls: PEGS,
    ramps: [...FUNNEL, ...GUARDS, ...DIVIDERS],
    gas: [
      {
        count: 150,
        radius: 0.022,
        mass: 0.01,
        speed: 0.1,
        color: "#0072b2",
        region: { position: [0, 1.66], size: [2.8, 0.26] },
      },
    ],
  },
  "hundred-thousand": {
    title: "100,000 balls",
    description: "Every impact is still found at its exact time, and the total energy stays level.",
    duration: 5,
    box: { size: [80, 50] },
    gas: [{ count: 100_000, radius: 0.05, mass: 0.01, speed: 0.5, distribution: "equal" }],
  },
};
