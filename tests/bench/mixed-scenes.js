import { createSimulation } from "../../dist/library.js";
import { gasScene } from "./timing.js";

const gravity = [0, -9.81];
const jitter = (i) => ((i * 7919) % 101) / 101 - 0.5;
const lattice = (columns, rows, make) =>
  Array.from({ length: columns * rows }, (_, i) => make(i % columns, Math.floor(i / columns), i));

/** A gas at packing 0.2 with each ball listed, less those where `isTaken` says something else is. */
function gasIn(scale, box, isTaken = () => false) {
  const seeded = gasScene({ count: 2000 * scale });
  const scene = { ...seeded, box: { ...seeded.box, ...box } };
  const [side] = scene.box.size;
  const balls = createSimulation(scene)
    .sample()
    .balls.filter(({ position: [x, y] }) => !isTaken(x, y, side))
    .map((ball) => ({ ...ball, radius: 0.1, mass: 1 }));
  return { side, scene: { version: 2, box: scene.box, balls } };
}

/** Each race's goal against Box2D, its length in seconds, and its scene with `scale` times the balls. */
export const MIXED_RACES = {
  "Spinning box": { goal: 5, seconds: 5, build: (scale) => gasIn(scale, { spin: 0.1 }).scene },
  "Tilted box": { goal: 5, seconds: 5, build: (scale) => gasIn(scale, { angle: 0.3 }).scene },
  "Die in a gas": {
    goal: 5,
    seconds: 5,
    build: (scale) => ({
      ...gasIn(scale, {}, (x, y) => Math.hypot(x, y) <= 1.3).scene,
      dice: [{ arm: 1, spin: 2, masses: [2, 2, 2, 2] }],
    }),
  },
  "Ball on the floor": {
    goal: 3,
    seconds: 3,
    build(scale) {
      const { side, scene } = gasIn(scale, {}, (x, y, side) => Math.hypot(x, y + side / 2) <= 0.4);
      const resting = { position: [0, 0.1 - side / 2], radius: 0.1, mass: 1 };
      return { ...scene, gravity: [0, -0.1], balls: [...scene.balls, resting] };
    },
  },
  Piston: {
    goal: 5,
    seconds: 5,
    build(scale) {
      const { side, scene } = gasIn(scale, {}, (x) => Math.abs(x) <= 0.4);
      const blocks = [{ size: [0.5, side - 0.02], mass: 500 * scale, velocity: [0.3, 0] }];
      return { ...scene, blocks, joints: [{ kind: "slider", a: "block:0", direction: [1, 0] }] };
    },
  },
  "Galton board": {
    goal: 0.5,
    seconds: 6,
    // Ten times the balls are ten boards side by side.
    build: (scale) => ({
      version: 2,
      gravity,
      restitution: 0.5,
      box: { size: [6 * scale, 10], position: [3 * (scale - 1), 0] },
      balls: lattice(scale, 1, (board) => [
        ...lattice(20, 25, (c, r, i) => ({
          position: [6 * board + 0.1 * c - 0.95 + 0.02 * jitter(i + 7 * board), 2.3 + 0.1 * r],
          radius: 0.03,
          mass: 1,
        })),
        ...lattice(19, 12, (c, r) => ({
          position: [6 * board + 0.3 * c - 2.775 + 0.15 * (r % 2), 1.8 - 0.3 * r],
          radius: 0.04,
          fixed: true,
        })),
      ]).flat(),
    }),
  },
  Heap: {
    goal: 0.25,
    seconds: 5,
    mostScaling: 30,
    build: (scale) => ({
      gravity,
      restitution: 0.5,
      box: { size: [16 * scale, 10], position: [8 * (scale - 1), 0] },
      balls: lattice(60 * scale, 33, (c, r, i) => ({
        position: [0.26 * c - 7.7, 0.26 * r - 4.7],
        velocity: [jitter(i), 0],
        radius: 0.1 + 0.04 * jitter(i + 17),
        mass: 1,
      })),
    }),
  },
};
