import { expect, test } from "vitest";
import * as library from "../../app/library.ts";

const { createSimulation, SceneError } = library;

/** Meets a wall at 0.5 s, and then once a second. */
const RATTLE = { duration: 1, box: { size: [2, 2] }, balls: [{ radius: 0.5, velocity: [1, 0] }] };

test("the library exports only what its manual describes", () => {
  expect(new Set(Object.keys(library))).toEqual(
    new Set(["Ball", "SceneError", "Space", "createSimulation"]),
  );
});

test("a simulation runs past its duration, and reuses its array of positions", () => {
  const simulation = createSimulation(RATTLE);
  const positions = simulation.positions();
  simulation.advanceTo(2.25);
  expect(simulation.positions()).toBe(positions);
  expect([...positions]).toEqual([0.25, 0]);
  expect([simulation.time, simulation.sample().t, simulation.stopped]).toEqual([2.25, 2.25, null]);
});

test.each([0.5, NaN, Infinity, "2", undefined])("from 1 s it will not advance to %s", (time) => {
  const simulation = createSimulation(RATTLE);
  simulation.advanceTo(1);
  expect(() => simulation.advanceTo(time)).toThrow(RangeError);
  expect(simulation.time).toBe(1);
});

test("an invalid scene throws a SceneError", () => {
  expect(() => createSimulation({ balls: [{ mass: -1 }] })).toThrow(SceneError);
});

test("a callback that throws loses no impact and does not harm the run", () => {
  const times = [];
  const onImpact = ({ t }) => {
    if (times.push(t) === 2) throw new Error("mine");
  };
  const simulation = createSimulation(RATTLE, { onImpact });
  expect(() => simulation.advanceTo(4)).toThrow("mine");
  simulation.advanceTo(5);
  expect(times).toEqual([0.5, 1.5, 2.5, 3.5, 4.5]);
});
