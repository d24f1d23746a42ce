import { createSimulation } from "../../dist/library.js";
import { PEERS } from "./peers/engines.js";
import { cpuSeconds, gasScene, play } from "./timing.js";

const RACES = [
  { count: 1000, packing: 0.2, seconds: 20, goal: 12 },
  { count: 10_000, packing: 0.2, seconds: 3, goal: 20 },
  { count: 100_000, packing: 0.2, seconds: 0.5, goal: 15, realTime: true },
  { count: 10_000, packing: 0.5, seconds: 2, goal: 6 },
];
/** The peers build their broad phase in their first steps, which is setting up. */
const UNTIMED_STEPS = 10;
const TURNS = 10;

function listedGas(gas) {
  const { box, ...seeded } = gasScene(gas);
  const { balls } = createSimulation({ box, ...seeded }).sample();
  return { box, balls: balls.map((ball) => ({ ...ball, radius: 0.1, mass: 1 })) };
}

/**
 * Seconds of CPU for a simulated second, of ours and of each peer. They take turns, so that a spell
 * in which the machine is slow falls on all alike. Ours runs ten times as long, to be timed as well.
 */
function race(scene, seconds) {
  const simulation = createSimulation(scene);
  const energy = simulation.sample().kinetic;
  const peers = Object.entries(PEERS).map(([name, create]) => ({
    name,
    world: create(scene),
    cost: 0,
  }));
  const advance = ({ world }, steps) => {
    for (let step = 0; step < steps; step++) world.step();
  };
  for (const peer of peers) advance(peer, UNTIMED_STEPS);

  let cost = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    cost += cpuSeconds(() => play(simulation, (10 * seconds) / TURNS)) / (10 * seconds);
    for (const peer of peers)
      peer.cost += cpuSeconds(() => advance(peer, (60 * seconds) / TURNS)) / seconds;
  }
  for (const peer of peers) {
    // Every ball is 1 kg, and the rms speed starts at 1 m/s.
    const squares = peer.world.velocities().reduce((sum, { x, y }) => sum + x * x + y * y, 0);
    peer.loss = 1 - squares / scene.balls.length;
    peer.world.free();
  }
  const [peer] = peers.sort((a, b) => a.cost - b.cost);
  return { cost, energyError: Math.abs(simulation.sample().kinetic / energy - 1), peer };
}

export function* races() {
  // Lets every engine be compiled before it is timed.
  race(listedGas({ count: 1000 }), 10);

  for (const { seconds, goal, realTime, ...gas } of RACES) {
    const { cost, energyError, peer } = race(listedGas(gas), seconds);
    const name = `${gas.count} balls, packing ${gas.packing}`;
    const detail =
      `${(1000 * cost).toFixed(1)} ms a second against ${(1000 * peer.cost).toFixed(0)} for ` +
      `${peer.name}, which lost ${(100 * peer.loss).toFixed(0)}% of the energy in ${seconds} s`;
    yield { name: `${name}: × the faster peer`, value: peer.cost / cost, least: goal, detail };
    yield { name: `${name}: energy error`, value: energyError, most: 1e-12 };
    if (realTime) yield { name: `${name}: × real time`, value: 1 / cost, least: 1 };
  }
}
