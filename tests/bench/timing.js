import { createSimulation } from "../../dist/library.js";

/** Seconds of CPU, which other work on the machine disturbs less than it does the wall clock. */
export function cpuSeconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

export function median(measure) {
  return [measure(), measure(), measure()].sort((a, b) => a - b)[1];
}

/** Plays the run as a screen would, reading every position 60 times a second. */
export function play(simulation, seconds) {
  const from = Math.round(simulation.time * 60);
  for (let frame = from + 1; frame <= from + seconds * 60; frame++) {
    simulation.advanceTo(frame / 60);
    simulation.positions();
  }
}

/** Simulated seconds in a second of CPU. */
export function timesRealTime(scene, seconds) {
  return median(() => {
    const simulation = createSimulation(scene);
    const cost = cpuSeconds(() => play(simulation, seconds));
    if (simulation.stopped) throw new Error(simulation.stopped.reason);
    return seconds / cost;
  });
}

/** Balls of 1 kg and 0.1 m at an rms speed of 1 m/s in a square box, with every length × `scale`. */
export function gasScene({ count, packing = 0.2, scale = 1, speed = 1 }) {
  const radius = 0.1 * scale;
  const side = radius * Math.sqrt((count * Math.PI) / packing);
  return { box: { size: [side, side] }, gas: [{ count, radius, mass: 1, speed, seed: 1 }] };
}
