import { expect, test } from "vitest";
import { SPEEDS } from "../../../src/run/clock.ts";
import { createRig, headOn } from "../../run/rig.ts";

/** Meets a wall at 0.4 s, and then every 0.8 s. */
const RALLY = {
  version: 1,
  duration: 2.5,
  box: { size: [1, 1] },
  balls: [{ position: [0, 0], velocity: [1, 0], radius: 0.1 }],
};

function playUntilPaused(rig) {
  rig.playhead.play();
  while (rig.state.playing) {
    rig.playhead.advance(1 / 7, true);
    rig.answerFrames();
  }
  return [Number(rig.state.time.toFixed(11)), rig.state.present.world.balls[2]];
}

test.each(SPEEDS)("at %s× play stops just after every impact, and then at the end", (speed) => {
  const rig = createRig();
  rig.start(RALLY);
  rig.settle();
  rig.store.setState({ speed });
  expect([1, 2, 3, 4].map(() => playUntilPaused(rig))).toEqual([
    [0.4, -1],
    [1.2, 1],
    [2, -1],
    [2.5, -1],
  ]);
});

test("play waits for the recorder rather than pass an impact unseen", () => {
  const rig = createRig();
  rig.start(RALLY);
  rig.playhead.play();
  rig.playhead.advance(1, true);
  expect(rig.state.targetTime).toBe(0);
  rig.settle();
  expect(playUntilPaused(rig)).toEqual([0.4, -1]);
});

test("the player captures both sides of an impact, but not for a run that was replaced", async () => {
  const rig = createRig();
  const address = { start: 0.75, end: 0.75, place: 0 };
  rig.start(headOn());
  rig.settle();
  const replaced = rig.playhead.captureImpact(address);
  rig.start(headOn({ restitution: 0 }));
  const present = rig.playhead.captureImpact(address);
  rig.settle();
  expect(await replaced).toBeNull();
  const { before, after } = await present;
  expect([before.balls[2], after.balls[2]]).toEqual([1, 0.75]);
});
