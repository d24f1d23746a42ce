import type { Sample } from "../../../physics/index.ts";

// Headers are plain ASCII, which every spreadsheet reads the same way.
const TOTALS: [header: string, read: (sample: Sample) => number][] = [
  ["momentum x (kg m/s)", (sample) => sample.momentum[0]],
  ["momentum y (kg m/s)", (sample) => sample.momentum[1]],
  ["angular momentum (kg m^2/s)", (sample) => sample.angularMomentum],
  ["kinetic (J)", (sample) => sample.kinetic],
  ["potential (J)", (sample) => sample.potential],
  ["stored (J)", (sample) => sample.stored],
  ["work (J)", (sample) => sample.work],
  ["dissipated (J)", (sample) => sample.dissipated],
];
const POINT_COLUMNS = ["x (m)", "y (m)", "vx (m/s)", "vy (m/s)"];
const RIGID_COLUMNS = [...POINT_COLUMNS, "angle (rad)", "spin (rad/s)"];

function columnsOf(body: string, columns: string[]): string[] {
  return columns.map((column) => `${body} ${column}`);
}

export function sampleColumns({ box, balls, dice }: Sample, totals = true): string[] {
  return [
    "t (s)",
    ...(totals ? TOTALS.map(([header]) => header) : []),
    ...(box ? columnsOf("box", RIGID_COLUMNS) : []),
    ...balls.flatMap((_, index) => columnsOf(`ball:${index}`, POINT_COLUMNS)),
    ...dice.flatMap((_, index) => columnsOf(`die:${index}`, RIGID_COLUMNS)),
  ];
}

function rigidValues({ position, velocity, angle, spin }: Sample["dice"][number]): number[] {
  return [...position, ...velocity, angle, spin];
}

export function sampleValues(sample: Sample, totals = true): number[] {
  return [
    sample.t,
    ...(totals ? TOTALS.map(([, read]) => read(sample)) : []),
    ...(sample.box ? rigidValues(sample.box) : []),
    ...sample.balls.flatMap(({ position, velocity }) => [...position, ...velocity]),
    ...sample.dice.flatMap(rigidValues),
  ];
}

export const csvHeader = (sample: Sample): string => sampleColumns(sample).join(",");

export const csvRow = (sample: Sample): string => sampleValues(sample).join(",");

/**
 * One line of a file. Its words are the lab's own and begin with a letter, and a number that is not
 * finite is left blank, so a spreadsheet can take no cell for a formula.
 */
export function csvLine(cells: (string | number)[], decimalComma: boolean): string {
  const written = cells.map((cell) => {
    if (typeof cell === "string") return cell;
    if (!Number.isFinite(cell)) return "";
    return decimalComma ? String(cell).replace(".", ",") : String(cell);
  });
  return `${written.join(decimalComma ? ";" : ",")}\n`;
}

/** The times after 0: each multiple of `every`, and the end. */
export function* sampleTimes(until: number, every: number): Generator<number> {
  // Rounding makes 3 × 0.1 read 0.3, and keeps the end from being sampled twice.
  for (let k = 1; k * every < until * (1 - 1e-12); k++) yield Number((k * every).toPrecision(15));
  if (until > 0) yield until;
}
