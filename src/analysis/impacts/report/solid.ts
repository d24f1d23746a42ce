// All that the inspector prints of an impact in three dimensions.
import { cross3, scale3, sub3 } from "../../../../physics/index.ts";
import { angleUnits } from "../../../text/rounding.ts";
import { AGREEMENT } from "../analysis.ts";
import {
  armTo,
  impulseOn,
  partingSpeed,
  type SolidAnalysis,
  type SolidBody,
  type SolidMotion,
  turningYield,
} from "../solid.ts";
import { ImpactFormat, unit } from "./format.ts";
import { fraction, step, sumOf, type WorkingStep } from "./steps.ts";
import { type Column, tabulate } from "./table.ts";

type SolidColumn = Column<SolidBody>;

function columnsOf(radians: boolean): SolidColumn[] {
  const { spin: spinUnit, perRadian } = angleUnits(radians);
  const vector = (column: Omit<SolidColumn, "read">, of: (motion: SolidMotion) => number[]) =>
    ["x", "y", "z"].map((subscript, k): SolidColumn => ({
      ...column,
      subscript,
      read: (_, motion) => of(motion)[k],
    }));
  return [
    ...vector({ symbol: "v", unit: "m/s", dimension: "speed" }, ({ velocity }) => velocity),
    ...vector({ symbol: "ω", unit: spinUnit, dimension: "spin" }, ({ spin }) =>
      scale3(spin, perRadian),
    ),
    ...vector(
      { symbol: "p", unit: "kg·m/s", dimension: "momentum", adds: true },
      ({ px, py, pz }) => [px, py, pz],
    ),
    ...vector(
      { symbol: "L", unit: "kg·m²/s", dimension: "angular momentum", adds: true },
      (motion) => [motion.angularMomentumX, motion.angularMomentumY, motion.angularMomentum],
    ),
    { symbol: "K", unit: "J", dimension: "energy", adds: true, read: (_, { kinetic }) => kinetic },
  ];
}

/** Where a lone impulse comes from: Newton's rule if that gives it, or else what friction did. */
function impulseSteps({ impulse, bodies, material, speed }: SolidAnalysis, write: ImpactFormat) {
  const { size, friction } = impulse;
  if (write.clean(friction, "momentum") !== 0) {
    return [
      step(
        `Friction acts across the normal, with a coefficient of ${write.text(material.friction)}. The slip changes during the impact, so no short formula gives the two impulses.`,
        [
          fraction("J_t", "J_n"),
          fraction(write.tex(friction), write.tex(size)),
          write.tex(friction / size),
        ],
      ),
    ];
  }
  const closing = -partingSpeed(impulse, "before");
  const yields = bodies.flatMap((body) => [1 / body.mass, turningYield(impulse, body)]);
  const mobility = yields.reduce((sum, part) => sum + part);
  const { restitution } = material;
  if (Math.abs(size * mobility - (1 + restitution) * closing) > AGREEMENT * speed) return [];
  return [
    step(
      "A body gives way by moving and by turning. Here r runs from its centre of mass to the contact.",
      [
        "w",
        `\\sum \\left[ ${fraction("1", "m")} + (\\mathbf r \\times \\mathbf n) \\cdot I^{-1} (\\mathbf r \\times \\mathbf n) \\right]`,
        sumOf(yields.map((part) => write.tex(write.clean(part / mobility, "pure") && part))),
        `${write.tex(mobility)}${unit("kg^{-1}")}`,
      ],
    ),
    step("The touching points part at e times the speed at which they closed.", [
      "J_n",
      fraction("(1 + e)\\,u", "w"),
      fraction(
        `(1 + ${write.tex(restitution)}) \\times ${write.tex(closing)}`,
        write.tex(mobility),
      ),
      write.tex(size) + unit("N·s"),
    ]),
  ];
}

function workingOf(analysis: SolidAnalysis, write: ImpactFormat): WorkingStep[] {
  const { impulse, impulses, bodies, closed } = analysis;
  const contact = step(
    "The touching points close along the normal at u, which includes their spin, and part at u′.",
    ["\\mathbf n", write.pair(impulse.normal, "pure")],
    ["u", write.speed(-partingSpeed(impulse, "before"))],
    ["u'", write.speed(partingSpeed(impulse, "after"))],
  );
  if (!closed || impulses.length > 1) return [contact];
  const changes = bodies.map((body) => {
    const { label, before, after } = body;
    const push = impulseOn(impulse, body);
    const moment = cross3(armTo(impulse.point, body), push);
    return step(
      `The impulse on ${label} changes its velocity and its spin.`,
      ["\\mathbf J", write.pair(push, "momentum") + unit("N·s")],
      ["\\mathbf r \\times \\mathbf J", write.pair(moment, "angular momentum") + unit("N·m·s")],
      [
        "\\Delta \\mathbf v",
        "\\mathbf J / m",
        write.pair(sub3(after.velocity, before.velocity), "speed") + unit("m/s"),
      ],
      [
        "\\Delta \\boldsymbol\\omega",
        "I^{-1} (\\mathbf r \\times \\mathbf J)",
        write.pair(sub3(after.spin, before.spin), "spin") + unit("rad/s"),
      ],
    );
  });
  return [contact, ...impulseSteps(analysis, write), ...changes];
}

function findingsOf(
  { impulse, impulses, bodies, closed, work }: SolidAnalysis,
  write: ImpactFormat,
) {
  const joules = (value: number) => `${write.text(value, "energy")} J`;
  const gain = bodies.reduce((sum, { before, after }) => sum + after.kinetic - before.kinetic, 0);
  const rubs = write.clean(impulse.friction, "momentum") !== 0;
  const ofAll = impulses.length > 1 ? ` (all ${impulses.length})` : "";
  const findings: ([name: string, value: string] | false)[] = [
    [rubs ? "Normal impulse" : "Impulse", `${write.text(impulse.size)} N·s`],
    rubs && ["Friction’s impulse", `${write.text(impulse.friction)} N·s`],
    closed && write.clean(work, "energy") !== 0 && [`Work by driven bodies${ofAll}`, joules(work)],
    closed ? [`Energy lost${ofAll}`, joules(work - gain)] : [`Change in K${ofAll}`, joules(gain)],
  ];
  return findings.filter((finding) => finding !== false);
}

function caveatsOf({ impulses, closed }: SolidAnalysis): string[] {
  if (closed && impulses.length === 1) return [];
  const who =
    impulses.length > 1
      ? `${impulses.length} impulses act at this one instant.`
      : "Other contacts, too gentle or lasting to be listed, act at this instant.";
  return [`${who} The table spans them all, and no two-body formula gives this one alone.`];
}

export function reportSolidImpact(analysis: SolidAnalysis, moreDigits: boolean, radians: boolean) {
  const { impulse, bodies, speed, reach } = analysis;
  const mass = Math.min(...bodies.map((body) => body.mass));
  const write = new ImpactFormat({ speed, mass, reach }, moreDigits);
  return {
    findings: findingsOf(analysis, write),
    table: tabulate({ bodies, impulse }, columnsOf(radians), write, moreDigits),
    caveats: caveatsOf(analysis),
    steps: workingOf(analysis, write),
  };
}
