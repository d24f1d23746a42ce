import { expect, test } from "vitest";
import { motionOf, bodyIn } from "../../src/scene/kinds/index.ts";
import { addBody } from "../../src/scene/edits/additions.ts";
import { setMotion } from "../../src/scene/edits/scene-edits.ts";
import { patchFromFrame, restInFrame } from "../../src/frames/edits.ts";
import { seenFrom } from "../../src/frames/frame.ts";
import { loadScene } from "../../src/scene/load.ts";
import { headOn } from "../run/rig.ts";
import { ball, BOX, CENTRE } from "./scenes.ts";

const DIE = { kind: "die", index: 0 };
const BUSY = {
  version: 1,
  box: { size: [12, 12], mass: 3, position: [0.5, 0.2], velocity: [1, -1], angle: 0.6, spin: 0.8 },
  balls: [
    { position: [-3, 1], velocity: [1, 2], mass: 2 },
    { position: [3, 1], velocity: [-1, 0.5] },
  ],
  dice: [{ position: [0, -3], velocity: [0.3, 0], spin: 2, masses: [0.7, 0.1, 0.1, 0.1] }],
};

function shown(input, frame, body) {
  const { setup } = loadScene(input);
  return motionOf(seenFrom(frame, setup, setup.start), body);
}

function edited(input, frame, body, wish) {
  const { scene, setup } = loadScene(input);
  const from = { frame, setup, world: setup.start };
  const patch = patchFromFrame(
    from,
    body,
    bodyIn(scene, body),
    () => wish,
    (fits) => fits,
  );
  return setMotion(scene, body, patch);
}

function expectMotion(actual, expected) {
  for (const key in expected) expect(actual[key], key).toBeCloseTo(expected[key], 12);
}

test.each([CENTRE, BOX, ball(1)])("what is set in the frame %j is what it then shows", (frame) => {
  for (const body of [ball(0), DIE]) {
    const before = shown(BUSY, frame, body);
    const after = (wish) => shown(edited(BUSY, frame, body, wish), frame, body);
    expectMotion(after({ velocity: [0.4, -2] }), { ...before, vx: 0.4, vy: -2 });
    expectMotion(after({ position: [-1, 2] }), { ...before, x: -1, y: 2 });
  }
  const turned = edited(BUSY, frame, DIE, { angle: 1, spin: -3 });
  expectMotion(shown(turned, frame, DIE), { angle: 1, spin: -3 });
});

test("a spinning clump takes the velocity that is set from the centre of mass", () => {
  const balls = [
    { position: [0, 0], velocity: [0, 1], radius: 0.5 },
    { position: [1, 0], velocity: [0, -1], radius: 0.5, mass: 2 },
    { position: [4, 0], velocity: [1, 0] },
  ];
  const clump = { version: 1, restitution: 0, stick: true, stuck: [[0, 1]], balls };
  const after = edited(clump, CENTRE, ball(0), { velocity: [1, 2] });
  expectMotion(shown(after, CENTRE, ball(0)), { vx: 1, vy: 2 });
});

test("what a frame rides on cannot be moved within it", () => {
  const wish = { velocity: [1, 0] };
  expect(() => edited(BUSY, ball(1), ball(1), wish)).toThrow("Ball 2 is at rest in its own frame");
  expect(() => edited(BUSY, BOX, { kind: "box", index: 0 }, wish)).toThrow("Box is at rest");
  const lone = headOn({ balls: [{ position: [0, 0] }] });
  expect(() => edited(lone, CENTRE, ball(0), wish)).toThrow("all the mass");
});

test.each([CENTRE, BOX, ball(1)])("a body added in the frame %j is at rest in it", (frame) => {
  const { scene, setup } = loadScene(BUSY);
  const die = { kind: "die", index: 1 };
  const added = restInFrame({ frame, setup, world: setup.start }, addBody(scene, "die"), die);
  expectMotion(shown(added, frame, die), { vx: 0, vy: 0, spin: 0 });
});
