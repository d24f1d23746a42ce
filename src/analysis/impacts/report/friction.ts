// An impact with friction: the normal impulse J, the tangential one Jₜ, and the spin that it gives.
import type { Motion } from "../../../scene/kinds/index.ts";
import { lossOf, type ImpactAnalysis } from "../analysis.ts";
import {
  armOf,
  canTurn,
  type ImpactBody,
  kineticOf,
  normalSpeed,
  signOf,
  tangentArmOf,
  tangentOf,
  tangentSpeed,
  velocityOf,
  wallWork,
} from "../bodies.ts";
import { contactOf, followSlip } from "../friction.ts";
import { unit, type ImpactFormat } from "./format.ts";
import { fraction, LOST, step, subscripts, sumOf, type WorkingStep } from "./steps.ts";

/** The steps that find J and Jₜ, from the contact's rates and mobilities. */
function impulseSteps(analysis: ImpactAnalysis, write: ImpactFormat, central: boolean) {
  const { impulse, entering, surfaces } = analysis;
  const contact = contactOf(impulse, entering);
  const found = followSlip(contact, surfaces);
  const [u, w] = [contact.u, contact.w].map((speed) => write.term(speed, "speed"));
  const [A, B, C, e, mu, J, first, second, slope, later, J1] = [
    contact.A,
    contact.B,
    contact.C,
    surfaces.restitution,
    surfaces.friction,
    impulse.size,
    found.first,
    found.second,
    found.slope,
    found.laterSlope,
    found.toStop,
  ].map((value) => write.term(value));
  const push = (value: number) => write.tex(value, "momentum") + unit("N·s");
  const grips = surfaces.grip > 0;
  const undone = grips
    ? ["(1 + \\beta)\\,w", `(1 + ${write.term(surfaces.grip)}) \\times ${w}`]
    : ["w", w];
  const newton = (symbol: string, mobility: string) => [
    "J",
    `-${fraction("(1 + e)\\,u", symbol)}`,
    `-${fraction(`(1 + ${e}) \\times ${u}`, mobility)}`,
    push(impulse.size),
  ];
  const goal = grips ? "reverse the slip and scale it by the grip β" : "stop the slip";

  if (central) {
    const needed = (-(1 + surfaces.grip) * contact.w) / contact.C;
    const verdict =
      found.course === "skids"
        ? "Friction cannot give that much, so the surfaces skid throughout."
        : grips
          ? "Friction can give that, so the surfaces grip and spring back."
          : "Friction can give that, so the surfaces grip and part without slipping.";
    return [
      step("The normal impulse reverses u and scales it by e.", newton("A", A)),
      step(
        `This tangential impulse would ${goal}, and friction can give at most μJ.`,
        [
          "J_{\\text{needed}}",
          `-${fraction(undone[0], "C")}`,
          `-${fraction(undone[1], C)}`,
          push(needed),
        ],
        ["\\mu J", `${mu} \\times ${J}`, push(surfaces.friction * impulse.size)],
      ),
      step(verdict, ["J_t", push(impulse.friction)]),
    ];
  }

  const perKilogram = (value: number) => write.tex(value) + unit("kg^{-1}");
  const slipping = step(
    "While the slip lasts, Jₜ grows against it in the ratio k₁ = ±μ to J, and so u grows by A₁ for each unit of J.",
    ["A_1", "A + k_1 B", `${A} + ${first} \\times ${B}`, perKilogram(found.slope)],
  );
  if (found.course === "skids") {
    return [
      slipping,
      step("The slip outlasts the impact, so the surfaces skid throughout.", newton("A_1", slope), [
        "J_t",
        "k_1 J",
        `${first} \\times ${J}`,
        push(impulse.friction),
      ]),
    ];
  }
  const [u1, v] = [found.atStop, found.leaving].map((speed) => write.term(speed, "speed"));
  const parting =
    found.atStop < 0
      ? [
          "e \\sqrt{u_1^2 - A_2 (u + u_1) J_1}",
          `${e} \\times \\sqrt{${u1}^2 - ${later} \\times (${u} + ${u1}) \\times ${J1}}`,
        ]
      : [
          `\\sqrt{u_1^2 + ${fraction("A_2", "A_1")} (e^2 u^2 - u_1^2)}`,
          `\\sqrt{${u1}^2 + ${fraction(later, slope)} \\times (${e}^2 \\times ${u}^2 - ${u1}^2)}`,
        ];
  return [
    slipping,
    step(
      `Part of the impulse, J₁, is enough to ${goal}.`,
      [
        "J_1",
        `-${fraction(undone[0], "B + k_1 C")}`,
        `-${fraction(undone[1], `${B} + ${first} \\times ${C}`)}`,
        push(found.toStop),
      ],
      ["u_1", "u + A_1 J_1", `${u} + ${slope} \\times ${J1}`, write.speed(found.atStop)],
    ),
    step(
      found.course === "grips"
        ? "From then on the surfaces grip, which takes the ratio k₂ = −B/C."
        : "Gripping would take a ratio of −B/C, which is beyond μ. So the slip reverses, and friction with it: k₂ = −k₁.",
      ["k_2", write.tex(found.second)],
      ["A_2", "A + k_2 B", `${A} + ${second} \\times ${B}`, perKilogram(found.laterSlope)],
    ),
    step(
      "The normal force gives back e² of the work that it took, which sets the parting speed v. Off centre, v is not simply −eu.",
      ["v", ...parting, write.speed(found.leaving)],
      [
        "J",
        `J_1 + ${fraction("v - u_1", "A_2")}`,
        `${J1} + ${fraction(`${v} - ${u1}`, later)}`,
        push(impulse.size),
      ],
      [
        "J_t",
        "k_1 J_1 + k_2 (J - J_1)",
        `${first} \\times ${J1} + ${second} \\times (${J} - ${J1})`,
        push(impulse.friction),
      ],
    ),
  ];
}

