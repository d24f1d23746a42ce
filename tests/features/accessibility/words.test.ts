import { expect, test } from "vitest";
import { justAfter } from "../../../physics/index.ts";
import { Narrator } from "../../../src/features/accessibility/narrator.ts";
import { amount, velocityWords, describeScene } from "../../../src/features/accessibility/words.ts";
import { deviate } from "../../../src/analysis/visibility/noise.ts";
import { impactAt } from "../../../src/run/impact-list.ts";
import { gas, headOn } from "../../run/rig.ts";
import { labOf, MYSTERY, NOISY, PREDICTING, shuttle } from "./rig.ts";

/** All that is said as a run is played at 20 frames a second, and in the second after it. */
function hear(at, seconds) {
  const narrator = new Narrator(1);
  const frames = Array.from({ length: 20 * seconds + 21 }, (_, frame) => frame / 20);
  return frames
    .map((t) => narrator.listen(at(Math.min(t, seconds), { playing: t < seconds }), 1000 * t))
    .filter(Boolean);
}

test("numbers and directions are put as a person would say them", () => {
  expect(amount(1, "metres per second")).toBe("1 metre per second");
  expect(amount(-1 / 3, "newton seconds")).toBe("minus 0.333 newton seconds");
  expect(amount(-1e-17, "metres")).toBe("0 metres");
  expect(amount(2.5e-7, "metres")).toBe("2.5 times 10 to the minus 7 metres");
  expect(velocityWords({ vx: -4, vy: -3 })).toBe(
    "moving at 5 metres per second to the left and 36.9 degrees down",
  );
  expect(velocityWords({ vx: 1e-17, vy: 2 })).toBe("moving at 2 metres per second up");
});

test("the scene is described as it stands at the playhead", () => {
  expect(describeScene(labOf(headOn())(1))).toBe(
    "At 1 second: 2 balls in open space. " +
      "Ball 1: 1.5 kilograms, radius 0.125 metres, at x minus 0.125, y 0 metres, " +
      "moving at 0.5 metres per second to the right. " +
      "Ball 2: 0.5 kilograms, radius 0.125 metres, at x 0.375, y 0 metres, " +
      "moving at 1.5 metres per second to the right. Kinetic energy 0.75 joules in all. " +
      "Where the energy is: Ball 1, 0.1875 joules; Ball 2, 0.5625 joules.",
  );
});

test("the energy bar's numbers are told, unless a prediction hides them", () => {
  // From a stretch of 1 m at 4 N/m and 1 kg, the spring keeps 2 cos² 2t of its 2 J.
  const sprung = { balls: [{ position: [3, 0], force: { x: "-4*(x - 2)" } }], duration: 2 };
  expect(describeScene(labOf(sprung)(0.3))).toContain(
    "Ball 1, 0.638 joules. Put in: 0.638 joules.",
  );
  expect(describeScene(labOf(sprung, PREDICTING)(0))).not.toContain("Put in");
});

test("two gases are each summed up by their speed and their side of the box", () => {
  const half = (x, speed) => ({
    count: 40,
    radius: 0.02,
    speed,
    distribution: "equal",
    region: { position: [x, 0], size: [1.5, 3] },
  });
  const words = describeScene(labOf(gas(0, { gas: [half(-0.75, 1), half(0.75, 3)] }))(0));
  expect(words).toContain("80 balls in a box.");
  expect(words).toContain("Gas 1, of 40: mean speed 1 metre per second, 100% left");
  expect(words).toContain("Gas 2, of 40: mean speed 3 metres per second, 0% left");
  expect(words).not.toContain("Ball 1");
});

test("an elastic impact is told once, with the textbook impulse and velocities", () => {
  expect(hear(labOf(headOn()), 2)).toEqual([
    "Ball 1 and Ball 2 collide at 0.75 seconds, impulse 0.75 newton seconds. " +
      "Ball 1 is now moving at 0.5 metres per second to the right. " +
      "Ball 2 is now moving at 1.5 metres per second to the right.",
  ]);
});

test("at restitution 0 both leave at the velocity of their centre of mass", () => {
  const [words] = hear(labOf(headOn({ restitution: 0 })), 2);
  expect(words).toContain("Both are now moving at 0.75 metres per second to the right.");
});

test("impacts that come while one is being told are named afterwards, each once", () => {
  const said = hear(labOf(shuttle()), 10);
  expect(said.length).toBeLessThanOrEqual(3);
  const times = [...said.join().matchAll(/collide at ([\d.]+)/g)].map(([, t]) => Number(t));
  expect(times).toEqual([0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5]);
});

test("a gas is told in a few counts that add up to all its impacts", () => {
  const at = labOf(gas(400, { duration: 10 }));
  const counts = hear(at, 10).map((words) => Number(words.split(" ")[0].replace(",", "")));
  expect(counts.length).toBeLessThanOrEqual(3);
  expect(counts.reduce((a, b) => a + b)).toBe(at(10).recorded.recording.impactCount);
});

test("nothing is said while scrubbing, and one summary when the playhead rests", () => {
  const [at, narrator] = [labOf(shuttle()), new Narrator(1)];
  for (let t = 1; t <= 9; t++) expect(narrator.listen(at(t), 100 * t)).toBeNull();
  expect(narrator.listen(at(9), 1400)).toBe("9 impacts between 0 and 9 seconds.");
  expect(narrator.listen(at(9), 2000)).toBeNull();
});

test("a step back to an impact tells it whole", () => {
  const [at, narrator] = [labOf(shuttle()), new Narrator(1)];
  const second = at(justAfter(impactAt(at(0).recorded.recording.impacts, 1).t));
  for (const now of [0, 500]) narrator.listen(at(5), now);
  narrator.listen(second, 600);
  expect(narrator.listen(second, 1100)).toBe(
    "Ball 1 and the left wall collide at 1.5 seconds, impulse 4 newton seconds. " +
      "Ball 1 is now moving at 1 metre per second to the right.",
  );
});

test("a hidden mass is not given away by an impulse or an energy", () => {
  const at = labOf(headOn(), MYSTERY);
  const words = describeScene(at(1)) + hear(at, 2).join();
  expect(words).toContain("Ball 2: mass hidden");
  expect(words).toContain("collide at 0.75 seconds.");
  expect(words).not.toMatch(/ 0\.5 kilograms|impulse|joule/);
});

test("with measurement noise, what is spoken is the reading and not the exact velocity", () => {
  const at = labOf(headOn({ track: true }), NOISY);
  const speeds = (words) => [...words.matchAll(/moving at ([\d.]+)/g)].map(([, v]) => Number(v));
  const readings = (t) =>
    [0.5, 1.5].map((v, i) => Number((v + 0.05 * deviate(3, `ball.${i}.vx`, t)).toPrecision(3)));
  expect(readings(0.75)).not.toEqual([0.5, 1.5]);
  expect(speeds(hear(at, 2)[0])).toEqual(readings(0.75));
  expect(speeds(describeScene(at(1)))).toEqual(readings(1));
  expect(describeScene(at(1))).not.toContain("0.75 joules");
});

test("no impact is told during a prediction, or with speech turned off", () => {
  expect(hear(labOf(headOn(), PREDICTING), 2)).toEqual([]);
  expect(hear(labOf(headOn(), { hearing: { speech: false } }), 2)).toEqual([]);
});
