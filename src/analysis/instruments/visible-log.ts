import type { Vector } from "../../../physics/index.ts";
import { exists, measureBody, type BodyRef } from "../../scene/kinds/index.ts";
import { along, difference } from "./geometry.ts";
import { EMPTY_LOG, type SurveyLog, type Encounter, type Flash } from "./survey-log.ts";
import { noisyMotion, readBefore } from "../visibility/noise.ts";
import { altersNumbers, hasMystery, type Visibility, remembered } from "../visibility/policy.ts";
import type { Observed } from "../visibility/readings.ts";

const AT_REST = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };

function readMomentum(lab: Observed, body: BodyRef, time: number, exact: Vector): Vector {
  const { setup } = lab;
  if (hasMystery(lab) || !exists(setup, body)) return [NaN, NaN];
  const { vx, vy } = noisyMotion(lab, body, time, AT_REST);
  return along(exact, [vx, vy], measureBody(setup, setup.start, body).mass);
}

function readEncounter(lab: Observed, bodies: BodyRef[], exact: Encounter): Encounter {
  const exchanges = exact.exchanges.map((exchange, place) => ({
    ...exchange,
    before: readMomentum(lab, bodies[place], readBefore(exact.t), exchange.before),
    after: readMomentum(lab, bodies[place], exact.end, exchange.after),
  }));
  const totalBefore = exchanges.reduce(
    (total, { before }, place) => along(total, difference(before, exact.exchanges[place].before)),
    exact.totalBefore,
  );
  return { ...exact, exchanges, totalBefore };
}

/** What may be seen of the instruments' findings, which reach a stage without passing the store. */
export function visibleLog(lab: Observed & Visibility, log: SurveyLog): SurveyLog {
  if (lab.concealed) return EMPTY_LOG;
  if (!altersNumbers(lab)) return log;
  const policy = [lab.hiddenBall, lab.noise, lab.setup];
  const readFlash = (flash: Flash) => (hasMystery(lab) ? { ...flash, centre: null } : flash);
  return remembered(log, policy, () => ({
    ...log,
    flashes: log.flashes.map(readFlash),
    centrePath: log.centrePath.map(readFlash),
    encounters: log.encounters.map((encounter) =>
      remembered(encounter, policy, () => readEncounter(lab, log.bodies, encounter)),
    ),
  }));
}
