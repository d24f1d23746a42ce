// The general impact law, for bodies that can turn: the momentum jumps by λ∇φ.
import type { Motion } from "../../../scene/kinds/index.ts";
import { lossOf, type ImpactAnalysis } from "../analysis.ts";
import { armOf, canTurn, kineticOf, mobilityOf, normalSpeed, signOf, wallWork } from "../bodies.ts";
import { unit, type Dimension, type ImpactFormat } from "./format.ts";
import { fraction, halfSquare, LOST, step, subscripts, sumOf, type WorkingStep } from "./steps.ts";

const GRADIENT: Dimension[] = ["pure", "pure", "length"];
const RATES: Dimension[] = ["speed", "speed", "spin"];
const MOBILITY = "\\nabla\\varphi^{\\mathsf T} M^{-1} \\nabla\\varphi";

/** The bodies that the impulse can move, each with its part of ∇φ. */
function moversOf({ impulse, entering, leaving }: ImpactAnalysis) {
  const names = subscripts(impulse);
  return [impulse.a, impulse.b]
    .map((body, k) => {
      const parts = canTurn(body) ? [...impulse.normal, armOf(impulse, body)] : impulse.normal;
      const gradient = parts.map((part) => signOf(impulse, body) * part);
      return { body, name: names[k], gradient, entering: entering[k], leaving: leaving[k] };
    })
    .filter(({ body }) => body.kind !== "wall");
}

type Mover = ReturnType<typeof moversOf>[number];

function gapStep({ impulse, features: [a, b] }: ImpactAnalysis, write: ImpactFormat) {
  if (impulse.jerk) {
    return step(
      "The string snaps taut, which is an impact at e = 0. The gap φ is its slack, and the normal n lies along it.",
    );
  }
  const { normal } = impulse;
  const [dx, dy] = [a.centre[0] - b.centre[0], a.centre[1] - b.centre[1]];
  const gap = normal[0] * dx + normal[1] * dy - a.radius - b.radius;
  const [i, j] = subscripts(impulse);
  const radii = `${write.term(a.radius)} - ${write.term(b.radius)}`;
  return step(
    `The gap φ between ${a.name} and ${b.name} has closed. Each is a circle of centre c and radius ρ; a corner or a flat side has no radius.`,
    [
      "\\varphi",
      `\\mathbf n \\cdot (\\mathbf c${i} - \\mathbf c${j}) - \\rho${i} - \\rho${j}`,
      `${write.pair(normal, "pure")} \\cdot ${write.pair([dx, dy], "length")} - ${radii}`,
      write.tex(gap, "length") + unit("m"),
    ],
  );
}

function hamiltonian(movers: Mover[], side: "entering" | "leaving", write: ImpactFormat) {
  const potential = movers.reduce((sum, { body }) => sum + body.potential, 0);
  const value = movers.reduce((sum, mover) => sum + kineticOf(mover.body, mover[side]), potential);
  const terms = movers.flatMap(({ body, [side]: { vx, vy, spin } }) => [
    halfSquare(write.term(body.mass), write.term(Math.hypot(vx, vy), "speed")),
    ...(canTurn(body) ? [halfSquare(write.term(body.inertia), write.term(spin, "spin"))] : []),
  ]);
  if (potential !== 0) terms.push(write.term(potential, "energy"));
  const name = side === "entering" ? "H^-" : "H^+";
  return { value, equation: [name, sumOf(terms), write.energy(value)] };
}

