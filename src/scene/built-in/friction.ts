import { cos, sin } from "../../../physics/index.ts";

const gravity = [0, -9.81];

const SLOPE = Math.PI / 18;
const RACERS = [
  { name: "Sphere", inertiaRatio: 0.4, top: 1.2 },
  { name: "Disc", inertiaRatio: 0.5, top: 0.6 },
  { name: "Hoop", inertiaRatio: 1, top: 0 },
];

/** The point that is `along` a racer's ramp, and `above` it. */
function onSlope(top: number, along: number, above: number) {
  return [along * cos(SLOPE) + above * sin(SLOPE), top - along * sin(SLOPE) + above * cos(SLOPE)];
}

export const FRICTION = {
  "ramp-and-skid": {
    title: "Down a ramp and into a block",
    sliders: [{ vary: "own friction block 0", from: 0.25 }, { vary: "mass block 0" }],
    description: "The ball drops 0.9 m and stops dead. The block skids v² / 2μg, which is 3 m.",
    duration: 2.5,
    gravity,
    ramps: [
      { from: [-1, 1.2], to: [-1, 1] },
      { from: [-1, 1], to: [0, 0], bend: Math.PI / 2 },
      { from: [0, 0], to: [4.6, 0] },
    ],
    balls: [{ name: "Ball", position: [-0.9, 1], friction: 0 }],
    blocks: [{ name: "Block", size: [0.4, 0.2], position: [0.7, 0.1], friction: 0.3 }],
  },
  "rolling-race": {
    title: "The rolling race",
    sliders: [{ vary: "friction" }, { vary: "mass ball 2" }, { vary: "gravity" }],
    description: "The hoop comes last whatever its mass, since half of its energy goes into spin.",
    duration: 2.5,
    gravity,
    friction: 0.5,
    ramps: RACERS.map(({ top }) => ({ from: [0, top], to: onSlope(top, 4.4, 0) })),
    balls: RACERS.map(({ top, ...racer }) => ({
      ...racer,
      position: onSlope(top, 0.2, 0.18),
      radius: 0.18,
    })),
  },
  bowling: {
    title: "Bowling",
    sliders: [
      { vary: "friction" },
      { vary: "spin ball 0" },
      { vary: "speed ball 0", from: 1, to: 2.5 },
    ],
    description: "The ball skids until it rolls, at 5/7 of its speed whatever the friction.",
    duration: 2.5,
    gravity,
    friction: 0.05,
    box: { size: [5, 1.6], position: [0, 0.8] },
    balls: [{ position: [-2.2, 0.2], velocity: [2.1, 0], radius: 0.2, mass: 7, inertiaRatio: 0.4 }],
  },
  backspin: {
    title: "A hoop with backspin",
    sliders: [
      { vary: "spin ball 0" },
      { vary: "friction" },
      { vary: "speed ball 0", from: 1, to: 2.5 },
    ],
    description: "Its rim slips faster than the hoop travels, so friction brings it back.",
    duration: 4.5,
    gravity,
    friction: 0.1,
    box: { size: [4, 1.6], position: [0, 0.8] },
    balls: [
      {
        name: "Hoop",
        position: [-0.9, 0.3],
        velocity: [2, 0],
        spin: 12,
        radius: 0.3,
        inertiaRatio: 1,
      },
    ],
  },
  superball: {
    title: "A superball under a table",
    sliders: [{ vary: "friction" }, { vary: "speed ball 0" }],
    description: "Each bounce grips and reverses the slip, so the ball comes back out.",
    duration: 1.4,
    gravity,
    friction: 1,
    box: { size: [4.4, 1.8], position: [0, 0.9] },
    balls: [
      {
        name: "Superball",
        position: [-0.4, 1],
        velocity: [2.5, -2.5],
        radius: 0.07,
        mass: 0.1,
        grip: 1,
      },
    ],
    blocks: [{ name: "Table", size: [1.8, 0.06], position: [1.1, 0.83], fixed: true }],
  },
  crossroads: {
    title: "A crash at a crossroads",
    sliders: [{ vary: "table" }, { vary: "speed block 0" }, { vary: "speed block 1" }],
    description: "Momentum is kept through the crash. Before and after it, the road takes some.",
    duration: 2.5,
    table: { friction: 0.7 },
    blocks: [
      {
        name: "Car",
        size: [4.2, 1.8],
        position: [-12, 0],
        velocity: [22, 0],
        mass: 1200,
        sticky: true,
        look: "car",
        color: "#b3261e",
      },
      {
        name: "Van",
        size: [2, 5],
        position: [0, -5],
        velocity: [0, 13],
        mass: 2000,
        look: "truck",
      },
    ],
  },
  "loose-slab": {
    title: "A block on a loose slab",
    sliders: [{ vary: "friction", from: 0.15 }, { vary: "mass block 1" }, { vary: "mass block 0" }],
    description:
      "Friction makes a slow sticky hit: the two end at one speed, with the same momentum.",
    duration: 2.5,
    gravity,
    restitution: 0,
    friction: 0.2,
    box: { size: [5, 1.6], position: [0, 0.8], friction: 0 },
    blocks: [
      { name: "Block", size: [0.4, 0.25], position: [-2.1, 0.325], velocity: [3, 0] },
      { name: "Slab", size: [2.6, 0.2], position: [-1.1, 0.1], mass: 3 },
    ],
  },
};
