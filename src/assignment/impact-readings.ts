import { findingsOf } from "../inspector/findings.ts";
import type { Figures } from "../inspector/figures.ts";
import type { Party } from "../inspector/party.ts";
import type { Study } from "../inspector/study.ts";
import { bodyRef } from "../run/bodies.ts";
import type { Lab } from "../store/store.ts";
import { TICK } from "./noise.ts";
import { noisyMotion } from "./readings.ts";
import { hasMystery, HIDDEN, isMassHidden } from "./selectors.ts";

type Assigned = Pick<Lab, "assignment" | "scene" | "setup">;

/** An impact with its motions as they are read, and a hidden mass as NaN. */
export function readStudy(lab: Assigned, study: Study): Study {
  if (!lab.assignment) return study;
  const { t, duration = 0 } = study.impact;
  const read = new Map<Party, Party>();
  for (const party of study.parties) {
    const body = bodyRef(party.id, lab.setup.masses.length);
    const hidden = isMassHidden(lab, body) || (party.kind === "clump" && hasMystery(lab));
    read.set(party, {
      ...party,
      mass: hidden ? NaN : party.mass,
      // Read a tick earlier, or the two errors would cancel in the change.
      before: noisyMotion(lab, body, t - duration - TICK, party.before),
      after: noisyMotion(lab, body, t, party.after),
    });
  }
  const [a, b] = [study.blow.a, study.blow.b].map((party) => read.get(party) ?? party);
  return { ...study, parties: [...read.values()], blow: { ...study.blow, a, b } };
}

/** With a hidden mass, what is in joules or newton seconds is hidden too. */
export function readFindings(lab: Assigned, study: Study, write: Figures): [string, string][] {
  return findingsOf(study, write).map(([name, value]) => [
    name,
    hasMystery(lab) ? value.replace(/^.* (J|N·s)$/, `${HIDDEN} $1`) : value,
  ]);
}
