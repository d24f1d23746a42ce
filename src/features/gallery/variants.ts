import { checkConsistency } from "../../scene/consistency.ts";
import { ALL_BOUNCES, bounceLabel, bounceOf, withBounce } from "../../scene/edits/bounces.ts";
import { countBalls } from "../../scene/kinds/gas.ts";
import { INNER_KINDS, listedBodies } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Assignment } from "../../assignment/assignment.ts";
import { brokenLock } from "../../assignment/locks.ts";
import { otherMethods } from "../compare/other-methods.ts";

export interface Variant {
  /** Ends the sentence "This scene, but…". */
  label: string;
  /** Without it, its run is named by what sets it apart. */
  name?: string;
  input: object;
}

function isSound(scene: Scene): boolean {
  try {
    checkConsistency(scene);
    return true;
  } catch {
    return false;
  }
}

/** A scene with each other kind of hit that an assignment allows, and by each other method. */
export function variantsOf(scene: Scene, assignment: Assignment | null): Variant[] {
  const several = countBalls(scene) > 1 || listedBodies(scene, INNER_KINDS).length > 1;
  const hits = ALL_BOUNCES.filter((bounce) => several && bounce !== bounceOf(scene))
    .map((bounce) => ({
      label: bounceLabel(scene, bounce).toLowerCase().replace(/^no /, "with no "),
      input: withBounce(scene, bounce),
    }))
    .filter(({ input }) => isSound(input) && !brokenLock(assignment, scene, input));
  const methods = otherMethods(scene).map((other) => ({ ...other, label: `by ${other.label}` }));
  return [...hits, ...methods];
}
