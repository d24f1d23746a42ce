import { findOverlaps, measureAll, Simulation } from "../../physics/index.ts";
import { loadScene } from "../../src/scene/load.ts";

export function ball(position, velocity = [0, 0], more = {}) {
  return { position, velocity, radius: 0.5, mass: 1, ...more };
}

/** A run of the scene whose `impacts` lists what it has met so far. */
export function start(scene) {
  const simulation = new Simulation(loadScene(scene).setup);
  simulation.impacts = [];
  simulation.onImpact = (impact) => simulation.impacts.push(impact);
  return simulation;
}

export function runTo(scene, time) {
  const simulation = start(scene);
  simulation.advanceTo(time);
  return simulation;
}

/** The sums that no run may change: each total, less what the ledger says came in. */
export function invariants(simulation) {
  const { kinetic, potential, px, py, angularMomentum } = measureAll(
    simulation.setup,
    simulation.world(),
  );
  const { work, dissipated, stored, walls, gravity, forces } = simulation.ledger();
  const given = (part) => walls[part] + gravity[part] + forces[part];
  return {
    energy: kinetic + potential + stored - work + dissipated,
    px: px - given("x"),
    py: py - given("y"),
    angular: angularMomentum - given("angular"),
    energyScale: Math.max(kinetic, Math.abs(work)),
  };
}

/** Looks at the run `looks` times, and returns the worst of each fault that it saw. */
export function audit(simulation, until, looks = 20) {
  const first = invariants(simulation);
  const worst = { energy: 0, px: 0, py: 0, angular: 0, overlap: 0 };
  let energyScale = first.energyScale;
  for (let look = 1; look <= looks && !simulation.stopped; look++) {
    simulation.advanceTo((until * look) / looks);
    const now = invariants(simulation);
    energyScale = Math.max(energyScale, now.energyScale);
    for (const key of ["energy", "px", "py", "angular"]) {
      worst[key] = Math.max(worst[key], Math.abs(now[key] - first[key]));
    }
    for (const { depth } of findOverlaps(simulation.setup, simulation.world(), Infinity)) {
      worst.overlap = Math.max(worst.overlap, depth);
    }
  }
  return { ...worst, energyScale, energyError: worst.energy / energyScale };
}

/** Everything that a run has produced, in a form that tells 0.1 + 0.2 from 0.3. */
export function bitsOf(simulation) {
  const { stopped, impacts } = simulation;
  return JSON.stringify([simulation.sample(), simulation.ledger(), stopped, impacts]);
}
