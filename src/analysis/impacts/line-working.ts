import type { Vector } from "../../../physics/index.ts";
import { normalSpeed, wallWork } from "./blow.ts";
import type { Figures } from "./figures.ts";
import { dot, velocityOf } from "./party.ts";
import { fraction, subscripts, unit, type Step } from "./steps.ts";
import { lossOf, type Study } from "./study.ts";

const SPEED = unit("m/s");

/** The axis points from the first body to the second, so that an approach reads as positive. */
function axesOf({ blow: { normal } }: Study): { along: Vector; across: Vector } {
  return { along: [-normal[0], -normal[1]], across: [normal[1], -normal[0]] };
}

/** Splits each ball's velocity, and finds the speeds along the axis going in and coming out. */
function split(study: Study, write: Figures) {
  const { blow, entering, leaving } = study;
  const { along, across } = axesOf(study);
  const parties = [blow.a, blow.b];
  const names = subscripts(blow);
  const balls = blow.b.kind === "wall" ? [0] : [0, 1];
  const [u, v] = [entering, leaving].map((motions) =>
    parties.map((party, k) => -normalSpeed(blow, party, motions[k])),
  );
  const n = write.pair(along, "pure");
  const parts = balls.map((k) => [
    `u${names[k]}`,
    `${write.pair(velocityOf(entering[k]), "speed")} \\cdot ${n}`,
    write.tex(u[k], "speed") + SPEED,
  ]);
  const kept = balls.map((k) => dot(across, velocityOf(entering[k])));
  const unchanged: Step = {
    say: "The tangential parts do not change, since the impulse lies along n.",
    equations: balls.map((k) => [`w${names[k]}`, write.tex(kept[k], "speed") + SPEED]),
  };
  const glances = kept.some((speed) => write.clean(speed, "speed") !== 0);
  return {
    u,
    v,
    names,
    parts: [["\\mathbf n", n], ...parts],
    tangential: glances ? [unchanged] : [],
  };
}

function impulseStep({ blow }: Study, write: Figures, u: number, v: number): Step {
  const [i] = subscripts(blow);
  const change = `${write.term(u, "speed")} - ${write.term(v, "speed")}`;
  return {
    say: "The impulses on the two are equal and opposite.",
    equations: [
      [
        "J",
        `m${i}(u${i} - v${i})`,
        `${write.term(blow.a.mass, "exact")} \\times (${change})`,
        write.tex(blow.impulse, "exact") + unit("N·s"),
      ],
    ],
  };
}

function lossStep(study: Study, write: Figures, mass: [string, string], u: number[]): Step {
  const [i, j] = subscripts(study.blow);
  const e = write.term(study.restitution, "exact");
  const closing = `${write.term(u[0], "speed")} - ${write.term(u[1], "speed")}`;
  const elastic = study.restitution === 1;
  return {
    say: elastic ? "At e = 1 no energy is lost." : "Below e = 1 some kinetic energy is lost.",
    equations: [
      [
        "K_{\\text{lost}}",
        `\\tfrac12 (1 - e^2)\\, ${mass[0]} (u${i} - u${j})^2`,
        `\\tfrac12 \\times (1 - ${e}^2) \\times ${mass[1]} \\times (${closing})^2`,
        write.tex(lossOf(study), "energy") + unit("J"),
      ],
    ],
  };
}

export function pairWorking(study: Study, write: Figures): Step[] {
  const { blow, restitution } = study;
  const { u, v, names, parts, tangential } = split(study, write);
  const m = [blow.a, blow.b].map(({ mass }) => write.term(mass, "exact"));
  const us = u.map((speed) => write.term(speed, "speed"));
  const e = write.term(restitution, "exact");
  const total = [`m${names[0]} + m${names[1]}`, `${m[0]} + ${m[1]}`];
  const formulas = [0, 1].map((k) => {
    const [i, j] = [names[k], names[1 - k]];
    const numbers = `(${m[k]} - ${e} \\times ${m[1 - k]}) \\times ${us[k]} + (1 + ${e}) \\times ${m[1 - k]} \\times ${us[1 - k]}`;
    return [
      `v${i}`,
      fraction(`(m${i} - e\\,m${j})\\,u${i} + (1 + e)\\,m${j} u${j}`, total[0]),
      fraction(numbers, total[1]),
      write.tex(v[k], "speed") + SPEED,
    ];
  });
  const reduced: [string, string] = [
    fraction(`m${names[0]} m${names[1]}`, total[0]),
    fraction(`${m[0]} \\times ${m[1]}`, total[1]),
  ];
  return [
    {
      say: `Take the part of each velocity along the line of centres, n, from ${blow.a.label} to ${blow.b.label}.`,
      equations: parts,
    },
    { say: "Along that line the collision is one-dimensional.", equations: formulas },
    ...tangential,
    impulseStep(study, write, u[0], v[0]),
    lossStep(study, write, reduced, u),
  ];
}

export function wallWorking(study: Study, write: Figures): Step[] {
  const { blow, restitution, features } = study;
  const { u, v, names, parts, tangential } = split(study, write);
  const [i, j] = names;
  const e = write.term(restitution, "exact");
  const [ball, wall] = u.map((speed) => write.term(speed, "speed"));
  const work: Step = {
    say: "The wall is moving where it is struck, so it does work on the ball.",
    equations: [
      [
        "W",
        `-J\\,u${j}`,
        `-${write.term(blow.impulse, "exact")} \\times ${wall}`,
        write.tex(wallWork(blow), "energy") + unit("J"),
      ],
    ],
  };
  return [
    {
      say: `Take the part of each velocity along the normal, n, from ${blow.a.label} into ${features[1].name}.`,
      equations: [...parts, [`u${j}`, write.tex(u[1], "speed") + SPEED]],
    },
    {
      say: "This is the one-dimensional formula with one mass infinite.",
      equations: [
        [
          `v${i}`,
          `(1 + e)\\,u${j} - e\\,u${i}`,
          `(1 + ${e}) \\times ${wall} - ${e} \\times ${ball}`,
          write.tex(v[0], "speed") + SPEED,
        ],
      ],
    },
    ...tangential,
    impulseStep(study, write, u[0], v[0]),
    ...(wall === "0" ? [] : [work]),
    lossStep(study, write, [`m${i}`, write.term(blow.a.mass, "exact")], u),
  ];
}
