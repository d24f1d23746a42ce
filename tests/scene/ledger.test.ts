import { expect, test } from "vitest";
import { measureAll } from "../../physics/index.ts";
import { Simulation } from "../../physics/index.ts";
import "../../physics/space.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { loadScene } from "../../src/scene/load.ts";

const LASTING_CONTACTS = [
  "coming-to-rest",
  "collapse",
  "knocked-free",
  "heap",
  "three-dice",
  "loose-slab",
  "loose-wedge",
  "dominoes",
];
const SAMPLES = 50;
/** The largest scene has a million impacts. */
const PATIENCE = { timeout: 600_000 };

const byDefaultMethod = BUILT_IN_SCENES.filter(
  ({ input }) => input.method !== "fixed-step" && input.integrator !== "euler",
);

/** The totals less what the ledger says came in, which should never change. */
function readBooks(simulation) {
  const total = measureAll(simulation.setup, simulation.world());
  const { work, dissipated, stored, walls, gravity, forces } = simulation.ledger();
  const given = (part) => walls[part] + gravity[part] + forces[part];
  return {
    energy: total.kinetic + total.potential + stored - work + dissipated,
    x: total.px - given("x"),
    y: total.py - given("y"),
    angular: total.angularMomentum - given("angular"),
    energyScale: Math.max(total.kinetic, Math.abs(work)),
    // The momentum that the bodies would have if they all moved one way.
    momentumScale: Math.sqrt(2 * total.mass * total.kinetic),
  };
}

test.each(byDefaultMethod)("the ledger closes in $name", PATIENCE, ({ name, input }) => {
  const { scene, setup } = loadScene(input);
  const simulation = new Simulation(setup);
  const books = Array.from({ length: SAMPLES + 1 }, (_, k) => {
    simulation.advanceTo((k * scene.duration) / SAMPLES);
    return readBooks(simulation);
  });
  expect(simulation.stopped !== null).toBe(name === "runaway");
  expect(simulation.notes).toEqual([]);

  const largest = (key) => Math.max(...books.map((entry) => entry[key]));
  const drift = (key) => Math.max(...books.map((entry) => Math.abs(entry[key] - books[0][key])));
  const tolerance = LASTING_CONTACTS.includes(name) ? 1e-3 : 1e-6;
  const lever = scene.box ? scene.box.size[0] / 2 : 1;
  expect(drift("energy") / largest("energyScale")).toBeLessThan(tolerance);
  expect(drift("x") / largest("momentumScale")).toBeLessThan(1e-6);
  expect(drift("y") / largest("momentumScale")).toBeLessThan(1e-6);
  expect(drift("angular") / (lever * largest("momentumScale"))).toBeLessThan(tolerance);
});
