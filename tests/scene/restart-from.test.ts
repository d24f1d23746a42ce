import { expect, test } from "vitest";
import { Simulation } from "../../physics/index.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { bodyColor } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";
import { restartFrom } from "../../src/scene/restart-from.ts";

const builtIn = (name) => BUILT_IN_SCENES.find((scene) => scene.name === name).input;

function restart(input, time) {
  const { scene, setup } = loadScene(input);
  const whole = new Simulation(setup);
  whole.advanceTo(time);
  return { whole, before: scene, ...loadScene(restartFrom(scene, setup, whole.world(), time)) };
}

test.each([
  ["glancing", 0.5],
  ["shaken-box", 0.7],
  ["explosion", 0.4],
  ["explosion", 1],
  ["explosion", 1.5],
  ["sticking-spin", 2],
])("%s, restarted at %d s, goes on as the whole run does", (name, time) => {
  const { whole, setup } = restart(builtIn(name), time);
  const rest = new Simulation(setup);
  whole.advanceTo(time + 1);
  rest.advanceTo(1);
  for (const part of ["balls", "dice", "box"]) {
    const expected = Array.from(whole.world()[part], (value) => expect.closeTo(value, 6));
    expect([...rest.world()[part]]).toEqual(expected);
  }
});

test("a gas is written out as balls that keep their colours", () => {
  const { before, scene } = restart(builtIn("mixed-balls"), 1);
  expect([scene.gas.length, scene.balls.length]).toEqual([0, 100]);
  for (const index of [0, 9, 10, 99]) {
    const ball = { kind: "ball", index };
    expect(bodyColor(scene, ball)).toBe(bodyColor(before, ball));
  }
});

test.each(["heap", "three-dice", "collapse", "fixed-step"])(
  "%s, with bodies pressed together, restarts as a valid scene",
  (name) => {
    expect(restart(builtIn(name), 4).scene.startTime).toBe(4);
  },
);

test("a deep heap restarts as a valid scene, with each ball all but where it was", () => {
  const gas = [{ count: 700, radius: [0.04, 0.05] }];
  const scene = { gravity: [0, -9.81], restitution: 0, box: { size: [2.4, 4] }, gas };
  const { whole, setup } = restart(scene, 1.5);
  const moved = whole.world().balls.map((value, k) => Math.abs(value - setup.start.balls[k]));
  expect(Math.max(...moved)).toBeGreaterThan(0);
  // Each of some 25 layers may have sunk by 0.2% of a radius.
  expect(Math.max(...moved)).toBeLessThan(0.1 * 0.04);
});
