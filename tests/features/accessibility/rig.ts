import { Simulation } from "../../../physics/index.ts";
import { measureAll } from "../../../physics/index.ts";
import { NO_RESULTS } from "../../../src/run/comparison.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { ALL_VISIBLE } from "../../../src/analysis/visibility/policy.ts";
import { visibleResults } from "../../../src/analysis/visibility/results.ts";
import { record } from "../../run/rig.ts";

export const PREDICTING = { concealed: true };
export const MYSTERY = { hiddenBall: 1 };
export const NOISY = { noise: { position: 0.05, velocity: 0.05, angle: 0, seed: 3, shared: true } };

/** One 2 kg ball at 1 m/s between walls, which it meets at 0.5 s, 1.5 s, 2.5 s and so on. */
export function shuttle(more = {}) {
  const balls = [{ position: [0, 0], velocity: [1, 0], mass: 2, radius: 0.25 }];
  return { version: 1, duration: 10, box: { size: [1.5, 1] }, balls, ...more };
}

/** Returns what the store would hold with the playhead at a time in this scene's run. */
export function labOf(input, shared = {}) {
  const { scene, setup, recording } = record(input);
  let simulation = new Simulation(setup);
  return (time, more = {}) => {
    if (time < simulation.time) simulation = new Simulation(setup);
    simulation.advanceTo(time);
    const [world, ledger] = structuredClone([simulation.world(), simulation.ledger()]);
    const totals = measureAll(setup, world);
    const exact = {
      ...ALL_VISIBLE,
      scene,
      setup,
      time,
      present: { world, ledger, totals, start: totals, speeds: null, touches: [], loads: [] },
      recorded: { run: 1, scene, recording, streaming: false },
      run: 1,
      presentRun: 1,
      sceneEpoch: 0,
      speed: 1,
      playing: false,
      selected: [],
      referenceFrame: LAB,
      progress: { state: "done" },
      pins: [],
      compared: NO_RESULTS,
      hearing: { sound: true, speech: true },
      ...shared,
      ...more,
    };
    return { ...exact, ...visibleResults(exact) };
  };
}
