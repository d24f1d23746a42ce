import type { Vector } from "../../../physics/index.ts";
import { shareOf } from "./blow.ts";
import type { Figures } from "./figures.ts";
import { velocityOf } from "./party.ts";
import { subscripts, unit, type Equation, type Step } from "./steps.ts";
import type { Study } from "./study.ts";

/** More impulses than this on one body are given only as their sum. */
const MOST_TERMS = 4;

/** Each body's change of momentum beside the listed impulses on it, which holds whatever the law. */
export function balanceSteps({ blow, blows, closed }: Study, write: Figures): Step[] {
  const names = subscripts(blow);
  const movers = [blow.a, blow.b].filter(({ kind }) => kind !== "wall");
  const changes = movers.map(({ mass, before, after }, k): Equation => {
    const [u, v] = [before, after].map((motion) => write.pair(velocityOf(motion), "speed"));
    const change: Vector = [mass * (after.vx - before.vx), mass * (after.vy - before.vy)];
    return [
      `\\Delta\\mathbf p${names[k]}`,
      `${write.term(mass, "exact")} \\times \\bigl(${v} - ${u}\\bigr)`,
      write.pair(change, "momentum") + unit("kg·m/s"),
    ];
  });
  const sums = movers.map((party, k): Equation => {
    const impulses = blows
      .filter((each) => shareOf(each, party) !== 0)
      .map((each): Vector => {
        const size = shareOf(each, party) * each.impulse;
        return [size * each.normal[0], size * each.normal[1]];
      });
    const sum = impulses.reduce(([x, y], [dx, dy]) => [x + dx, y + dy], [0, 0]);
    const spelt = impulses.length > 1 && impulses.length <= MOST_TERMS;
    return [
      `\\textstyle\\sum\\mathbf J${names[k]}`,
      ...(spelt ? [impulses.map((impulse) => write.pair(impulse, "momentum")).join(" + ")] : []),
      write.pair(sum, "momentum") + unit("N·s"),
    ];
  });
  return [
    {
      say: "Each body's momentum changes by its mass times its change of velocity.",
      equations: changes,
    },
    {
      say: closed
        ? "That is the sum of the impulses on it."
        : "These are the listed impulses on it. Any difference came from other contacts or forces.",
      equations: sums,
    },
  ];
}
