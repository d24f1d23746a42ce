import { dot, type Vector } from "../../../../physics/index.ts";
import { toDegrees } from "../../../text/rounding.ts";
import { wallWork, kineticOf, velocityOf, type ImpactBody } from "../bodies.ts";
import { ImpactFormat, sizesOf } from "./format.ts";
import type { ImpactAnalysis } from "../analysis.ts";
import { tableOf, totalOf } from "./table.ts";
import { caveatsOf, workingOf } from "./working.ts";
import { refOf } from "../../../scene/kinds/index.ts";
import { noisyMotion, readBefore } from "../../visibility/noise.ts";
import {
  altersNumbers,
  hasMystery,
  isMassHidden,
  type Visibility,
} from "../../visibility/policy.ts";
import { HIDDEN } from "../../../text/quantities.ts";
import { readPush, type Observed } from "../../visibility/readings.ts";

/** The main results of an impact, each with its unit. */
function mainResults(
  analysis: ImpactAnalysis,
  write: ImpactFormat,
  massHidden: boolean,
): [name: string, value: string][] {
  const { impulse, impulses, bodies, closed, source, law, impact } = analysis;
  // An energy or an impulse would give a hidden mass away, even if it is between two other bodies.
  const joules = (value: number) => `${massHidden ? HIDDEN : write.text(value, "energy")} J`;
  const size = massHidden ? HIDDEN : write.text(impulse.size);
  const gain = totalOf(bodies, kineticOf, "after") - totalOf(bodies, kineticOf, "before");
  const work = impulses.reduce((sum, each) => sum + wallWork(each), 0);
  const results: [string, string][] = [["Impulse", `${size} N·s`]];
  if (write.clean(impulse.friction, "momentum") !== 0) {
    results[0][0] = "Normal impulse";
    results.push([
      "Friction’s impulse",
      `${massHidden ? HIDDEN : write.text(Math.abs(impulse.friction))} N·s`,
    ]);
  }
  if (impact.duration) results.push(["Lasts", `${write.text(impact.duration)} s`]);
  const ofAll = impulses.length > 1 ? ` (all ${impulses.length})` : "";
  if (write.clean(work, "energy") !== 0)
    results.push([
      `Work by ${impulses.length > 1 && impulse.b.id >= 0 ? "driven bodies" : impulse.b.kind === "wall" ? impulse.b.phrase : "the wall"}${ofAll}`,
      joules(work),
    ]);
  if (!(closed || law.startsWith("held")) || source)
    results.push([`Change in K${ofAll}`, joules(gain)]);
  else if (law === "explosion") results.push([`Energy released${ofAll}`, joules(gain - work)]);
  else results.push([`Energy lost${ofAll}`, joules(work - gain)]);

  const [u, v] = [impulse.a, impulse.b].map(({ after }) => velocityOf(after));
  const bothLeave = [u, v].every((velocity) => write.clean(Math.hypot(...velocity), "speed") > 0);
  const angle = toDegrees(Math.atan2(Math.abs(u[0] * v[1] - u[1] * v[0]), dot(u, v)));
  if (
    impulse.b.kind !== "wall" &&
    !law.endsWith("stick") &&
    bothLeave &&
    write.clean(angle, "pure") > 0
  ) {
    results.push(["Angle between paths", `${write.text(angle, "pure")}°`]);
  }
  return results;
}

/** An impact with its motions and its impulse as they are read, and a hidden mass as NaN. */
export function visibleAnalysis(lab: Observed, analysis: ImpactAnalysis): ImpactAnalysis {
  if (!altersNumbers(lab)) return analysis;
  const { t, duration = 0 } = analysis.impact;
  const read = new Map<ImpactBody, ImpactBody>();
  for (const body of analysis.bodies) {
    const ref = refOf(lab.setup, body.id);
    const hidden = isMassHidden(lab, ref) || (body.kind === "clump" && hasMystery(lab));
    read.set(body, {
      ...body,
      mass: hidden ? NaN : body.mass,
      before: noisyMotion(lab, ref, readBefore(t - duration), body.before),
      after: noisyMotion(lab, ref, t, body.after),
    });
  }
  const [a, b] = [analysis.impulse.a, analysis.impulse.b].map((body) => read.get(body) ?? body);
  const [size, friction] = [analysis.impulse.size, analysis.impulse.friction].map(
    (exact) => exact && readPush(lab, analysis.impact, exact),
  );
  const impulse = { ...analysis.impulse, a, b, size, friction };
  return { ...analysis, bodies: [...read.values()], impulse };
}

/** All that the inspector prints of an impact. L is taken about `pivot`. */
export function reportImpact(
  lab: Observed & Pick<Visibility, "workingHidden">,
  exact: ImpactAnalysis,
  moreDigits: boolean,
  pivot?: Vector,
  radians?: boolean,
) {
  const write = new ImpactFormat(sizesOf(exact), moreDigits);
  const read = visibleAnalysis(lab, exact);
  // The working is made of exact numbers, so it goes whenever any is hidden or misread.
  const withheld = lab.workingHidden || altersNumbers(lab);
  return {
    findings: mainResults(read, write, hasMystery(lab)),
    table: tableOf(read, write, moreDigits, pivot, radians),
    caveats: caveatsOf(lab.setup, exact),
    steps: withheld ? null : workingOf(lab.setup, exact, write),
  };
}
