// A hit on a body that a pin, a slider, strings or rods hold to something fixed.
import { cross, dot, type Vector } from "../../../../physics/index.ts";
import type { ImpactAnalysis } from "../analysis.ts";
import {
  armOf,
  canTurn,
  type ImpactBody,
  kineticOf,
  normalSpeed,
  signOf,
  velocityOf,
} from "../bodies.ts";
import { armAbout, freedomOf, yieldOf } from "../freedom.ts";
import { between } from "../rigid.ts";
import { unit, type ImpactFormat } from "./format.ts";
import { fraction, LOST, step, subscripts, sumOf, type WorkingStep } from "./steps.ts";
import { totalOf } from "./table.ts";

/** What the joints give, and what is lost. */
function closingSteps({ impulse, bodies }: ImpactAnalysis, write: ImpactFormat): WorkingStep[] {
  const momentum = (side: "before" | "after"): Vector => [
    totalOf(bodies, ({ mass }, { vx }) => mass * vx, side),
    totalOf(bodies, ({ mass }, { vy }) => mass * vy, side),
  ];
  const [before, after] = [momentum("before"), momentum("after")];
  const [early, late] = [totalOf(bodies, kineticOf, "before"), totalOf(bodies, kineticOf, "after")];
  const outside = impulse.b.kind === "wall" ? `${impulse.b.phrase} and the joints` : "the joints";
  const works = write.clean(normalSpeed(impulse, impulse.b, impulse.b.before), "speed") !== 0;
  const loss = step("A joint to something fixed does no work, so all that K falls by is lost.", [
    LOST,
    "K - K'",
    `${write.term(early, "energy")} - ${write.term(late, "energy")}`,
    write.energy(early - late),
  ]);
  return [
    step(`The total momentum changes by the impulse of ${outside}.`, [
      "\\Delta\\mathbf P",
      `${write.pair(after, "momentum")} - ${write.pair(before, "momentum")}`,
      write.pair(between(before, after), "momentum") + unit("N·s"),
    ]),
    ...(impulse.b.kind === "wall" && works ? [] : [loss]),
  ];
}

export function heldWorking(analysis: ImpactAnalysis, write: ImpactFormat): WorkingStep[] {
  const { impulse, surfaces } = analysis;
  const { a, b, normal, size } = impulse;
  const names = subscripts(impulse);
  const movers = [a, b].filter(({ kind }) => kind !== "wall");
  const freedoms = movers.map((body) => freedomOf(body)!);
  const yields = movers.map((body, k) => yieldOf(impulse, body, freedoms[k]));
  const J = write.term(size);
  const parts = movers.map((body, k) => {
    const freedom = freedoms[k];
    const [name, mass, sign] = [
      names[k],
      write.tex(body.mass),
      signOf(impulse, body) > 0 ? "+" : "-",
    ];
    const result = write.tex(yields[k]) + unit("kg^{-1}");
    const turning = (turns: boolean) =>
      turns && canTurn(body) && write.clean(armOf(impulse, body), "length") !== 0
        ? [
            " + \\frac{(\\mathbf r \\times \\mathbf n)^2}{I}",
            ` + ${fraction(`${write.term(armOf(impulse, body), "length")}^2`, write.tex(body.inertia))}`,
          ]
        : ["", ""];
    if (freedom.kind === "pivot") {
      const [h, I] = [
        write.term(armAbout(impulse, freedom.pivot), "length"),
        write.tex(freedom.inertia),
      ];
      return {
        giving: step(
          `${body.label} can only turn about its pin. The impulse has the lever arm h about it, and I is about it too.`,
          [`A${name}`, fraction("h^2", "I"), fraction(`${h}^2`, I), result],
        ),
        outcome: [
          `\\omega'${name}`,
          `${write.term(body.before.spin, "spin")} ${sign} ${fraction(`${J} \\times ${h}`, I)}`,
          write.tex(body.after.spin, "spin") + unit("rad/s"),
        ],
      };
    }
    const way = freedom.kind === "line" ? freedom.along : normal;
    const share = write.term(dot(normal, way), "pure");
    const extra = turning(freedom.kind === "free" || freedom.turns);
    const [before, after] = [body.before, body.after].map((motion) =>
      write.pair(velocityOf(motion), "speed"),
    );
    const pushed = freedom.kind === "line" ? `${J} \\times ${share}` : J;
    return {
      giving:
        freedom.kind === "line"
          ? step(
              `The ${freedom.holder} of ${body.label} can let it move only along d.`,
              ["\\mathbf d", write.pair(way, "pure")],
              [
                `A${name}`,
                fraction("(\\mathbf n \\cdot \\mathbf d)^2", "m") + extra[0],
                fraction(`${share}^2`, mass) + extra[1],
                result,
              ],
            )
          : step(`${body.label} is free.`, [
              `A${name}`,
              fraction("1", "m") + extra[0],
              fraction("1", mass) + extra[1],
              result,
            ]),
      outcome: [
        `\\mathbf v'${name}`,
        `${before} ${sign} ${fraction(pushed, mass)} \\times ${write.pair(way, "pure")}`,
        after + unit("m/s"),
      ],
    };
  });
  const closing = normalSpeed(impulse, b, b.before) - normalSpeed(impulse, a, a.before);
  const total = [
    movers.map((_, k) => `A${names[k]}`).join(" + "),
    yields.map((one) => write.term(one)).join(" + "),
  ];
  return [
    step(
      `The two close at the speed u along the normal n, which points into ${a.label}. A unit impulse changes the speed of each one’s point of contact by its own A.`,
      ["\\mathbf n", write.pair(normal, "pure")],
      ["u", write.speed(closing)],
    ),
    ...parts.map(({ giving }) => giving),
    step("The impulse reverses the closing speed and scales it by e.", [
      "J",
      fraction("(1 + e)\\,u", total[0]),
      fraction(
        `(1 + ${write.term(surfaces.restitution)}) \\times ${write.term(closing, "speed")}`,
        total[1],
      ),
      write.tex(size) + unit("N·s"),
    ]),
    step("That gives each its new motion.", ...parts.map(({ outcome }) => outcome)),
    ...closingSteps(analysis, write),
  ];
}

