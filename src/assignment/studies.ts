import type { OutcomeName } from "../compare/outcomes.ts";
import { dialsOf, type Dial } from "../compare/parameters.ts";
import type { Reading } from "../compare/reading.ts";
import type { Sweep, SweepRun } from "../compare/sweep.ts";
import type { Scene } from "../scene/scene.ts";
import type { Lab } from "../store/store.ts";
import { brokenLock, lockReason } from "./locks.ts";
import { noisyMotion } from "./readings.ts";
import { hasMystery, lockOn, noiseOf, whyLocked } from "./selectors.ts";

type Assigned = Pick<Lab, "assignment" | "scene">;

/** A sweep may not vary what an edit may not. */
export function freeDials({ assignment, scene }: Assigned): Dial[] {
  return dialsOf(scene).filter(({ set, usual }) =>
    [usual.from, usual.to].every((value) => !brokenLock(assignment, scene, set(value))),
  );
}

export function sweepRefusal({ assignment, scene }: Assigned, runs: SweepRun[]): string | null {
  const lock = runs.map((run) => brokenLock(assignment, scene, run.scene)).find(Boolean);
  return lock ? `${lockReason(lock)} It cannot be swept.` : null;
}

/** A twin's first die, or else its first ball, starts aside. */
export function twinRefusal(lab: Assigned): string | null {
  const mover = { kind: lab.scene.dice.length > 0 ? "die" : "ball", index: 0 } as const;
  const reason = whyLocked(lab, lockOn(mover, "position"));
  return reason && `${reason} A twin would move it.`;
}

const WEIGHED = new Set<OutcomeName>(["lost", "kinetic", "impulse"]);

/** Whether an outcome would give a hidden mass away, or an exact value past the noise. */
export function isWithheld(lab: Assigned, outcome: OutcomeName): boolean {
  return (hasMystery(lab) || noiseOf(lab) !== null) && WEIGHED.has(outcome);
}

export function shownOutcome(lab: Assigned, { outcome }: Sweep): OutcomeName {
  return isWithheld(lab, outcome) ? "vx" : outcome;
}

/** A sweep's runs as they are read. Each is a trial of its own, with errors of its own. */
export function noisyRuns({ assignment, scene }: Assigned, runs: SweepRun[]): SweepRun[] {
  const noise = assignment?.noise;
  if (!noise) return runs;
  return runs.map((run, index) => {
    if (!run.reading) return run;
    const { t, bodies, impact } = run.reading;
    const trial = {
      scene,
      assignment: { ...assignment, noise: { ...noise, seed: noise.seed + index + 1 } },
    };
    const [a, b] = (impact?.pair ?? []).map((motion, k) =>
      noisyMotion(trial, { kind: "ball", index: k }, impact?.t ?? 0, motion),
    );
    const reading: Reading = {
      ...run.reading,
      impact: impact?.pair ? { ...impact, pair: [a, b] } : impact,
      bodies: bodies.map(({ body, motion }) => ({
        body,
        motion: noisyMotion(trial, body, t ?? 0, motion),
      })),
    };
    return { ...run, reading };
  });
}

/** With the hidden mass made alike in every scene, not even a match gives it away. */
export function withoutMystery({ assignment }: Pick<Lab, "assignment">, scene: Scene): Scene {
  const hidden = assignment?.mystery?.ball;
  if (hidden === undefined) return scene;
  return {
    ...scene,
    balls: scene.balls.map((ball, i) => (i === hidden ? { ...ball, mass: 1 } : ball)),
  };
}
