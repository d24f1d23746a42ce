import type { BodyRef } from "../store/state.ts";

/** Whether a body is a die whose centre of mass is off its crossing, so that the two move differently. */
export function isLoaded(
  { dice }: { dice: readonly { masses: readonly number[] }[] },
  { kind, index }: BodyRef,
): boolean {
  const masses = kind === "die" ? dice.at(index)?.masses : undefined;
  return masses !== undefined && (masses[0] !== masses[2] || masses[1] !== masses[3]);
}