/** Two bodies join, of which one is held. They keep whatever its joint cannot change. */
export function heldStickWorking(analysis: ImpactAnalysis, write: ImpactFormat): WorkingStep[] {
  const pair = [analysis.impulse.a, analysis.impulse.b];
  const freedom = pair.map((body) => freedomOf(body)!).find(({ kind }) => kind !== "free")!;
  const sum = (of: (body: ImpactBody) => number) => of(pair[0]) + of(pair[1]);
  const terms = (of: (body: ImpactBody) => string) => sumOf(pair.map(of));
  const kept: WorkingStep[] = [];
  if (freedom.kind === "pivot") {
    const arm = ({ after }: ImpactBody) => between(freedom.pivot, [after.x, after.y]);
    const own = (body: ImpactBody) => (canTurn(body) ? body.inertia : 0);
    const inertia = (body: ImpactBody) => own(body) + body.mass * dot(arm(body), arm(body));
    const moment = (body: ImpactBody) => cross(arm(body), velocityOf(body.before));
    const [L, I] = [
      sum((body) => body.mass * moment(body) + own(body) * body.before.spin),
      sum(inertia),
    ];
    const spinning = (body: ImpactBody) =>
      own(body) * write.clean(body.before.spin, "spin") === 0
        ? ""
        : ` + ${write.term(own(body))} \\times ${write.term(body.before.spin, "spin")}`;
    kept.push(
      step(
        "The pin can change their momentum, but has no lever arm about itself. So they keep their angular momentum about it.",
        [
          "L",
          "\\textstyle\\sum (m\\,\\mathbf r \\times \\mathbf u + I_{\\text{own}}\\,\\omega)",
          terms(
            (body) =>
              `${write.term(body.mass)} \\times ${write.term(moment(body), "length")}${spinning(body)}`,
          ),
          write.tex(L, "angular momentum") + unit("kg·m^2/s"),
        ],
      ),
      step(
        "Joined, they turn about the pin as one.",
        [
          "I",
          "\\textstyle\\sum (I_{\\text{own}} + m r^2)",
          terms(
            (body) =>
              `${write.term(own(body))} + ${write.term(body.mass)} \\times ${write.term(Math.hypot(...arm(body)), "length")}^2`,
          ),
          write.tex(I) + unit("kg·m^2"),
        ],
        [
          "\\omega",
          fraction("L", "I"),
          fraction(write.tex(L), write.tex(I)),
          write.tex(analysis.joinedSpin, "spin") + unit("rad/s"),
        ],
      ),
    );
  } else if (freedom.kind === "line") {
    const speed = (body: ImpactBody, side: "before" | "after") =>
      dot(freedom.along, velocityOf(body[side]));
    const [i, j] = subscripts(analysis.impulse);
    kept.push(
      step(
        `The ${freedom.holder} can give no impulse along d, so along d the two keep their momentum. Their centre of mass goes on at V.`,
        ["\\mathbf d", write.pair(freedom.along, "pure")],
        [
          "V",
          fraction(`m${i} u${i} + m${j} u${j}`, `m${i} + m${j}`),
          fraction(
            terms(
              (body) =>
                `${write.term(body.mass)} \\times ${write.term(speed(body, "before"), "speed")}`,
            ),
            terms((body) => write.term(body.mass)),
          ),
          write.speed(sum((body) => body.mass * speed(body, "after")) / sum((body) => body.mass)),
        ],
      ),
    );
  }
  return [...kept, ...closingSteps(analysis, write)];
}
