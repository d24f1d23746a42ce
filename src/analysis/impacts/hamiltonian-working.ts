import type { Motion } from "../../scene/kinds/index.ts";
import { wallWork } from "./blow.ts";
import type { Figures } from "./figures.ts";
import { kineticOf, turns, type Party } from "./party.ts";
import { fraction, halfSquare, sumOf, unit, type Step } from "./steps.ts";
import { lossOf, type Study } from "./study.ts";

/** A body that the impulse can move, with its part of ∇φ. */
export interface Mover {
  party: Party;
  name: string;
  gradient: number[];
  entering: Motion;
  leaving: Motion;
}

/** What the earlier steps found, as they printed it. `drift` is ∂φ/∂t. */
type Found = Record<"e" | "lambda" | "closing" | "mobility", string> & { drift: number };

export const MOBILITY = "\\nabla\\varphi^{\\mathsf T} M^{-1} \\nabla\\varphi";

function hamiltonian(movers: Mover[], side: "entering" | "leaving", write: Figures) {
  const potential = movers.reduce((sum, { party }) => sum + party.potential, 0);
  const value = movers.reduce((sum, mover) => sum + kineticOf(mover.party, mover[side]), potential);
  const sums = movers.flatMap(({ party, [side]: { vx, vy, spin } }) => [
    halfSquare(write.term(party.mass, "exact"), write.term(Math.hypot(vx, vy), "speed")),
    ...(turns(party)
      ? [halfSquare(write.term(party.inertia, "exact"), write.term(spin, "spin"))]
      : []),
  ]);
  if (potential !== 0) sums.push(write.term(potential, "energy"));
  const name = side === "entering" ? "H^-" : "H^+";
  return { value, equation: [name, sumOf(sums), write.tex(value, "energy") + unit("J")] };
}

/** The Hamiltonian on each side, and what accounts for the difference. */
export function energySteps(study: Study, movers: Mover[], write: Figures, found: Found): Step[] {
  const { blow } = study;
  const { e, lambda, closing, mobility, drift } = found;
  const [before, after] = [
    hamiltonian(movers, "entering", write),
    hamiltonian(movers, "leaving", write),
  ];
  const [work, loss] = [wallWork(blow), lossOf(study)];
  const joules = (value: number) => write.tex(value, "energy") + unit("J");

  return [
    {
      say: `The Hamiltonian of ${movers.map(({ party }) => party.label).join(" and ")} is ½mv² + ½Iω², plus any potential energy.`,
      equations: [before.equation, after.equation],
    },
    {
      say:
        drift === 0
          ? "It changes only by what restitution takes."
          : "The moving wall's work, less what restitution takes, accounts for the difference.",
      equations: [
        ...(drift === 0
          ? []
          : [
              [
                "W",
                "-\\lambda\\, \\partial\\varphi/\\partial t",
                `-${lambda} \\times ${write.term(drift, "speed")}`,
                joules(work),
              ],
            ]),
        [
          "K_{\\text{lost}}",
          fraction("(1 - e^2)\\,\\dot\\varphi^2", `2\\,${MOBILITY}`),
          fraction(`(1 - ${e}^2) \\times ${closing}^2`, `2 \\times ${mobility}`),
          joules(loss),
        ],
        [
          "H^+ - H^-",
          `${drift === 0 ? "" : "W"} - K_{\\text{lost}}`,
          joules(after.value - before.value),
        ],
      ],
    },
  ];
}