export function frictionWorking(analysis: ImpactAnalysis, write: ImpactFormat): WorkingStep[] {
  const { impulse, entering, leaving } = analysis;
  const { a, b, normal, size, friction } = impulse;
  const names = subscripts(impulse);
  const contact = contactOf(impulse, entering);
  const movers = [a, b].filter(({ kind }) => kind !== "wall");
  const turners = movers.filter(canTurn);
  const length = (value: number) => write.term(value, "length");
  const [n, t] = [normal, tangentOf(impulse)].map((way) => write.pair(way, "pure"));
  const arms = [armOf, tangentArmOf].map((arm) => (body: ImpactBody) => length(arm(impulse, body)));
  const central = turners.every((body) => arms[0](body) === "0");
  const nameOf = (body: ImpactBody) => names[Number(body === b)];

  /** The speed of one surface past the other, along the normal (0) or the tangent (1). */
  function rate(way: number): string {
    const [own, other] = [a, b].map((body, k) => {
      const whole = [normalSpeed, tangentSpeed][way](impulse, body, entering[k]);
      if (body.kind === "wall") return write.term(whole, "speed");
      const moving = `${write.pair(velocityOf(entering[k]), "speed")} \\cdot ${[n, t][way]}`;
      const turning = ` + ${arms[way](body)} \\times ${write.term(entering[k].spin, "spin")}`;
      return canTurn(body) && arms[way](body) !== "0" ? moving + turning : moving;
    });
    return other === "0" ? own : `{${own}} - \\bigl(${other}\\bigr)`;
  }
  const over = (top: string, bottom: number) => fraction(top, write.tex(bottom));
  const mobility = (way: number) =>
    sumOf([
      ...movers.map(({ mass }) => over("1", mass)),
      ...(way === 0 && central ? [] : turners).map((body) =>
        over(`${arms[way](body)}^2`, body.inertia),
      ),
    ]);
  const coupling = turners.map((body) =>
    over(`${arms[0](body)} \\times ${arms[1](body)}`, body.inertia),
  );
  const perKilogram = (value: number) => write.tex(value) + unit("kg^{-1}");
  const [J, F] = [size, friction].map((value) => write.term(value, "momentum"));
  const outcomes = movers.flatMap((body, k) => {
    const sign = signOf(impulse, body) > 0 ? "+" : "-";
    const velocity = (motion: Motion) => write.pair(velocityOf(motion), "speed");
    const moving = [
      `\\mathbf v'${names[k]}`,
      `${velocity(entering[k])} ${sign} ${over(`${J} \\times ${n} + ${F} \\times ${t}`, body.mass)}`,
      velocity(leaving[k]) + unit("m/s"),
    ];
    const moment = `${central ? "" : `${J} \\times ${arms[0](body)} + `}${F} \\times ${arms[1](body)}`;
    const turning = [
      `\\omega'${names[k]}`,
      `${write.term(entering[k].spin, "spin")} ${sign} ${over(moment, body.inertia)}`,
      write.tex(leaving[k].spin, "spin") + unit("rad/s"),
    ];
    return canTurn(body) ? [moving, turning] : [moving];
  });
  const kinetic = (motions: Motion[]) =>
    write.term(
      movers.reduce((sum, body, k) => sum + kineticOf(body, motions[k]), 0),
      "energy",
    );
  const work = write.term(wallWork(impulse), "energy");
  return [
    step(
      `The normal n points into ${a.label}, and t lies along the surfaces. With r from a centre of mass to the contact, ${central ? "friction has the lever arm q = r × t" : "the lever arms are h = r × n and q = r × t"}.`,
      ["\\mathbf n", n],
      ["\\mathbf t", t],
      ...turners.flatMap((body) =>
        [armOf, tangentArmOf]
          .map((arm, way) => [
            `${"hq"[way]}${nameOf(body)}`,
            write.tex(arm(impulse, body), "length") + unit("m"),
          ])
          .slice(central ? 1 : 0),
      ),
    ),
    step(
      "The surfaces part at the speed u, which is negative as they close, and slip at the speed w. Both count the spin.",
      ["u", rate(0), write.speed(contact.u)],
      ["w", rate(1), write.speed(contact.w)],
    ),
    step(
      central
        ? "An impulse J along n changes u by AJ, and an impulse Jₜ along t changes w by CJₜ."
        : "Impulses J along n and Jₜ along t change u by AJ + BJₜ, and w by BJ + CJₜ.",
      [
        "A",
        central ? "\\sum \\frac{1}{m}" : "\\sum \\left(\\frac{1}{m} + \\frac{h^2}{I}\\right)",
        mobility(0),
        perKilogram(contact.A),
      ],
      ...(central
        ? []
        : [["B", "\\sum \\frac{h\\,q}{I}", sumOf(coupling), perKilogram(contact.B)]]),
      [
        "C",
        "\\sum \\left(\\frac{1}{m} + \\frac{q^2}{I}\\right)",
        mobility(1),
        perKilogram(contact.C),
      ],
    ),
    ...impulseSteps(analysis, write, central),
    step("The two impulses change each velocity, and their moment changes each spin.", ...outcomes),
    step(
      work === "0"
        ? "The loss is the fall in ½mv² + ½Iω²."
        : `The loss is the work W of ${b.phrase}, which is moving, less the rise in ½mv² + ½Iω².`,
      [
        LOST,
        work === "0" ? "K - K'" : "W + K - K'",
        `${work === "0" ? "" : `${work} + `}${kinetic(entering)} - ${kinetic(leaving)}`,
        write.energy(lossOf(analysis)),
      ],
    ),
  ];
}
