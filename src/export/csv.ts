import type { Sample } from "../../physics/sample.ts";

// Headers are plain ASCII, which every spreadsheet reads the same way.
const TOTALS: [header: string, read: (sample: Sample) => number][] = [
  ["t (s)", (sample) => sample.t],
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

export function csvHeader({ box, balls, dice }: Sample): string {
  return [
    ...TOTALS.map(([header]) => header),
    ...(box ? columnsOf("box", RIGID_COLUMNS) : []),
    ...balls.flatMap((_, index) => columnsOf(`ball:${index}`, POINT_COLUMNS)),
    ...dice.flatMap((_, index) => columnsOf(`die:${index}`, RIGID_COLUMNS)),
  ].join(",");
}

function rigidValues({ position, velocity, angle, spin }: Sample["dice"][number]): number[] {
  return [...position, ...velocity, angle, spin];
}

export function csvRow(sample: Sample): string {
  return [
    ...TOTALS.map(([, read]) => read(sample)),
    ...(sample.box ? rigidValues(sample.box) : []),
    ...sample.balls.flatMap(({ position, velocity }) => [...position, ...velocity]),
    ...sample.dice.flatMap(rigidValues),
  ].join(",");
}
