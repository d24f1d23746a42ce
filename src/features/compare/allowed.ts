import { altersNumbers } from "../../analysis/visibility/policy.ts";
import { brokenLock, lockOn, lockReason, whyLocked } from "../../assignment/locks.ts";
import type { OutcomeName, Sweep, SweepRun } from "../../run/comparison.ts";
import { twinMover } from "../../scene/kinds/index.ts";
import type { Lab } from "../../store/store.ts";

type Assigned = Pick<Lab, "assignment" | "scene">;
type Policy = Pick<Lab, "hiddenBall" | "noise">;

export function sweepRefusal({ assignment, scene }: Assigned, runs: SweepRun[]): string | null {
  const lock = runs.map((run) => brokenLock(assignment, scene, run.scene)).find(Boolean);
  return lock ? `${lockReason(lock)} It cannot be swept.` : null;
}

export function twinRefusal(lab: Assigned): string | null {
  const reason = whyLocked(lab, lockOn(twinMover(lab.scene), "position"));
  return reason && `${reason} A twin would move it.`;
}

const WEIGHED = new Set<OutcomeName>(["lost", "kinetic", "impulse"]);

/** Whether an outcome is hidden in every run, and so is not worth offering. */
export function isWithheld(policy: Policy, outcome: OutcomeName): boolean {
  return altersNumbers(policy) && WEIGHED.has(outcome);
}

export function shownOutcome(policy: Policy, { outcome }: Sweep): OutcomeName {
  return isWithheld(policy, outcome) ? "vx" : outcome;
}
