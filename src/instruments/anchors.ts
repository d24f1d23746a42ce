import type { Vector } from "../../physics/setup.ts";
import { distance } from "../editing/placement.ts";
import { landmarksAt, type Landmark } from "./landmarks.ts";

function isSameMark(a: Landmark, b: Landmark): boolean {
  const sameMoment = a.kind === "impact" ? a.impact === b.impact : a.t === b.t;
  return a.kind === b.kind && a.owner === b.owner && sameMoment;
}

/**
 * The mark that a tool's point holds on to, as it now lies; null if it holds none. A point stays
 * with its mark when an edit changes the run, so that the reading follows the edit.
 */
export function anchorOf(
  point: Vector,
  held: Landmark | null,
  marks: Landmark[],
  tolerance: number,
): Landmark | null {
  if (held && distance(held.at, point) <= tolerance) {
    return marks.find((mark) => isSameMark(mark, held)) ?? held;
  }
  const here = landmarksAt(marks, point, tolerance);
  const ofKind = (wanted: Landmark["kind"]) => here.find(({ kind }) => kind === wanted);
  return ofKind("impact") ?? ofKind("strobe") ?? null;
}
