import { describe, expect, test } from "vitest";
import { sweepRefusal, twinRefusal } from "../../../src/features/compare/allowed.ts";
import { freeDials } from "../../../src/features/parameters/dials.ts";
import { describeLocks } from "../../../src/features/lessons/terms-in-words.ts";
import { DEFAULT_COMPARISON } from "../../../src/run/comparison.ts";
import { planSweep } from "../../../src/features/compare/sweep.ts";
import { headOn } from "../../run/rig.ts";
import { assigned, FIRST, MYSTERY, NOISE, SECOND } from "./bench.ts";

const DIE = { kind: "die", index: 0 };
const WITH_DIE = headOn({ dice: [{ position: [0, 3], arm: 0.2 }] });
const patch = (part) => (lab) => lab.editScene((scene) => ({ ...scene, ...part }));

const EDITS = [
  ["ball.0.mass", (lab) => lab.editBody(FIRST, { mass: 3 })],
  ["ball.0.size", (lab) => lab.editBody(FIRST, { radius: 0.2 })],
  ["ball.0.position", (lab) => lab.editMotion(FIRST, () => ({ position: [-2, 0] }))],
  ["ball.0.velocity", (lab) => lab.editMotion(FIRST, () => ({ velocity: [2, 0] }))],
  ["ball.1.mass", (lab) => lab.editBody(SECOND, { mass: 3 })],
  ["die.0.mass", (lab) => lab.editBody(DIE, { masses: [1, 2, 3, 4] })],
  ["die.0.size", (lab) => lab.editBody(DIE, { arm: 0.3 })],
  ["die.0.position", (lab) => lab.editMotion(DIE, () => ({ angle: 1 }))],
  ["die.0.velocity", (lab) => lab.editMotion(DIE, () => ({ spin: 1 }))],
  ["restitution", patch({ restitution: 0.5 })],
  ["gravity", patch({ gravity: [0, -1] })],
  ["world", patch({ box: { size: [20, 20] } })],
  ["world", patch({ method: "fixed-step" })],
  ["world", (lab) => lab.editBody(FIRST, { force: { x: 1 } })],
];

describe("a lock", () => {
  test.each(EDITS)("on %s refuses its own edits and no others", (lock) => {
    for (const [other, edit] of EDITS) {
      const lab = assigned({ locks: [lock] }, WITH_DIE);
      const { scene } = lab();
      const refusal = edit(lab());
      expect(refusal?.startsWith("This assignment locks") ?? false, other).toBe(other === lock);
      expect(lab().scene === scene).toBe(other === lock);
      expect(lab().past).toHaveLength(other === lock ? 0 : 1);
    }
  });

  test("on one ball keeps the others from being removed, which would renumber it", () => {
    const lab = assigned({ locks: ["ball.1.mass"] });
    expect(lab().removeBodies([FIRST])).toBe("This assignment locks which bodies there are.");
    expect(lab().addBody("ball")).toBe("This assignment locks which bodies there are.");
  });

  test("on a start is not got round by editing another ball mid-run", () => {
    const lab = assigned({ locks: ["ball.1.velocity"] });
    lab().seek(1);
    const aim = () => lab().editMotion(FIRST, () => ({ velocity: [-1, 0] }));
    expect(aim()).toMatch(/Ball 2’s velocity.*go back to the start/);
    lab().seek(0);
    expect(aim()).toBeNull();
  });

  test("on a velocity is not got round through a ball stuck to it", () => {
    const balls = [0, 0.2].map((x) => ({ position: [x, 0], radius: 0.1 }));
    const joined = headOn({ balls, restitution: 0, stick: true, stuck: [[0, 1]] });
    const lab = assigned({ locks: ["ball.1.velocity"] }, joined);
    expect(lab().editMotion(FIRST, () => ({ velocity: [1, 0] }))).toMatch(/Ball 2’s velocity/);
  });

  test("is not got round by undo, or by opening a scene", () => {
    const lab = assigned({ locks: ["gravity"] });
    const { scene } = lab();
    lab().undo();
    expect(lab().openScene(headOn())).toMatch(/Leave the assignment/);
    expect(lab().scene).toBe(scene);
  });

  test("keeps a sweep and a twin off its value", () => {
    const lab = assigned({ locks: ["restitution", "ball.0.position"], mystery: MYSTERY })();
    const names = freeDials(lab).map(({ name }) => name);
    expect(names).toContain("Mass of Ball 1");
    expect(names).not.toContain("Mass of Ball 2");
    expect(names).not.toContain("Restitution");
    expect(sweepRefusal(lab, planSweep(lab.scene, DEFAULT_COMPARISON.sweep))).toMatch(
      /locks restitution/,
    );
    expect(twinRefusal(lab)).toMatch(/Ball 1’s position/);
  });
});

test("a mystery mass cannot be changed, and undo cannot bring it back after leaving", () => {
  const lab = assigned({ mystery: MYSTERY });
  expect(lab().editBody(SECOND, { mass: 1 })).toBe("This assignment locks Ball 2’s mass.");
  expect(lab().editBody(FIRST, { mass: 1 })).toBeNull();
  lab().setAssignment(null);
  expect(lab().past).toEqual([]);
});

test("noise never enters an edit, and an edit never shows what is behind the noise", () => {
  const lab = assigned({ noise: NOISE });
  const raise = () => lab().editMotion(FIRST, ({ velocity }) => ({ velocity: [velocity[0], 2] }));
  lab().seek(1);
  expect(raise()).toMatch(/noisy reading/);
  lab().seek(0);
  expect(raise()).toBeNull();
  expect(lab().scene.balls[0].velocity).toEqual([1, 2]);
});

test("the bar lists the locks body by body", () => {
  const locks = ["gravity", "ball.1.size", "ball.0.velocity", "ball.0.mass"];
  expect(describeLocks({ locks, mystery: null })).toBe(
    "Ball 1’s mass, velocity; Ball 2’s size; which bodies there are; gravity",
  );
});
