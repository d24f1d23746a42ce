import type { Motion } from "../../scene/kinds/index.ts";
import { armOf, mobilityOf, normalSpeed, shareOf } from "./blow.ts";
import type { Dimension, Figures } from "./figures.ts";
import { energySteps, MOBILITY, type Mover } from "./hamiltonian-working.ts";
import { turns } from "./party.ts";
import { fraction, subscripts, sumOf, unit, type Equation, type Step } from "./steps.ts";
import type { Study } from "./study.ts";

const GRADIENT: Dimension[] = ["pure", "pure", "length"];
const RATES: Dimension[] = ["speed", "speed", "spin"];

function moversOf({ blow, entering, leaving }: Study): Mover[] {
  const names = subscripts(blow);
  return [blow.a, blow.b]
    .map((party, k) => {
      const parts = turns(party) ? [...blow.normal, armOf(blow, party)] : blow.normal;
      const gradient = parts.map((part) => shareOf(blow, party) * part);
      return { party, name: names[k], gradient, entering: entering[k], leaving: leaving[k] };
    })
    .filter(({ party }) => party.kind !== "wall");
}

function ratesOf({ party }: Mover, { vx, vy, spin }: Motion): number[] {
  return turns(party) ? [vx, vy, spin] : [vx, vy];
}

function row(write: Figures, values: number[], dimensions: Dimension[]): string {
  return `(${values.map((value, k) => write.tex(value, dimensions[k])).join(",\\ ")})`;
}

function gapStep({ blow, features: [a, b] }: Study, write: Figures): Step {
  const [dx, dy] = [a.centre[0] - b.centre[0], a.centre[1] - b.centre[1]];
  const gap = blow.normal[0] * dx + blow.normal[1] * dy - a.radius - b.radius;
  const [i, j] = subscripts(blow);
  const radii = [a, b].map(({ radius }) => write.term(radius, "exact")).join(" - ");
  return {
    say: `The gap φ between ${a.name} and ${b.name} has closed. Each is a circle of centre c and radius ρ; a wall or a stick has no radius.`,
    equations: [
      [
        "\\varphi",
        `\\mathbf n \\cdot (\\mathbf c${i} - \\mathbf c${j}) - \\rho${i} - \\rho${j}`,
        `${write.pair(blow.normal, "pure")} \\cdot ${write.pair([dx, dy], "length")} - ${radii}`,
        write.tex(gap, "length") + unit("m"),
      ],
    ],
  };
}

/** The one impact law, for bodies that can turn. Every result is the run's own. */
export function gradientWorking(study: Study, write: Figures): Step[] {
  const { blow, entering, restitution } = study;
  const { a, b, impulse } = blow;
  const movers = moversOf(study);
  const gradient = (mover: Mover) => row(write, mover.gradient, GRADIENT);
  const rates = (mover: Mover, motion: Motion) => row(write, ratesOf(mover, motion), RATES);
  const drift = b.kind === "wall" ? write.clean(-normalSpeed(blow, b, b.before), "speed") : 0;
  const rate = normalSpeed(blow, a, entering[0]) - normalSpeed(blow, b, entering[1]);
  const e = write.term(restitution, "exact");
  const lambda = write.term(impulse, "exact");
  const [closing, mobility] = [write.term(rate, "speed"), write.term(mobilityOf(blow), "exact")];
  const masses = ({ party }: Mover) => [party.mass, party.mass, party.inertia];
  const over = (top: string, mass: number) => fraction(top, write.tex(mass, "exact"));

  const products = movers.map(
    (mover) => `${gradient(mover)} \\cdot ${rates(mover, mover.entering)}`,
  );
  if (drift !== 0) products.push(write.term(drift, "speed"));
  const yielding = movers.flatMap(({ party, gradient: [, , arm] }) => [
    over("1", party.mass),
    ...(turns(party) ? [over(`${write.term(arm, "length")}^2`, party.inertia)] : []),
  ]);
  const jumps = movers.map((mover): Equation => {
    const eased = mover.gradient.map((part, k) =>
      over(write.tex(part, GRADIENT[k]), masses(mover)[k]),
    );
    return [
      `\\dot q^+${mover.name}`,
      `${rates(mover, mover.entering)} + {${lambda} \\times \\left(${eased.join(",\\ ")}\\right)}`,
      rates(mover, mover.leaving),
    ];
  });
  return [
    gapStep(study, write),
    {
      say: "Take q = (x, y, θ) at each centre of mass, in m and rad; a ball has no θ. The gradient is the normal n and its lever arm r × n.",
      equations: movers.map((mover) => [`\\nabla${mover.name}\\varphi`, gradient(mover)]),
    },
    {
      say:
        drift === 0
          ? "The gap is closing."
          : "The gap is closing, and the wall's own motion counts.",
      equations: [
        [
          "\\dot\\varphi",
          `\\nabla\\varphi \\cdot \\dot q^-${drift === 0 ? "" : " + \\partial\\varphi/\\partial t"}`,
          sumOf(products),
          write.tex(rate, "speed") + unit("m/s"),
        ],
      ],
    },
    {
      say: "The impulse λ reverses that rate and scales it by e. The matrix M holds the masses and the moments of inertia.",
      equations: [
        [MOBILITY, yielding.join(" + "), write.tex(mobilityOf(blow), "exact") + unit("kg^{-1}")],
        [
          "\\lambda",
          `-${fraction("(1 + e)\\,\\dot\\varphi", MOBILITY)}`,
          `-${fraction(`(1 + ${e}) \\times ${closing}`, mobility)}`,
          write.tex(impulse, "exact") + unit("N·s"),
        ],
      ],
    },
    {
      say: "The momentum jumps by λ∇φ, which gives the new rates in m/s and rad/s.",
      equations: jumps,
    },
    ...energySteps(study, movers, write, { e, lambda, closing, mobility, drift }),
  ];
}
