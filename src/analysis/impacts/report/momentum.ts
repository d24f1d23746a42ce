// Workings that rest on momentum alone: a balance of impulses, sticking, and a bumper's touch.
import { dot, type Setup, type Vector } from "../../../../physics/index.ts";
import { lossOf, type ImpactAnalysis } from "../analysis.ts";
import { canTurn, leverArm, pushOf, signOf, velocityOf, type ImpactBody } from "../bodies.ts";
import { unit, type ImpactFormat } from "./format.ts";
import { fraction, halfSquare, LOST, step, subscripts, sumOf, type WorkingStep } from "./steps.ts";

/** More impulses than this on one body are given only as their sum. */
const MOST_TERMS = 4;

/** Each body's change of momentum beside the listed impulses on it, which holds whatever the law. */
export function balanceWorking(analysis: ImpactAnalysis, write: ImpactFormat): WorkingStep[] {
  const { impulse, impulses, closed, jointed } = analysis;
  const names = subscripts(impulse);
  const movers = [impulse.a, impulse.b].filter(({ kind }) => kind !== "wall");
  const momentum = (vector: Vector) => write.pair(vector, "momentum");
  const changes = movers.map(({ mass, before, after }, k) => {
    const [u, v] = [before, after].map((motion) => write.pair(velocityOf(motion), "speed"));
    return [
      `\\Delta\\mathbf p${names[k]}`,
      `${write.term(mass)} \\times \\bigl(${v} - ${u}\\bigr)`,
      momentum([mass * (after.vx - before.vx), mass * (after.vy - before.vy)]) + unit("kg·m/s"),
    ];
  });
  const sums = movers.map((body, k) => {
    const taken = impulses
      .filter((each) => signOf(each, body) !== 0)
      .map((each): Vector => {
        const [sign, [x, y]] = [signOf(each, body), pushOf(each)];
        return [sign * x, sign * y];
      });
    const sum = taken.reduce(([x, y], [dx, dy]) => [x + dx, y + dy], [0, 0]);
    const spelt = taken.length > 1 && taken.length <= MOST_TERMS;
    return [
      `\\textstyle\\sum\\mathbf J${names[k]}`,
      ...(spelt ? [taken.map(momentum).join(" + ")] : []),
      momentum(sum) + unit("N·s"),
    ];
  });
  const verdict = closed
    ? "That is the sum of the impulses on it."
    : `These are the listed impulses on it. Any difference came from ${jointed ? "its joints or other contacts" : "other contacts or forces"}.`;
  return [
    step("Each body's momentum changes by its mass times its change of velocity.", ...changes),
    step(verdict, ...sums),
  ];
}