export function gradientWorking(analysis: ImpactAnalysis, write: ImpactFormat): WorkingStep[] {
  const { impulse, entering } = analysis;
  const { restitution } = analysis.surfaces;
  const { a, b, size } = impulse;
  const movers = moversOf(analysis);
  const row = (values: number[], dimensions: Dimension[]) =>
    `(${values.map((value, k) => write.tex(value, dimensions[k])).join(",\\ ")})`;
  const rates = ({ body }: Mover, { vx, vy, spin }: Motion) =>
    row(canTurn(body) ? [vx, vy, spin] : [vx, vy], RATES);
  const over = (top: string, mass: number) => fraction(top, write.tex(mass));
  /** ∂φ/∂t, which only a moving wall gives. */
  const drift = b.kind === "wall" ? write.clean(-normalSpeed(impulse, b, b.before), "speed") : 0;
  const still = drift === 0;
  const rate = normalSpeed(impulse, a, entering[0]) - normalSpeed(impulse, b, entering[1]);
  const [e, lambda, mobility] = [restitution, size, mobilityOf(impulse)].map((x) => write.term(x));
  const closing = write.term(rate, "speed");

  const products = movers.map(
    (mover) => `${row(mover.gradient, GRADIENT)} \\cdot ${rates(mover, mover.entering)}`,
  );
  if (!still) products.push(write.term(drift, "speed"));
  const mobilityTerms = movers.flatMap(({ body, gradient: [, , arm] }) => [
    over("1", body.mass),
    ...(canTurn(body) ? [over(`${write.term(arm, "length")}^2`, body.inertia)] : []),
  ]);
  const jumps = movers.map((mover) => {
    const { mass, inertia } = mover.body;
    const perImpulse = mover.gradient.map((part, k) =>
      over(write.tex(part, GRADIENT[k]), [mass, mass, inertia][k]),
    );
    return [
      `\\dot q^+${mover.name}`,
      `${rates(mover, mover.entering)} + {${lambda} \\times \\left(${perImpulse.join(",\\ ")}\\right)}`,
      rates(mover, mover.leaving),
    ];
  });
  const before = hamiltonian(movers, "entering", write);
  const after = hamiltonian(movers, "leaving", write);
  const work = [
    "W",
    "-\\lambda\\, \\partial\\varphi/\\partial t",
    `-${lambda} \\times ${write.term(drift, "speed")}`,
    write.energy(wallWork(impulse)),
  ];
  return [
    gapStep(analysis, write),
    step(
      "Take q = (x, y, θ) at each centre of mass, in m and rad; a ball that cannot turn has no θ. The gradient is the normal n and its lever arm r × n.",
      ...movers.map(({ name, gradient }) => [`\\nabla${name}\\varphi`, row(gradient, GRADIENT)]),
    ),
    step(
      still ? "The gap is closing." : `The gap is closing, and the motion of ${b.phrase} counts.`,
      [
        "\\dot\\varphi",
        `\\nabla\\varphi \\cdot \\dot q^-${still ? "" : " + \\partial\\varphi/\\partial t"}`,
        sumOf(products),
        write.speed(rate),
      ],
    ),
    step(
      "The impulse λ reverses that rate and scales it by e. The matrix M holds the masses and the moments of inertia.",
      [MOBILITY, mobilityTerms.join(" + "), write.tex(mobilityOf(impulse)) + unit("kg^{-1}")],
      [
        "\\lambda",
        `-${fraction("(1 + e)\\,\\dot\\varphi", MOBILITY)}`,
        `-${fraction(`(1 + ${e}) \\times ${closing}`, mobility)}`,
        write.tex(size) + unit("N·s"),
      ],
    ),
    step("The momentum jumps by λ∇φ, which gives the new rates in m/s and rad/s.", ...jumps),
    step(
      `The Hamiltonian of ${movers.map(({ body }) => body.label).join(" and ")} is ½mv² + ½Iω², plus any potential energy.`,
      before.equation,
      after.equation,
    ),
    step(
      still
        ? "It changes only by what restitution takes."
        : `The work of ${b.phrase}, less what restitution takes, accounts for the difference.`,
      ...(still ? [] : [work]),
      [
        LOST,
        fraction("(1 - e^2)\\,\\dot\\varphi^2", `2\\,${MOBILITY}`),
        fraction(`(1 - ${e}^2) \\times ${closing}^2`, `2 \\times ${mobility}`),
        write.energy(lossOf(analysis)),
      ],
      ["H^+ - H^-", `${still ? "" : "W"} - ${LOST}`, write.energy(after.value - before.value)],
    ),
  ];
}
