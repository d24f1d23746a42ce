import { expect, test } from "vitest";
import { workedMasses } from "../../../src/features/lessons/format/worked-masses.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { answerKey } from "../../../src/features/lessons/format/key.ts";
import { isAccepted, workedValues } from "../../../src/features/lessons/format/noisy-answers.ts";
import { readStep } from "../../../src/features/lessons/format/read-lesson.ts";
import { capture, headOn, record } from "../../run/rig.ts";
import { inspected, storeOf } from "../../analysis/visibility/rig.ts";
import { MYSTERY } from "./bench.ts";

const USUAL_NOISE = { position: 0.005, velocity: 0.01, angle: 0.0087, shared: true };

test.each([
  ["head-on", 0],
  ["glancing", 0.12],
])("m₂ = −m₁ Δv₁ / Δv₂ from the inspector is right for every student (%s)", async (_, aside) => {
  const input = headOn();
  input.balls[1].position = [0, aside];
  const store = storeOf(input, 0);
  const { setup, scene } = store.getState();
  const captureImpact = async (address) => capture(setup, address);
  store.setState({ run: 1, referenceFrame: LAB, captureImpact });
  const question = { kind: "number", answer: "mass ball:1" };
  const step = readStep({ scene, question, predict: false, hiddenBall: 1 });
  const runs = [record(scene)];
  let misled = 0;
  for (let seed = 0; seed < 60; seed++) {
    store.setState({ hiddenBall: 1, noise: { ...USUAL_NOISE, seed } });
    const lab = store.getState();
    const [known, hidden] = inspected(lab).bodies.toSorted((a, b) => a.id - b.id);
    const change = ({ before, after }) => after.vx - before.vx;
    const mass = (-known.mass * change(known)) / change(hidden);
    const worked = await workedMasses(lab, 1);
    const isRight = (answer) => isAccepted(step, answerKey(step, runs), worked, answer);
    expect(workedValues({ ...step, noise: lab.noise }, runs)).toEqual(worked);
    expect([mass, 0.5, 0.35, 0.65].map(isRight)).toEqual([true, true, false, false]);
    misled += Number(Math.abs(mass / 0.5 - 1) > MYSTERY.tolerance);
  }
  // The noise alone takes some students past the tolerance.
  expect(misled).toBeGreaterThan(0);
});
