import type { Setup, Vector } from "../../../physics/index.ts";
import { balanceSteps } from "./balance-working.ts";
import type { Figures } from "./figures.ts";
import { dot, velocityOf } from "./party.ts";
import { fraction, unit, type Step } from "./steps.ts";
import type { Study } from "./study.ts";

/** A bumper's touch, and the instant impact that a stiffer one tends to. */
export function softWorking({ bumper }: Setup, study: Study, write: Figures): Step[] {
  const { blow, impact, features, restitution, source } = study;
  const { a, b, impulse } = blow;
  const duration = impact.duration ?? 0;
  const [dx, dy] = [0, 1].map((axis) => features[0].centre[axis] - features[1].centre[axis]);
  const apart = Math.hypot(dx, dy);
  const first: Vector = b.kind === "wall" ? blow.normal : [dx / apart, dy / apart];
  const closing = dot(first, velocityOf(b.before)) - dot(first, velocityOf(a.before));
  const reduced = 1 / (1 / a.mass + 1 / b.mass);
  const instant: Step = {
    say: `An instant impact would give this impulse, from the reduced mass μ and the closing speed u at first touch. The run gave ${write.text(impulse, "exact")} N·s.`,
    equations: [
      [
        "J_{\\text{instant}}",
        "(1 + e)\\,\\mu u",
        `(1 + ${write.term(restitution, "exact")}) \\times ${write.term(reduced, "exact")} \\times ${write.term(closing, "speed")}`,
        write.tex((1 + restitution) * reduced * closing, "momentum") + unit("N·s"),
      ],
    ],
  };
  const sliding = [a, b].map(({ before }) => before.vy * first[0] - before.vx * first[1]);
  const headOn = b.kind === "wall" || write.clean(sliding[0] - sliding[1], "speed") === 0;
  const alone = study.closed && study.blows.length === 1 && !source;
  const swings = headOn && restitution === 1 && alone;
  const spring = fraction(write.tex(reduced, "exact"), write.tex(bumper?.stiffness ?? 0, "exact"));
  const halfSwing: Step = {
    say: "An elastic head-on touch is half a swing of the reduced mass μ on the spring k.",
    equations: [
      [
        "\\Delta t",
        `\\pi \\sqrt{${fraction("\\mu", "k")}}`,
        `\\pi \\times \\sqrt{${spring}}`,
        write.tex(duration, "exact") + unit("s"),
      ],
    ],
  };
  return [
    ...(swings ? [halfSwing] : []),
    {
      say: "The impulse is the area under the force's curve, so it gives the mean force.",
      equations: [
        [
          "\\bar F",
          fraction("J", "\\Delta t"),
          fraction(write.tex(impulse, "exact"), write.tex(duration, "exact")),
          write.tex(impulse / duration, "exact") + unit("N"),
        ],
      ],
    },
    ...balanceSteps(study, write),
    ...(!source && write.clean(closing, "speed") > 0 ? [instant] : []),
  ];
}
