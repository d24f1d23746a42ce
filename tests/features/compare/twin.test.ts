import { expect, test } from "vitest";
import { describeGrowth, growthOf } from "../../../src/features/compare/growth.ts";
import { distanceBetween, makeTwin, separate } from "../../../src/features/compare/twin.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { gas, headOn } from "../../run/rig.ts";
import { finish } from "../../run/fake-workers.ts";

const builtIn = (name) => BUILT_IN_SCENES.find((scene) => scene.name === name).input;

function separation(input, gap) {
  const { scene, setup } = loadScene(input);
  return finish(separate(setup, makeTwin(scene, setup, gap).setup, scene.duration));
}

function traceOf(distance) {
  const trace = Array.from({ length: 601 }, (_, i) => [i / 60, distance(i / 60)]).flat();
  return { trace, bodySize: 0.5, complete: true, stopped: null };
}

test("a die in a spinning box parts from its twin, and a smaller gap only puts that off", () => {
  const input = { ...builtIn("spinning-box"), duration: 15 };
  const [wide, narrow] = [1e-4, 1e-8].map((gap) => growthOf(separation(input, gap)));
  expect(narrow.tenfold).toBeGreaterThan(0);
  expect(narrow.partedAt).toBeGreaterThan(wide.partedAt);
  expect(narrow.partedAt).toBeLessThan(15);
});

test("after a hit that is off centre by b, the balls drift from their twins in proportion to time", () => {
  const found = separation(headOn({ duration: 10 }), 1e-6);
  // The line of centres tilts by b / (r₁ + r₂), and the struck ball leaves along it at 1.5 m/s.
  expect(found.trace.at(-1) / ((1e-6 / 0.25) * 1.5 * 9.25)).toBeCloseTo(1, 4);
  expect(growthOf(found)).toMatchObject({ tenfold: null, partedAt: null });
});

test("on a track, a free ball keeps its distance from its twin", () => {
  const found = separation(headOn({ track: true, balls: headOn().balls.slice(0, 1) }), 1e-6);
  expect(describeGrowth(found)).toMatch(/never grows/);
});

test("exponential growth is given its rate, and a power of time is not called chaos", () => {
  expect(growthOf(traceOf((t) => 1e-9 * 10 ** (t / 0.8))).tenfold).toBeCloseTo(0.8, 9);
  for (const power of [1, 2, 3]) {
    const growth = growthOf(traceOf((t) => 1e-12 * (1 + (1000 * t) ** power / 100 ** (power - 1))));
    expect(growth.factor).toBeGreaterThan(1000);
    expect(growth.tenfold).toBeNull();
  }
});

test("a die turned by θ has its tips 2a sin(θ/2) from its twin's", () => {
  const [straight, turned] = [0, 0.6].map(
    (angle) => loadScene({ dice: [{ arm: 0.7, angle }] }).setup,
  );
  const distance = distanceBetween(straight, straight.start, turned.start);
  expect(distance).toBeCloseTo(1.4 * Math.sin(0.3), 14);
});

test("a gas's twin differs in one ball alone", () => {
  const { scene, setup } = loadScene(gas(200));
  const twin = makeTwin(scene, setup, 1e-6).setup;
  expect(twin.start.balls.slice(2)).toEqual(setup.start.balls.slice(2));
  expect(distanceBetween(setup, setup.start, twin.start)).toBeCloseTo(1e-6, 14);
});

test("a twin starts where there is room, and says so if there is none", () => {
  const input = headOn({ box: { size: [4, 2] }, balls: [{ position: [1.75, 0], radius: 0.25 }] });
  const { scene, setup } = loadScene(input);
  expect(makeTwin(scene, setup, 0.125).scene.balls[0].position).toEqual([1.625, 0]);
  expect(() => makeTwin(scene, setup, 50)).toThrow(/No twin can start.*Ball 1/);
  const far = loadScene(headOn({ track: true }));
  expect(() => makeTwin(far.scene, far.setup, 1e-20)).toThrow(/lost in rounding/);
});
