// What the editor tells a teacher of the ways in which students could learn a hidden mass.
import { BUILT_IN_SCENES } from "../../scene/built-in/index.ts";
import { bodyLabel, INNER_KINDS, listedBodies } from "../../scene/kinds/index.ts";
import { loadScene } from "../../scene/load.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Step } from "../../store/lesson-plan.ts";
import { parseNumber, readTyped } from "../../text/numbers.ts";
import { isSame } from "./steps.ts";

const massIn = ({ balls }: Scene, ball: number) => balls.at(ball)?.mass;
const rangeIn = ({ ranges }: Step, ball: number) =>
  ranges.find(({ dial }) => dial === `mass ball ${ball}`);

/** Steps with one range give a student one mass, whatever the teacher's own are. */
function shareMass(one: Step, other: Step, ball: number): boolean {
  const [range, otherRange] = [rangeIn(one, ball), rangeIn(other, ball)];
  if (range || otherRange) return isSame(range, otherRange);
  return massIn(one.scene, ball) === massIn(other.scene, ball);
}

/** Whether `step` has the mass that `hiding` hides, and does not hide it itself. */
function hasMassOf(hiding: Step, step: Step): boolean {
  const { hiddenBall: ball } = hiding;
  return ball !== null && step.hiddenBall !== ball && shareMass(hiding, step, ball);
}

/** Why homework could not keep back, in `step`, the mass of the `ball` that `hiding` hides. */
function whyTold(step: Step, hiding: Step, ball: number): string | null {
  const mass = massIn(hiding.scene, ball);
  if (step.hiddenBall === ball) return null;
  // A worksheet without names has the teacher's own masses.
  const isShared = shareMass(hiding, step, ball);
  if (step.hiddenBall !== null && (isShared || massIn(step.scene, ball) === mass)) {
    return "it hides another mass instead";
  }
  if (!isShared) {
    const isPinned = step.pins.some(({ scene }) => massIn(scene, ball) === mass);
    return isPinned && !rangeIn(hiding, ball) ? "a pinned run has it" : null;
  }
  if (step.referenceFrame.kind === "centre of mass") return "it is seen from the centre of mass";
  return ["sketch", "open"].includes(step.question.kind) ? "its curves depend on it" : null;
}

/** What the teacher must change, if this step would tell a mass that another hides. */
export function leakIn(step: Step, steps: Step[]): string | null {
  for (const [place, hiding] of steps.entries()) {
    const { hiddenBall: index, scene } = hiding;
    const why = index !== null && whyTold(step, hiding, index);
    if (!why) continue;
    const ball = bodyLabel({ kind: "ball", index }, scene);
    return `This step would tell the mass that step ${place + 1} hides, since ${why}. Give ${ball} another mass or range in one of the two.`;
  }
  return null;
}

/** Null unless homework will hide a mass in this step for the sake of another. */
export function keptBackIn(step: Step, steps: Step[]): string | null {
  const place = steps.findIndex((other) => hasMassOf(other, step));
  if (place < 0) return null;
  return `This step has the mass that step ${place + 1} hides, so homework hides it here until that is answered.`;
}

function mentions(text: string, mass: number): boolean {
  const masses = text.matchAll(/(\d+(?:[.,]\d+)*)\s*kg/gi);
  return [...masses].some(
    ([, number]) => parseNumber(number) === mass || readTyped(number) === mass,
  );
}

/** Warnings for the step that hides a mass. */
export function giveaways(step: Step, steps: Step[]): string[] {
  const { hiddenBall, scene, title, setting, question } = step;
  const ball = hiddenBall !== null && scene.balls.at(hiddenBall);
  if (!ball) return [];
  const original = BUILT_IN_SCENES.find(({ input }) => input.title === scene.title);
  const isBuiltIn = original && massIn(loadScene(original.input).scene, hiddenBall) === ball.mass;
  const bodies = listedBodies(scene, INNER_KINDS).length + scene.gas.length;
  const isAlone = bodies === 1 && scene.box?.mass === undefined && !ball.force && !scene.bumper;
  const sharing = steps.findIndex((other) => hasMassOf(step, other));
  return [
    mentions([title, setting, question.ask].join(" "), ball.mass) &&
      "The question mentions this mass, and students will see it.",
    isBuiltIn &&
      !rangeIn(step, hiddenBall) &&
      "The built-in scene has the same mass, so students can look it up. Change it, or vary it under Own numbers.",
    isAlone && "Nothing here depends on this mass. Add a body of known mass for it to hit.",
    sharing >= 0 &&
      `Step ${sharing + 1} has this ball with the same mass. Change it here, or it is hidden there too.`,
  ].filter((warning) => typeof warning === "string");
}
