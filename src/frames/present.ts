import { measureAll, type Setup } from "../../physics/index.ts";
import { SpeedSurvey } from "../analysis/gas/speeds.ts";
import type { Frame } from "../run/player.ts";
import { AT_REST, observerOf, setupSeenBy, worldSeenBy, type ReferenceFrame } from "./frame.ts";

/** An instant as the player gave it, whichever frame it has been seen from since. */
export function inLab(present: Frame): Frame {
  return present.lab ?? present;
}

/**
 * An instant's world and totals in a frame. Its `ledger` and `start` stay the lab's: a frame's
 * books depend on the whole way there, so only a recording has them.
 */
export function presentSeenFrom(frame: ReferenceFrame, setup: Setup, present: Frame): Frame {
  const lab = inLab(present);
  const observer = observerOf(frame, setup, lab.world);
  if (observer === AT_REST) return lab;
  const world = worldSeenBy(observer, setup, lab.world);
  const totals = measureAll(setupSeenBy(observer, setup), world);
  const speeds = lab.speeds ?? new SpeedSurvey(setup).of(lab.world);
  return { ...lab, world, totals, speeds, lab };
}
