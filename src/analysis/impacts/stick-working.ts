import type { Vector } from "../../../physics/index.ts";
import type { Figures } from "./figures.ts";
import { dot, leverArm, turns, velocityOf, type Party } from "./party.ts";
import { fraction, halfSquare, subscripts, sumOf, unit, type Step } from "./steps.ts";
import { lossOf, type Study } from "./study.ts";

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
    halfSquare(write.term(mass, "exact"), write.term(Math.hypot(...velocity), "speed")),
    ...(spin === 0 ? [] : [halfSquare(write.term(inertia, "exact"), write.term(spin, "spin"))]),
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
          sumOf([write.term(atFirst, "energy"), ...kept], "-"),
          write.tex(loss, "energy") + unit("J"),
        ],
      ],
    },
  ];
}
