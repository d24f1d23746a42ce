import { isLossy } from "../../../physics/index.ts";
import { boxKind } from "../../../src/scene/edits/scene-edits.ts";
import type { Lab } from "../../../src/store/store.ts";

/** What plainly keeps the die from ever coming to rest, and how to remove it. */
export function obstacleToThrows({ scene, setup }: Lab): string | null {
  const needs = [
    boxKind(scene.box) !== "fixed" && "a fixed box",
    !scene.gravity.some(Boolean) && "gravity",
    !isLossy(setup) && "a restitution below 1",
  ].filter((need) => need !== false);
  if (needs.length === 0) return null;
  const list = new Intl.ListFormat("en-GB").format(needs);
  return `This die would never come to rest. To throw it, give the scene ${list}, under World.`;
}
