import type { Figures } from "../impacts/figures.ts";
import { findingsOf } from "../impacts/findings.ts";
import type { Party } from "../impacts/party.ts";
import type { Study } from "../impacts/study.ts";
import { bodyRef } from "../../scene/kinds/index.ts";
import { noisyMotion, readBefore } from "./noise.ts";
import { altersNumbers, hasMystery, isMassHidden } from "./policy.ts";
import { HIDDEN } from "../../text/quantities.ts";
import { readPush, type Observed } from "./readings.ts";

/** An impact with its motions and its impulse as they are read, and a hidden mass as NaN. */
export function readStudy(lab: Observed, study: Study): Study {
  if (!altersNumbers(lab)) return study;
  const { t, duration = 0 } = study.impact;
  const read = new Map<Party, Party>();
  for (const party of study.parties) {
    const body = bodyRef(party.id, lab.setup.masses.length);
    const hidden = isMassHidden(lab, body) || (party.kind === "clump" && hasMystery(lab));
    read.set(party, {
      ...party,
      mass: hidden ? NaN : party.mass,
      before: noisyMotion(lab, body, readBefore(t - duration), party.before),
      after: noisyMotion(lab, body, t, party.after),
    });
  }
  const [a, b] = [study.blow.a, study.blow.b].map((party) => read.get(party) ?? party);
  const impulse = readPush(lab, study.impact, study.blow.impulse);
  return { ...study, parties: [...read.values()], blow: { ...study.blow, a, b, impulse } };
}

/** With a hidden mass, what is in joules or newton seconds is hidden too. */
export function readFindings(lab: Observed, study: Study, write: Figures): [string, string][] {
  return findingsOf(study, write).map(([name, value]) => [
    name,
    hasMystery(lab) ? value.replace(/^.* (J|N·s)$/, `${HIDDEN} $1`) : value,
  ]);
}
