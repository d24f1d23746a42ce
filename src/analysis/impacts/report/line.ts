// A ball with a ball or a wall: the one-dimensional formulas, along the normal.
import { dot, type Vector } from "../../../../physics/index.ts";
import { capitalised } from "../../../text/words.ts";
import { lossOf, type ImpactAnalysis } from "../analysis.ts";
import { normalSpeed, velocityOf, wallWork } from "../bodies.ts";
import { unit, type ImpactFormat } from "./format.ts";
import { fraction, LOST, step, subscripts, type WorkingStep } from "./steps.ts";

export function lineWorking(analysis: ImpactAnalysis, write: ImpactFormat): WorkingStep[] {
  const { impulse, entering, leaving, features } = analysis;
  const { restitution } = analysis.surfaces;
  const { a, b, normal, size } = impulse;
  const atWall = b.kind === "wall";
  const balls = atWall ? [0] : [0, 1];
  const names = subscripts(impulse);
  const [i, j] = names;
  // The axis points from the first body to the second, so that an approach reads as positive.
  const n = write.pair([-normal[0], -normal[1]], "pure");
  const across: Vector = [normal[1], -normal[0]];
  const [before, after] = [entering, leaving].map((motions) =>
    [a, b].map((body, k) => -normalSpeed(impulse, body, motions[k])),
  );
  const tangential = balls.map((k) => dot(across, velocityOf(entering[k])));
  const m = balls.map((k) => write.term([a, b][k].mass));
  const u = before.map((speed) => write.term(speed, "speed"));
  const e = write.term(restitution);
  const total = [`m${i} + m${j}`, `${m[0]} + ${m[1]}`];

  const components = balls.map((k) => [
    `u${names[k]}`,
    `${write.pair(velocityOf(entering[k]), "speed")} \\cdot ${n}`,
    write.speed(before[k]),
  ]);
  function outcome(k: number) {
    const [own, other] = [names[k], names[1 - k]];
    const symbols = `(m${own} - e\\,m${other})\\,u${own} + (1 + e)\\,m${other} u${other}`;
    const numbers = `(${m[k]} - ${e} \\times ${m[1 - k]}) \\times ${u[k]} + (1 + ${e}) \\times ${m[1 - k]} \\times ${u[1 - k]}`;
    const formula = [fraction(symbols, total[0]), fraction(numbers, total[1])];
    return [`v${own}`, ...formula, write.speed(after[k])];
  }
  const axis = impulse.jerk
    ? `the string, n, away from ${b.phrase}`
    : atWall
      ? `the normal, n, from ${a.label} into ${features[1].name}`
      : `the line of centres, n, from ${a.label} to ${b.label}`;
  const opening = `${impulse.jerk ? "The string snaps taut, which is an impact at e = 0. " : ""}Take the part of each velocity along ${axis}.`;
  const steps = atWall
    ? [
        step(opening, ["\\mathbf n", n], ...components, [`u${j}`, write.speed(before[1])]),
        step("This is the one-dimensional formula with one mass infinite.", [
          `v${i}`,
          `(1 + e)\\,u${j} - e\\,u${i}`,
          `(1 + ${e}) \\times ${u[1]} - ${e} \\times ${u[0]}`,
          write.speed(after[0]),
        ]),
      ]
    : [
        step(opening, ["\\mathbf n", n], ...components),
        step("Along that line the collision is one-dimensional.", ...balls.map(outcome)),
      ];

  const unchanged = step(
    "The tangential parts do not change, since the impulse lies along n.",
    ...balls.map((k) => [`w${names[k]}`, write.speed(tangential[k])]),
  );
  const opposite = step("The impulses on the two are equal and opposite.", [
    "J",
    `m${i}(u${i} - v${i})`,
    `${m[0]} \\times (${u[0]} - ${write.term(after[0], "speed")})`,
    write.tex(size) + unit("N·s"),
  ]);
  const work = step(
    `${capitalised(b.phrase)} is moving where it is struck, so it does work on the ball.`,
    ["W", `-J\\,u${j}`, `-${write.term(size)} \\times ${u[1]}`, write.energy(wallWork(impulse))],
  );
  const reducedMass = atWall
    ? [`m${i}`, m[0]]
    : [fraction(`m${i} m${j}`, total[0]), fraction(`${m[0]} \\times ${m[1]}`, total[1])];
  const loss = step(
    restitution === 1 ? "At e = 1 no energy is lost." : "Below e = 1 some kinetic energy is lost.",
    [
      LOST,
      `\\tfrac12 (1 - e^2)\\, ${reducedMass[0]} (u${i} - u${j})^2`,
      `\\tfrac12 \\times (1 - ${e}^2) \\times ${reducedMass[1]} \\times (${u[0]} - ${u[1]})^2`,
      write.energy(lossOf(analysis)),
    ],
  );
  const glances = tangential.some((speed) => write.clean(speed, "speed") !== 0);
  const wallMoves = atWall && u[1] !== "0";
  return [...steps, ...(glances ? [unchanged] : []), opposite, ...(wallMoves ? [work] : []), loss];
}
