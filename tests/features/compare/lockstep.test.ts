import { expect, test } from "vitest";
import { Lockstep } from "../../../src/features/compare/second-run.ts";
import { createRig, headOn } from "../../run/rig.ts";

function pairOf(other) {
  const [leader, follower] = [headOn(), other].map((input) => {
    const rig = createRig();
    rig.start(input);
    rig.settle();
    return rig;
  });
  const lockstep = new Lockstep((time) => follower.playhead.seek(time));
  const look = () => lockstep.update(leader.state, () => follower.state);
  /** The time on each stage, and where its Ball 2 is. */
  const shown = () =>
    look().instants.flatMap(({ time, present }) => [time, +present.world.balls[4].toFixed(10)]);
  look();
  return { leader, follower, look, shown };
}

test("neither stage moves until both have the same instant, forwards or back", () => {
  const { leader, follower, shown } = pairOf(headOn({ restitution: 0 }));
  leader.seek(1.75);
  expect(shown()).toEqual([0, 0, 0, 0]);
  follower.answerFrames();
  expect(shown()).toEqual([1.75, 1.5, 1.75, 0.75]);
  leader.seek(1.25);
  expect(shown()).toEqual([1.75, 1.5, 1.75, 0.75]);
  follower.answerFrames();
  expect(shown()).toEqual([1.25, 0.75, 1.25, 0.375]);
});

test("in play, a slow second run still shows frames, each with its partner", () => {
  const { leader, follower, shown } = pairOf(headOn({ restitution: 0 }));
  leader.playhead.play();
  for (const time of [1.25, 1.5, 1.75]) {
    leader.seek(time);
    shown();
  }
  follower.answerOneFrame();
  expect(shown()).toEqual([1.25, 0.75, 1.25, 0.375]);
  follower.answerOneFrame();
  expect(shown()).toEqual([1.75, 1.5, 1.75, 0.75]);
});

test("a shorter run holds at its end while the other goes on", () => {
  const { leader, follower, shown } = pairOf(headOn({ duration: 1 }));
  for (const time of [1.25, 1.75]) {
    leader.seek(time);
    shown();
    follower.answerFrames();
    expect(shown()).toEqual([time, 1.5 * (time - 0.75), 1, 0.375]);
  }
});

test("a run that joins in the middle is not paired until it has caught up", () => {
  const { leader, follower, look, shown } = pairOf(headOn());
  leader.seek(1.75);
  follower.start(headOn({ title: "Other", restitution: 0 }), 1.75);
  expect(look().paired).toBe(false);
  follower.settle();
  expect(shown()).toEqual([1.75, 1.5, 1.75, 0.75]);
});
