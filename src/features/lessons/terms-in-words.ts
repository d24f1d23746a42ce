import type { Noise } from "../../analysis/visibility/noise.ts";
import { BODY_VALUES, type Assignment } from "../../assignment/assignment.ts";
import { lockName, locksOf } from "../../assignment/locks.ts";
import type { Scene } from "../../scene/scene.ts";
import { roundToFigures } from "../../text/numbers.ts";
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
