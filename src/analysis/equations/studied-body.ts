import type { Setup } from "../../../physics/index.ts";
import { BOX, exists, type BodyRef } from "../../scene/kinds/index.ts";

const FIRST: BodyRef[] = [{ kind: "die", index: 0 }, { kind: "ball", index: 0 }, BOX];

/** Whose equations and motion are on show: the body last chosen, or else the first. */
export function studiedBody(lab: { setup: Setup; studied: BodyRef | null }): BodyRef | null {
  return [lab.studied, ...FIRST].find((body) => body && exists(lab.setup, body)) ?? null;
}
