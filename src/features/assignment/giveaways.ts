import { BUILT_IN_SCENES } from "../../scene/built-in/index.ts";
import { loadScene } from "../../scene/load.ts";
import { parseNumber, readTyped } from "../../text/numbers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Assignment } from "./assignment.ts";
import { listedBodies, INNER_KINDS } from "../../scene/kinds/index.ts";

function mentions(text: string, mass: number): boolean {
  const masses = text.matchAll(/(\d+(?:[.,]\d+)*)\s*kg/gi);
  return [...masses].some(
    ([, number]) => parseNumber(number) === mass || readTyped(number) === mass,
  );
}

/** What would hand students the hidden mass, or keep it from them for good. For the teacher. */
export function giveaways({ mystery, question }: Assignment, scene: Scene): string[] {
  const ball = mystery && scene.balls[mystery.ball];
  if (!ball) return [];
  const warnings = mentions(question, ball.mass)
    ? ["The question mentions this mass, and students will see it."]
    : [];
  const original = BUILT_IN_SCENES.find(({ input }) => input.title === scene.title);
  if (original && loadScene(original.input).scene.balls.at(mystery.ball)?.mass === ball.mass) {
    warnings.push(
      "The built-in scene has the same mass, so students can look it up. Change it first.",
    );
  }
  const bodies = listedBodies(scene, INNER_KINDS).length + scene.gas.length;
  if (bodies === 1 && scene.box?.mass === undefined && !ball.force && !scene.bumper) {
    warnings.push("Nothing here depends on this mass. Add a body of known mass for it to hit.");
  }
  return warnings;
}
