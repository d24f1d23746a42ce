import { expect, test } from "vitest";
import { ClickTrack } from "../../../src/features/accessibility/clicks.ts";
import { gas, headOn } from "../../run/rig.ts";
import { labOf, MYSTERY, PREDICTING, shuttle } from "./rig.ts";

/** The clicks of a run played at 60 frames a second, each with its time on the wall clock. */
function listen(at, seconds, { speed = 1, track = new ClickTrack(), from = 0 } = {}) {
  const clicks = [];
  let before = at(0, { playing: true, speed });
  for (let frame = 1; (frame * speed) / 60 <= seconds; frame++) {
    const [lab, now] = [at((frame * speed) / 60, { playing: true, speed }), from + frame / 60];
    for (const click of track.between(before, lab, now)) {
      clicks.push({ ...click, at: now + click.delay });
    }
    before = lab;
  }
  return clicks;
}

test("at restitution 0.5 each bounce sounds with half the amplitude of the last", () => {
  const clicks = listen(labOf(shuttle({ restitution: 0.5 })), 10);
  expect(clicks.map(({ wall }) => wall)).toEqual([true, true, true]);
  expect(clicks[1].gain / clicks[0].gain).toBeCloseTo(0.5, 12);
  expect(clicks[2].gain / clicks[0].gain).toBeCloseTo(0.25, 12);
});

test.each([0.25, 1, 4])("at %s× a click comes within a frame of its impact", (speed) => {
  const [click, ...others] = listen(labOf(headOn()), 2, { speed });
  expect(others).toEqual([]);
  expect(click.at - 0.75 / speed).toBeGreaterThanOrEqual(0);
  expect(click.at - 0.75 / speed).toBeLessThan(1 / 59);
});

test("an edit that halves the impulse halves the amplitude", () => {
  const track = new ClickTrack();
  const [elastic] = listen(labOf(headOn()), 2, { track });
  const [dead] = listen(labOf(headOn({ restitution: 0 })), 2, { track, from: 5 });
  expect(dead.gain / elastic.gain).toBeCloseTo(0.5, 12);
});

test("a gas makes at most 40 clicks a second, and is still heard after its listed impacts", () => {
  const at = labOf(gas(1500, { duration: 2 }));
  expect(at(1.5).present.ledger.impactCount).toBeGreaterThan(20_000);
  const clicks = listen(at, 2);
  expect(clicks.length).toBeLessThanOrEqual(81);
  expect(clicks.filter((click) => click.at > 1.5).length).toBeGreaterThan(10);
  expect(clicks.every(({ gain }) => gain > 0 && gain <= 1)).toBe(true);
});

test("scrubbing over impacts is silent, and so are a prediction and the default", () => {
  const at = labOf(shuttle());
  expect(new ClickTrack().between(at(0.4), at(0.6), 0)).toEqual([]);
  expect(listen(labOf(shuttle(), PREDICTING), 2)).toEqual([]);
  expect(listen(labOf(shuttle(), { hearing: { sound: false } }), 2)).toEqual([]);
});

test("with a hidden mass every impact is as loud as the next", () => {
  const clicks = listen(labOf(shuttle({ restitution: 0.5 }), MYSTERY), 10);
  expect(clicks.map(({ gain }) => gain)).toEqual([0.5, 0.5, 0.5]);
});
