import { toDegrees } from "../../text/rounding.ts";
import { wallWork } from "./blow.ts";
import type { Figures } from "./figures.ts";
import { dot, kineticOf, velocityOf } from "./party.ts";
import type { Study } from "./study.ts";
import { totalOf } from "./table.ts";

/** The few results that a class asks for first, each with its unit. */
export function findingsOf(study: Study, write: Figures): [name: string, value: string][] {
  const { blow, blows, parties, closed, source, law, impact } = study;
  const joules = (value: number) => `${write.text(value, "energy")} J`;
  const gain = totalOf(parties, kineticOf, "after") - totalOf(parties, kineticOf, "before");
  const work = blows.reduce((sum, each) => sum + wallWork(each), 0);
  const findings: [string, string][] = [["Impulse", `${write.text(blow.impulse, "exact")} N·s`]];
  if (impact.duration) findings.push(["Lasts", `${write.text(impact.duration, "exact")} s`]);
  const ofAll = blows.length > 1 ? ` (all ${blows.length})` : "";
  if (write.clean(work, "energy") !== 0) findings.push([`Work by the wall${ofAll}`, joules(work)]);
  if (!closed || source) findings.push([`Change in K${ofAll}`, joules(gain)]);
  else if (law === "explosion") findings.push([`Energy released${ofAll}`, joules(gain - work)]);
  else findings.push([`Energy lost${ofAll}`, joules(work - gain)]);

  const [u, v] = [blow.a, blow.b].map(({ after }) => velocityOf(after));
  const bothLeave = [u, v].every((velocity) => write.clean(Math.hypot(...velocity), "speed") > 0);
  const angle = toDegrees(Math.atan2(Math.abs(u[0] * v[1] - u[1] * v[0]), dot(u, v)));
  if (impact.b >= 0 && law !== "stick" && bothLeave && write.clean(angle, "pure") > 0) {
    findings.push(["Angle between paths", `${write.text(angle, "pure")}°`]);
  }
  return findings;
}
