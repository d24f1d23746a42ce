import { inWords } from "../text/words.ts";
import { measureAll, type Simulation, isSolid } from "../../physics/index.ts";
import { ITEM_KINDS, ITEMS } from "../scene/kinds/index.ts";
import { roundToFigures } from "../text/numbers.ts";
import type { Report } from "./reports.ts";

function readTotals(simulation: Simulation) {
  const { work, dissipated, stored } = simulation.ledger();
  return { ...measureAll(simulation.setup, simulation.world()), work, dissipated, stored };
}

type Totals = ReturnType<typeof readTotals>;

type Row = [label: string, key: keyof Totals];

const PLANE_MOMENTA: Row[] = [
  ["Momentum x (kg·m/s)", "px"],
  ["Momentum y (kg·m/s)", "py"],
  ["Angular momentum (kg·m²/s)", "angularMomentum"],
];

const SOLID_MOMENTA: Row[] = [
  ...PLANE_MOMENTA.slice(0, 2),
  ["Momentum z (kg·m/s)", "pz"],
  ["Angular momentum x (kg·m²/s)", "angularMomentumX"],
  ["Angular momentum y (kg·m²/s)", "angularMomentumY"],
  ["Angular momentum z (kg·m²/s)", "angularMomentum"],
];

const ENERGIES: Row[] = [
  ["Kinetic energy (J)", "kinetic"],
  ["Potential energy (J)", "potential"],
  ["Stored in bumpers (J)", "stored"],
  ["Work done (J)", "work"],
  ["Dissipated (J)", "dissipated"],
];

function figure(value: number, digits = 6): string {
  const rounded = roundToFigures(value, digits);
  const size = Math.abs(rounded);
  return size > 0 && (size < 1e-4 || size >= 1e9) ? rounded.toExponential() : String(rounded);
}

function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

function tableRow(label: string, start: string, end: string): string {
  return label.padEnd(28) + start.padStart(14) + end.padStart(14);
}

function balance({ kinetic, potential, stored, work, dissipated }: Totals): number {
  return kinetic + potential + stored - work + dissipated;
}

/** The totals at the start and the end, for a person to read. */
export function summaryReport(simulation: Simulation, title: string): Report {
  const start = readTotals(simulation);
  const { bumper, joints } = simulation.setup;
  const sprung = joints.some(({ kind }) => kind === "spring");
  const momenta = isSolid(simulation.setup) ? SOLID_MOMENTA : PLANE_MOMENTA;
  const rows = [...momenta, ...ENERGIES]
    .filter(([, key]) => key !== "stored" || bumper || sprung)
    .map(([label, key]) => [sprung ? label.replace("bumpers", "springs") : label, key] as const);
  let scale = 0;
  let motion = 0;
  let error = 0;
  return {
    sample() {
      const now = readTotals(simulation);
      scale = Math.max(scale, now.kinetic, Math.abs(now.work), now.dissipated);
      motion = Math.max(motion, now.kinetic);
      error = Math.max(error, Math.abs(balance(now) - balance(start)));
      return "";
    },
    end(stopped) {
      const end = readTotals(simulation);
      const bodies = ITEM_KINDS.filter((kind) => kind !== "box").map((kind) => {
        const { noun, plural } = ITEMS[kind];
        return counted(ITEMS[kind].count(simulation.setup), noun, plural);
      });
      const present = inWords(bodies.filter((text) => !text.startsWith("0"))) || "No bodies";
      const { impactCount } = simulation.ledger();
      const impacts = counted(impactCount, "impact", "impacts");
      // Bodies that lie still have no energy but rounding, and a share of that would mean nothing.
      const isStill = scale === 0 || (impactCount === 0 && motion <= error);
      const share = `, ${figure(error / scale, 2)} of the largest kinetic energy or work`;
      return [
        // A title from a file must not be able to steer the terminal.
        title.replace(/\p{Cc}/gu, " "),
        `${present}, ${impacts} in ${figure(simulation.time)} s${stopped ? " (stopped early)" : ""}`,
        "",
        tableRow("", "Start", "End"),
        ...rows.map(([label, key]) => tableRow(label, figure(start[key]), figure(end[key]))),
        "",
        `Energy error: ${figure(error, 2)} J${isStill ? "" : share}`,
        "",
      ].join("\n");
    },
  };
}
