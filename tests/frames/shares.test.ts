import { expect, test } from "vitest";
import { justAfter, Simulation } from "../../physics/index.ts";
import { LAB, observerOf } from "../../src/frames/frame.ts";
import { largestSize } from "../../src/run/trace.ts";
import { loadScene } from "../../src/scene/load.ts";
import { gas, record } from "../run/rig.ts";
import { ball, CENTRE } from "./scenes.ts";

const RATTLE = {
  version: 1,
  duration: 60,
  box: { size: [1, 1] },
  bumper: { stiffness: 2e4 },
  balls: [
    { position: [-0.25, 0], velocity: [3, 0], mass: 1.5 },
    { position: [0.2, 0], mass: 0.5 },
  ],
};

const totalsIn = (scene, frame) => record(scene, [], frame).recording.totals;

/** −Σ V·ΔJ and Σ (ΔL − X × ΔJ) of the walls, over steps that end at every impact. */
function wallsByShortSteps(input, frame, step) {
  const { scene, setup } = loadScene(input);
  const simulation = new Simulation(setup);
  const look = () => ({
    ...observerOf(frame, setup, simulation.world()),
    walls: { ...simulation.ledger().walls },
  });
  const sums = { work: 0, angular: 0 };
  let a = look();
  function book() {
    const b = look();
    const [jx, jy, angular] = ["x", "y", "angular"].map((part) => b.walls[part] - a.walls[part]);
    sums.work -= ((a.vx + b.vx) * jx + (a.vy + b.vy) * jy) / 2;
    sums.angular += angular - ((a.x + b.x) * jy - (a.y + b.y) * jx) / 2;
    a = b;
  }
  while (simulation.time < scene.duration) {
    const next = Math.min(scene.duration, simulation.time + step);
    const outcome = simulation.advanceTo(next, { pauseAtImpact: true });
    book();
    if (outcome !== "impact") continue;
    simulation.advanceTo(justAfter(simulation.time));
    book();
  }
  return sums;
}

test("after hundreds of touches the walls have done no work in a rattling ball's frame", () => {
  expect(Math.abs(totalsIn(RATTLE, ball(1)).work.at(-1))).toBeLessThan(1e-7);
});

test("with bumpers and gravity a ball's frame has the walls' work, and only the lab's error", () => {
  const balls = [
    { position: [-0.25, -0.35], velocity: [3, 0.4], mass: 1.5 },
    { position: [0.2, -0.3], mass: 0.5 },
  ];
  const scene = { ...RATTLE, duration: 1, gravity: [0, -9.8], restitution: 0.8, balls };
  const [inLab, riding] = [LAB, ball(1)].map((frame) => totalsIn(scene, frame));
  const { work, angular } = wallsByShortSteps(scene, ball(1), 2e-5);
  expect(Math.abs(work)).toBeGreaterThan(0.1);
  expect(riding.work.at(-1)).toBeCloseTo(work, 5);
  expect(riding.angularWalls.at(-1)).toBeCloseTo(angular, 5);
  expect(largestSize(riding.energyError)).toBeLessThan(2 * largestSize(inLab.energyError) + 1e-11);
});

test.each([ball(3), CENTRE])("in a falling gas each wall impact is booked as %j moves", (frame) => {
  const scene = gas(60, { gravity: [0, -9.8], duration: 20 }, { radius: 0.08 });
  const totals = totalsIn(scene, frame);
  const { work, angular } = wallsByShortSteps(scene, frame, 1);
  expect(totals.work.at(-1)).toBeCloseTo(work, 6);
  expect(totals.angularWalls.at(-1)).toBeCloseTo(angular, 6);
  expect(largestSize(totals.energyError)).toBeLessThan(1e-7);
  expect(largestSize(totals.angularError)).toBeLessThan(1e-7);
});