/** Two bodies that join keep their momentum, and their angular momentum about their common centre. */
export function stickWorking(analysis: ImpactAnalysis, write: ImpactFormat): WorkingStep[] {
  const { a, b } = analysis.impulse;
  const [i, j] = subscripts(analysis.impulse);
  const sum = (of: (body: ImpactBody) => number) => of(a) + of(b);
  const mass = a.mass + b.mass;
  const mean = (key: "x" | "y" | "vx" | "vy") => sum((body) => body.mass * body.after[key]) / mass;
  const centre = { ...a.after, x: mean("x"), y: mean("y") };
  const own = (body: ImpactBody) => (canTurn(body) ? body.inertia : 0);
  const inertia = sum(
    (body) =>
      own(body) + body.mass * ((body.after.x - centre.x) ** 2 + (body.after.y - centre.y) ** 2),
  );
  const angularMomentum = (side: "before" | "after") =>
    sum(
      (body) =>
        own(body) * body[side].spin +
        body.mass * leverArm(centre, [body.after.x, body.after.y], velocityOf(body[side])),
    );
  const spin = write.clean(angularMomentum("after") / inertia, "spin");
  const velocity: Vector = [mean("vx"), mean("vy")];
  const [m, n] = [a, b].map((body) => write.term(body.mass));
  const [u, w] = [a, b].map((body) => write.pair(velocityOf(body.before), "speed"));
  const loss = lossOf(analysis);
  const kept = [
    halfSquare(write.term(mass), write.term(Math.hypot(...velocity), "speed")),
    ...(spin === 0 ? [] : [halfSquare(write.term(inertia), write.term(spin, "spin"))]),
  ];
  const atFirst = loss + (mass * dot(velocity, velocity) + inertia * spin * spin) / 2;
  const spinning = step(
    "They keep their angular momentum L about their common centre of mass, and so they spin.",
    [
      "\\omega",
      fraction("L", "I"),
      fraction(write.tex(angularMomentum("before")), write.tex(inertia)),
      write.tex(spin, "spin") + unit("rad/s"),
    ],
  );
  return [
    step("The two join, and their centre of mass goes on with all their momentum.", [
      "\\mathbf V",
      fraction(`m${i}\\mathbf u${i} + m${j}\\mathbf u${j}`, `m${i} + m${j}`),
      fraction(`${m} \\times ${u} + ${n} \\times ${w}`, `${m} + ${n}`),
      write.pair(velocity, "speed") + unit("m/s"),
    ]),
    ...(spin === 0 ? [] : [spinning]),
    step("The kinetic energy that this motion does not need is lost.", [
      LOST,
      `K - \\tfrac12 M V^2${spin === 0 ? "" : " - \\tfrac12 I \\omega^2"}`,
      sumOf([write.term(atFirst, "energy"), ...kept], "-"),
      write.energy(loss),
    ]),
  ];
}

/** A bumper's touch, and the instant impact that a stiffer one tends to. */
export function softWorking(analysis: ImpactAnalysis, write: ImpactFormat, { bumper }: Setup) {
  const { impulse, impulses, impact, features, source, closed } = analysis;
  const { restitution } = analysis.surfaces;
  const { a, b, size } = impulse;
  const duration = impact.duration ?? 0;
  const [dx, dy] = [0, 1].map((axis) => features[0].centre[axis] - features[1].centre[axis]);
  const apart = Math.hypot(dx, dy);
  const first: Vector = b.kind === "wall" ? impulse.normal : [dx / apart, dy / apart];
  const closing = dot(first, velocityOf(b.before)) - dot(first, velocityOf(a.before));
  const reduced = 1 / (1 / a.mass + 1 / b.mass);
  const sliding = [a, b].map(({ before }) => before.vy * first[0] - before.vx * first[1]);
  const headOn = b.kind === "wall" || write.clean(sliding[0] - sliding[1], "speed") === 0;
  const swings = headOn && restitution === 1 && closed && impulses.length === 1 && !source;

  const halfSwing = step(
    "An elastic head-on touch is half a swing of the reduced mass μ on the spring k.",
    [
      "\\Delta t",
      `\\pi \\sqrt{${fraction("\\mu", "k")}}`,
      `\\pi \\times \\sqrt{${fraction(write.tex(reduced), write.tex(bumper?.stiffness ?? 0))}}`,
      write.tex(duration) + unit("s"),
    ],
  );
  const instant = step(
    `An instant impact would give this impulse, from the reduced mass μ and the closing speed u at first touch. The run gave ${write.text(size)} N·s.`,
    [
      "J_{\\text{instant}}",
      "(1 + e)\\,\\mu u",
      `(1 + ${write.term(restitution)}) \\times ${write.term(reduced)} \\times ${write.term(closing, "speed")}`,
      write.tex((1 + restitution) * reduced * closing, "momentum") + unit("N·s"),
    ],
  );
  return [
    ...(swings ? [halfSwing] : []),
    step("The impulse is the area under the force's curve, so it gives the mean force.", [
      "\\bar F",
      fraction("J", "\\Delta t"),
      fraction(write.tex(size), write.tex(duration)),
      write.tex(size / duration) + unit("N"),
    ]),
    ...balanceWorking(analysis, write),
    ...(!source && write.clean(closing, "speed") > 0 ? [instant] : []),
  ];
}
