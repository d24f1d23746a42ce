import { expect, test } from "vitest";
import { handle, nextBody, nudge } from "../../../src/features/accessibility/body-keys.ts";
import { hollowBalls } from "../../../components/stage/scenery/hollow-balls.ts";
import { BOX } from "../../../src/scene/kinds/index.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { restartFrom } from "../../../src/scene/restart-from.ts";
import { gas, headOn } from "../../run/rig.ts";
import { labOf, PREDICTING } from "./rig.ts";

const STEPS = { length: 0.01, speed: 0.1, angle: 1, spin: 5 };
const ball = { position: [0.123456, 0.654321], velocity: [2, 0] };

test("a step lands on a round value and leaves the other coordinate alone", () => {
  expect(nudge(ball, "move", [10, 0], STEPS, false)).toEqual({ position: [0.22, 0.654321] });
  expect(nudge(ball, "aim", [0, -1], STEPS, false)).toEqual({ velocity: [2, -0.1] });
});

test("steering left nine times by 10° points straight up at the same speed", () => {
  let now = ball;
  for (let press = 0; press < 9; press++) now = nudge(now, "steer", [-10, 0], STEPS, false);
  expect(now.velocity).toEqual([0, 2]);
});

test("slowing down stops at rest, and on a track nothing leaves the line", () => {
  expect(nudge(ball, "steer", [0, -30], STEPS, false).velocity).toEqual([0, 0]);
  expect(nudge(ball, "steer", [-1, 0], STEPS, true).velocity).toEqual([-2, 0]);
  expect(nudge(ball, "aim", [0, 1], STEPS, true).velocity).toEqual([2, 0]);
});

test("left turns a die anticlockwise and up spins it so; a ball does neither", () => {
  const die = { ...ball, angle: 0, spin: 0 };
  expect(nudge(die, "turn", [-90, 0], STEPS, false).angle).toBeCloseTo(Math.PI / 2, 14);
  expect(nudge(die, "turn", [0, 36], STEPS, false).spin).toBeCloseTo(Math.PI, 14);
  expect(() => nudge(ball, "turn", [1, 0], STEPS, false)).toThrow("A ball does not turn");
});

test("the selection goes round the bodies and the box, either way", () => {
  const { setup } = loadScene(headOn({ box: { size: [4, 2] } }));
  const [first, second] = [0, 1].map((index) => ({ kind: "ball", index }));
  const from = (selected, direction) => nextBody({ setup, selected }, direction);
  expect([from([], 1), from([second], 1), from([BOX], 1)]).toEqual([first, BOX, first]);
  expect([from([], -1), from([BOX], -1), from([first], -1)]).toEqual([BOX, second, BOX]);
});

test("keys change nothing during a prediction, and pass on the store's refusals", () => {
  const at = labOf(headOn(), { editMotion: () => "It was tried." });
  const press = { how: "move", way: [1, 0], steps: STEPS };
  const said = (lab) => handle(() => lab, { kind: "ball", index: 0 }, press).words;
  expect(said(at(0, PREDICTING))).toMatch(/while you predict/);
  expect(said(at(0))).toBe("It was tried.");
});

test("the second of two gases is drawn as rings, even once an edit has written them out", () => {
  const entry = { count: 30, radius: 0.02, speed: 1 };
  const { scene, setup } = loadScene(gas(0, { gas: [entry, entry] }));
  const expected = [...Array(30).fill(0), ...Array(30).fill(1)];
  expect([...hollowBalls(scene, setup)]).toEqual(expected);
  expect([...hollowBalls(restartFrom(scene, setup, setup.start, 0), setup)]).toEqual(expected);
});
