import { parseNumber } from "../scene/numbers.ts";
import type { Scene } from "../scene/scene.ts";
import type { Mystery } from "./assignment.ts";

/** Lets an answer at the very edge, such as 1.05 for 1 within 5%, count despite rounding. */
const EDGE = 1 + 1e-9;

/** Says neither the mass nor which way an answer is off, so that guessing gets nowhere fast. */
export function checkAnswer(text: string, { ball, tolerance }: Mystery, scene: Scene) {
  const answer = parseNumber(text.replace(/\s*kg\s*$/i, ""));
  if (answer === null || !(answer > 0)) {
    return { right: false, message: "Type a mass in kilograms, such as 1.5." };
  }
  const { mass } = scene.balls[ball];
  const right = Math.abs(answer - mass) <= EDGE * tolerance * mass;
  const within = `within ${Number((100 * tolerance).toPrecision(3))}%`;
  return { right, message: right ? `Right, ${within}.` : `Not ${within}. Try again.` };
}
