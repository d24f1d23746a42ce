import { createSimulation } from "../../dist/library.js";
import { heldBytes } from "./memory.js";
import { MIXED_RACES } from "./mixed-scenes.js";
import { PEERS } from "./peers/engines.js";
import { cpuSeconds, play } from "./timing.js";

const energyOf = ({ kinetic, potential, work, dissipated }) =>
  kinetic + potential - work + dissipated;

/** Seconds of CPU for a simulated second, with the run at its end and its energy error. */
function ours(scene, seconds) {
  const simulation = createSimulation(scene);
  const first = simulation.sample();
  const cost = cpuSeconds(() => play(simulation, seconds)) / seconds;
  if (simulation.stopped) throw new Error(simulation.stopped.reason);
  const last = simulation.sample();
  return { simulation, cost, error: Math.abs(energyOf(last) - energyOf(first)) / last.kinetic };
}

/** The run is let go on return, so that it does not count towards the next one's memory. */
function weighed(scene, small, seconds) {
  // Crowds take turns in one memory of WebAssembly, which is not counted. A small run moves the others out of it.
  const weigh = () => {
    createSimulation(small).advanceTo(seconds);
    return heldBytes();
  };
  const before = weigh();
  const { simulation, cost } = ours(scene, seconds);
  return { cost, bytes: (weigh() - before) / (simulation.positions().length / 2) };
}

function peer(scene, seconds) {
  const world = PEERS["Box2D v3"](scene);
  const cost = cpuSeconds(() => {
    for (let step = 0; step < 60 * seconds; step++) world.step();
  });
  world.free();
  return cost / seconds;
}

/** Scenes that hold more than a gas: against Box2D, and with ten times the balls. */
export function* mixed() {
  for (const [name, { goal, seconds, mostScaling = 15, build }] of Object.entries(MIXED_RACES)) {
    const scene = build(1);
    // The better of two runs, so that the first serves as a warm-up.
    const theirs = Math.min(peer(scene, seconds), peer(scene, seconds));
    const runs = [0, 1].map(() => ours(scene, seconds));
    const {
      cost: best,
      error,
      simulation,
    } = runs.toSorted((one, other) => one.cost - other.cost)[0];
    const detail = `${(1000 * best).toFixed(0)} ms a second against ${(1000 * theirs).toFixed(0)}`;
    yield { name: `${name}: × Box2D`, value: theirs / best, least: goal, detail };
    if (scene.restitution === undefined) {
      yield { name: `${name}: energy error`, value: error, most: 1e-8 };
    }

    const run = weighed(build(10), scene, seconds);
    // A small run stays alive until here, or the collections would discard the warmed-up code.
    simulation.positions();
    yield {
      name: `${name}: × the time, for 10 × the balls`,
      value: run.cost / best,
      most: mostScaling,
    };
    yield { name: `${name}: bytes held a ball`, value: run.bytes, most: 1000 };
  }
}
