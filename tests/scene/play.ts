import { expect } from "vitest";
import { createSimulation } from "../../app/library.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";

export const inputOf = (name) => BUILT_IN_SCENES.find((scene) => scene.name === name).input;
export const near = (...values) => values.map((value) => expect.closeTo(value, 6));

/** Runs a built-in scene, with any changes, and samples it at the ends of equal intervals. */
export function play(name, changes, intervals = 100) {
  const input = { duration: 10, ...inputOf(name), ...changes };
  const impacts = [];
  const simulation = createSimulation(input, input.gas ? {} : { onImpact: (i) => impacts.push(i) });
  const samples = Array.from({ length: intervals + 1 }, (_, k) => {
    simulation.advanceTo((k * input.duration) / intervals);
    return simulation.sample();
  });
  const at = (time) => samples.findLast(({ t }) => t <= time);
  return { samples, impacts, at, start: samples[0], end: samples[intervals], simulation };
}
