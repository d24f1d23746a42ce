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

test("a scene that was not awaited is refused, and not run as an empty one", () => {
  expect(() => createSimulation(Promise.resolve(RATTLE))).toThrow(/not a promise/);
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

test.each([
  [{ onimpact() {} }, /no option "onimpact". Did you mean "onImpact"/],
  [{ gravity: [0, -10] }, /no option "gravity".*go in the scene/],
  [{ onImpact: true }, /must be a function, not true/],
  [() => {}, /must be an object, \{ onImpact \}, not a function/],
])("options that cannot be honoured are refused: %#", (options, message) => {
  expect(() => createSimulation(RATTLE, options)).toThrow(message);
});

test("no entry of the library drops an argument or a callback", () => {
  const { Ball, Space } = library;
  const simulation = createSimulation(RATTLE);
  const space = new Space([], [9, 9]);
  for (const call of [
    () => createSimulation(RATTLE, {}, 1),
    () => simulation.advanceTo(1, { onImpact() {} }),
    () => simulation.sample(2),
    () => simulation.positions(new Float64Array(2)),
    () => (simulation.onImpact = () => {}),
    () => new Ball({}, 5),
    () => new Space([], [9, 9], { gravity: 1 }),
    () => space.update(1 / 60),
    () => space.draw({}, { clear: true }),
  ]) {
    expect(call).toThrow(TypeError);
  }
  expect(simulation.time).toBe(0);
});

test("the notes are the scene's, and then the run's", () => {
  const explosions = [{ time: 0.1, energy: 1 }];
  const simulation = createSimulation({ ...RATTLE, stick: true, explosions });
  expect(simulation.notes).toEqual([expect.stringMatching(/stick only/)]);
  simulation.advanceTo(1);
  expect(simulation.notes[1]).toMatch(/explosion at 0.1 s did nothing/);
});
