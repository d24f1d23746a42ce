import { expect, test } from "vitest";
import { LAB } from "../../../src/frames/frame.ts";
import { valueOf } from "../../../src/features/lessons/format/expressions.ts";
import { MOMENTS, QUANTITIES } from "../../../src/features/lessons/format/quantities.ts";
import { readStep } from "../../../src/features/lessons/format/read-lesson.ts";
import { extentOf, recordForKey } from "../../../src/features/marking/key-runs.ts";

function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const thrown = { gravity: [0, -9.81], restitution: 0.7, duration: 1 };
const SCENES = {
  "a wall is hit before two falling balls meet": {
    ...thrown,
    box: { size: [4, 4] },
    balls: [
      { position: [-1.6, 0], velocity: [-4, 1], radius: 0.2, mass: 2 },
      { position: [-0.8, 0.55], radius: 0.3 },
    ],
  },
  "they meet just as the run is looked at": {
    duration: 2,
    balls: [
      { position: [-1, 0], velocity: [2, 0], radius: 0.25, mass: 3 },
      { position: [0.5, 0], radius: 0.25 },
    ],
  },
  "they slide to rest on a table": {
    duration: 0.8,
    table: { friction: 0.5 },
    balls: [
      { position: [-1, 0], velocity: [3, 0], radius: 0.2 },
      { position: [0, 0.1], radius: 0.2 },
    ],
  },
};

const EXPRESSIONS = Object.entries(QUANTITIES).flatMap(([name, { timed, ofBody, ofScene }]) => {
  const terms = [ofScene && name, ofBody && `${name} ball:0`].filter(Boolean);
  return timed ? terms.flatMap((term) => Object.keys(MOMENTS).map((at) => `${term} ${at}`)) : terms;
});

test.each(Object.entries(SCENES))("a key is that of the whole recording when %s", (_, scene) => {
  const step = readStep({ scene, question: { kind: "written" } });
  const extents = ["first impact", "ends", "curves"];
  const runs = Object.fromEntries(
    extents.map((extent) => [extent, finished(recordForKey(step.scene, LAB, extent))]),
  );
  expect(runs["first impact"].recording.reached).toBeLessThan(scene.duration);
  const outcome = (answer, extent) => {
    try {
      return valueOf(answer, step, [runs[extent]]);
    } catch (error) {
      return error.message;
    }
  };
  for (const answer of EXPRESSIONS) {
    const extent = extentOf({ ...step, question: { kind: "number", answer } });
    const whole = outcome(answer, "curves");
    // "Before" is read a share of 1e-10 of the time ahead of the impact, between two samples.
    const expected = typeof whole === "number" ? expect.closeTo(whole, 7) : whole;
    expect(outcome(answer, extent), answer).toEqual(expected);
  }
});
