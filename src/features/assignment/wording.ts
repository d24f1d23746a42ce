import type { Noise } from "../../analysis/visibility/noise.ts";
import { BODY_VALUES, type Assignment } from "../../assignment/assignment.ts";
import { lockName, locksOf } from "../../assignment/locks.ts";
import { BUILT_IN_SCENES } from "../../scene/built-in/index.ts";
import { INNER_KINDS, listedBodies } from "../../scene/kinds/index.ts";
import { loadScene } from "../../scene/load.ts";
import type { Scene } from "../../scene/scene.ts";
import { parseNumber, readTyped, roundToFigures } from "../../text/numbers.ts";
import { toDegrees } from "../../text/rounding.ts";

/** Such as "Ball 1’s mass, size; restitution". The hidden mass is told of elsewhere. */
export function describeLocks(assignment: Assignment, scene?: Scene): string {
  const { mystery } = assignment;
  const locks = locksOf(assignment).filter((lock) => lock !== `ball.${mystery?.ball}.mass`);
  const owners = new Set(
    locks.filter((lock) => lock.includes(".")).map((lock) => lock.replace(/\w+$/, "")),
  );
  const ofBodies = [...owners]
    .toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((owner) => {
      const own = BODY_VALUES.flatMap(
        (value) => locks.find((lock) => lock === owner + value) ?? [],
      );
      const [first, ...rest] = own;
      return [lockName(first, scene), ...rest.map((lock) => lock.slice(owner.length))].join(", ");
    });
  return [
    ...ofBodies,
    ...locks.filter((lock) => !lock.includes(".")).map((lock) => lockName(lock, scene)),
  ].join("; ");
}

export function describeNoise({ position, velocity, angle }: Noise): string {
  const sizes = [
    [position, "\u00a0m"],
    [velocity, "\u00a0m/s"],
    [toDegrees(angle), "°"],
  ] as const;
  return sizes
    .filter(([size]) => size > 0)
    .map(([size, unit]) => `±${roundToFigures(size, 3)}${unit}`)
    .join(", ");
}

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
