import { createSimulation } from "../../dist/library.js";
import { PEERS } from "./peers/engines.js";
import { cpuSeconds, gasScene, median, play } from "./timing.js";

const RACES = [
  { count: 1000, packing: 0.2, seconds: 20, goal: 12 },
  { count: 10_000, packing: 0.2, seconds: 3, goal: 20 },
  { count: 100_000, packing: 0.2, seconds: 0.5, goal: 15, realTime: true },
  { count: 10_000, packing: 0.5, seconds: 2, goal: 6 },
];
/** The peers build their broad phase in their first steps, which is setting up. */
const UNTIMED_STEPS = 10;

function listedGas(gas) {
  const { box, ...seeded } = gasScene(gas);
  const { balls } = createSimulation({ box, ...seeded }).sample();
  return { box, balls: balls.map((ball) => ({ ...ball, radius: 0.1, mass: 1 })) };
}

function runPeer(create, scene, seconds) {
  const world = create(scene);
  const advance = (steps) => {
    for (let step = 0; step < steps; step++) world.step();
  };
  const timed = 60 * seconds - UNTIMED_STEPS;
  advance(UNTIMED_STEPS);
  const cost = (60 * cpuSeconds(() => advance(timed))) / timed;
  // Every ball is 1 kg, and the rms speed starts at 1 m/s.
  const squares = world.velocities().reduce((sum, { x, y }) => sum + x * x + y * y, 0);
  world.free();
  return { cost, energyError: squares / scene.balls.length - 1 };
}

export function* races() {
  play(createSimulation(listedGas({ count: 1000 })), 60);
  for (const create of Object.values(PEERS)) runPeer(create, listedGas({ count: 300 }), 30);

  for (const { seconds, goal, realTime, ...gas } of RACES) {
    const scene = listedGas(gas);
    let energyError = 0;
    const cost = median(() => {
      const simulation = createSimulation(scene);
      const energy = simulation.sample().kinetic;
      const spent = cpuSeconds(() => play(simulation, 10 * seconds));
      energyError = Math.abs(simulation.sample().kinetic / energy - 1);
      return spent / (10 * seconds);
    });
    const [peer] = Object.entries(PEERS)
      .map(([name, create]) => ({ name, ...runPeer(create, scene, seconds) }))
      .sort((a, b) => a.cost - b.cost);

    const name = `${gas.count} balls, packing ${gas.packing}`;
    const detail =
      `${(1000 * cost).toFixed(1)} ms a second against ${(1000 * peer.cost).toFixed(0)} for ` +
      `${peer.name}, which lost ${(-100 * peer.energyError).toFixed(0)}% of the energy in ${seconds} s`;
    yield { name: `${name}: × the faster peer`, value: peer.cost / cost, least: goal, detail };
    yield { name: `${name}: energy error`, value: energyError, most: 1e-12 };
    if (realTime) yield { name: `${name}: × real time`, value: 1 / cost, least: 1 };
  }
}
