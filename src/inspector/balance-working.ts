import type { Vector } from "../../physics/setup.ts";
import { shareOf } from "./blow.ts";
import type { Figures } from "./figures.ts";
import { lossOf } from "./line-working.ts";
import { dot, leverArm, turns, velocityOf, type Party } from "./party.ts";
import { fraction, subscripts, unit, type Equation, type Step } from "./steps.ts";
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

/** A bumper's touch, and the instant impact that a stiffer one tends to. */
export function softWorking(study: Study, write: Figures): Step[] {
  const { blow, impact, features, restitution } = study;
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
  return [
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
    ...(write.clean(closing, "speed") > 0 ? [instant] : []),
  ];
}

/** Two bodies that join keep their momentum, and their angular momentum about their common centre. */
export function stickWorking(study: Study, write: Figures): Step[] {
  const { a, b } = study.blow;
  const [i, j] = subscripts(study.blow);
  const sum = (of: (party: Party) => number) => of(a) + of(b);
  const mass = sum((party) => party.mass);
  const mean = (key: "x" | "y" | "vx" | "vy") =>
    sum((party) => party.mass * party.after[key]) / mass;
  const centre = { ...a.after, x: mean("x"), y: mean("y") };
  const own = (party: Party) => (turns(party) ? party.inertia : 0);
  const inertia = sum(
    (party) =>
      own(party) + party.mass * ((party.after.x - centre.x) ** 2 + (party.after.y - centre.y) ** 2),
  );
  const turning = (side: "before" | "after") =>
    sum(
      (party) =>
        own(party) * party[side].spin +
        party.mass * leverArm(centre, [party.after.x, party.after.y], velocityOf(party[side])),
    );
  const spin = write.clean(turning("after") / inertia, "spin");
  const velocity: Vector = [mean("vx"), mean("vy")];
  const [m, n] = [a, b].map((party) => write.term(party.mass, "exact"));
  const [u, w] = [a, b].map((party) => write.pair(velocityOf(party.before), "speed"));
  const loss = lossOf(study);
  const kept = [
    `\\tfrac12 \\times ${write.term(mass, "exact")} \\times ${write.term(Math.hypot(...velocity), "speed")}^2`,
    ...(spin === 0
      ? []
      : [
          `\\tfrac12 \\times ${write.term(inertia, "exact")} \\times ${write.term(spin, "spin")}^2`,
        ]),
  ];
  const atFirst = loss + (mass * dot(velocity, velocity) + inertia * spin * spin) / 2;
  const spinning: Step = {
    say: "They keep their angular momentum L about their common centre of mass, and so they spin.",
    equations: [
      [
        "\\omega",
        fraction("L", "I"),
        fraction(write.tex(turning("before"), "exact"), write.tex(inertia, "exact")),
        write.tex(spin, "spin") + unit("rad/s"),
      ],
    ],
  };
  return [
    {
      say: "The two join, and their centre of mass goes on with all their momentum.",
      equations: [
        [
          "\\mathbf V",
          fraction(`m${i}\\mathbf u${i} + m${j}\\mathbf u${j}`, `m${i} + m${j}`),
          fraction(`${m} \\times ${u} + ${n} \\times ${w}`, `${m} + ${n}`),
          write.pair(velocity, "speed") + unit("m/s"),
        ],
      ],
    },
    ...(spin === 0 ? [] : [spinning]),
    {
      say: "The kinetic energy that this motion does not need is lost.",
      equations: [
        [
          "K_{\\text{lost}}",
          `K - \\tfrac12 M V^2${spin === 0 ? "" : " - \\tfrac12 I \\omega^2"}`,
          [write.term(atFirst, "energy"), ...kept].join(" - "),
          write.tex(loss, "energy") + unit("J"),
        ],
      ],
    },
  ];
}
