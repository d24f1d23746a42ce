import { createSimulation } from "../../dist/library.js";
import { cpuSeconds, gasScene } from "./timing.js";

const COUNT = 10_000;

const ROUNDS = 5;

/** Returns a function that runs the scene afresh and gives its seconds an impact. */
function impactTimer(scene, until) {
  let impacts = 0;
  createSimulation(scene, { onImpact: () => impacts++ }).advanceTo(until);
  return () => {
    const simulation = createSimulation(scene);
    return cpuSeconds(() => simulation.advanceTo(until)) / impacts;
  };
}

/** The two take turns, so that a slow spell falls on both. Returns the round of the median ratio. */
function compare(timePlain, timeVariant) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const base = timePlain();
    return { base, ratio: timeVariant() / base };
  });
  return rounds.toSorted((a, b) => a.ratio - b.ratio)[ROUNDS >> 1];
}

/** The same gas around one ball 100 times as wide, in a box that leaves the gas as dense. */
function withHugeBall({ box, gas }) {
  const radius = 10;
  const side = Math.sqrt(box.size[0] * box.size[1] + Math.PI * radius * radius);
  return { box: { size: [side, side] }, gas, balls: [{ radius, mass: 1e4 }] };
}

/** What an impact costs in other scenes, against the plain gas. */
export function* scaling() {
  const plain = gasScene({ count: COUNT });
  const width = plain.box.size[0];
  const variants = [
    {
      name: "At 500 m/s",
      scene: gasScene({ count: COUNT, speed: 500 }),
      until: 10 / 500,
      most: 1.5,
    },
    {
      name: "A millimetre across",
      scene: gasScene({ count: COUNT, scale: 1e-3 / width }),
      until: 1e-2 / width,
      most: 1.5,
    },
    { name: "Under gravity", scene: { ...plain, gravity: [0, -9.81] }, until: 3, most: 2 },
    { name: "With one huge ball", scene: withHugeBall(plain), until: 10, most: 3 },
    {
      name: "By the quadtree",
      scene: { ...plain, broadPhase: "quadtree" },
      until: 1,
      most: Infinity,
    },
  ];
  const timePlain = impactTimer(plain, 10);
  for (const { name, scene, until, most } of variants) {
    const { base, ratio } = compare(timePlain, impactTimer(scene, until));
    const detail = `the plain gas takes ${(1e6 * base).toFixed(2)} µs`;
    yield { name: `${name}: × the cost of an impact`, value: ratio, most, detail };
  }
}
