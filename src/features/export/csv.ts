import type {
  BallSample,
  RigidSample,
  Sample,
  SolidSample,
  SolidState,
} from "../../../physics/index.ts";
import { type BodyRef, isInner, type Kind, type Motion, turns } from "../../scene/kinds/index.ts";

const ENERGIES = ["kinetic", "potential", "stored", "work", "dissipated"] as const;

type Total = [header: string, read: (sample: Sample) => number];

// Headers are plain ASCII, which every spreadsheet reads the same way.
const TOTALS: Total[] = [
  ["momentum x (kg m/s)", (sample) => sample.momentum[0]],
  ["momentum y (kg m/s)", (sample) => sample.momentum[1]],
  ["angular momentum (kg m^2/s)", (sample) => sample.angularMomentum],
  ...ENERGIES.map((key): Total => [`${key} (J)`, (sample) => sample[key]]),
];

type BodyColumn = [header: string, part: keyof Motion];
const POINT_COLUMNS: BodyColumn[] = [
  ["x (m)", "x"],
  ["y (m)", "y"],
  ["vx (m/s)", "vx"],
  ["vy (m/s)", "vy"],
];
const RIGID_COLUMNS: BodyColumn[] = [
  ...POINT_COLUMNS,
  ["angle (rad)", "angle"],
  ["spin (rad/s)", "spin"],
];

function columnsOf(body: BodyRef, { balls }: Sample): BodyColumn[] {
  return turns(body, { ballsTurn: balls.at(0)?.spin !== undefined })
    ? RIGID_COLUMNS
    : POINT_COLUMNS;
}

/** The joints that have a length. Their tensions go with the totals, since they give masses away. */
function tensionsOf({ joints = [] }: Sample, totals: boolean): [header: string, tension: number][] {
  return joints.flatMap(({ tension }, index) =>
    totals && tension !== undefined ? [[`joint:${index} tension (N)`, tension]] : [],
  );
}

/** In the order of their columns. */
function bodiesOf({ box, balls, dice, blocks = [] }: Sample): [BodyRef, Motion][] {
  const byKind: Record<Kind, (BallSample & Partial<RigidSample>)[]> = {
    box: box ? [box] : [],
    ball: balls,
    die: dice,
    block: blocks,
  };
  return (Object.keys(byKind) as Kind[]).flatMap((kind) =>
    byKind[kind].map((state, index): [BodyRef, Motion] => {
      const {
        position: [x, y],
        velocity: [vx, vy],
        angle = 0,
        spin = 0,
      } = state;
      return [
        { kind, index },
        { x, y, vx, vy, angle, spin },
      ];
    }),
  );
}

const isSolidSample = (sample: Sample | SolidSample): sample is SolidSample =>
  sample.momentum.length === 3;

type Cell = [header: string, value: number];

function partCells(name: string, unit: string, parts: number[]): Cell[] {
  return parts.map((part, k) => [`${name}${"xyzw"[k]}${unit && ` (${unit})`}`, part]);
}

/** A sample in space: the plane's columns with a z, and an orientation in place of an angle. */
function solidCells(sample: SolidSample, totals: boolean): Cell[] {
  const { box, balls, blocks } = sample;
  const ofBody = (name: string, { position, velocity, orientation, spin }: SolidState) => [
    ...partCells(`${name} `, "m", position),
    ...partCells(`${name} v`, "m/s", velocity),
    ...partCells(`${name} orientation `, "", orientation),
    ...partCells(`${name} spin `, "rad/s", spin),
  ];
  const ofAll = [
    ...partCells("momentum ", "kg m/s", sample.momentum),
    ...partCells("angular momentum ", "kg m^2/s", sample.angularMomentum),
    ...ENERGIES.map((key): Cell => [`${key} (J)`, sample[key]]),
  ];
  return [
    ["t (s)", sample.t],
    ...(totals ? ofAll : []),
    ...(box ? ofBody("box", box) : []),
    ...balls.flatMap((ball, index) => ofBody(`ball:${index}`, ball)),
    ...blocks.flatMap((block, index) => ofBody(`block:${index}`, block)),
  ];
}

export function sampleColumns(sample: Sample | SolidSample, totals = true): string[] {
  if (isSolidSample(sample)) return solidCells(sample, totals).map(([header]) => header);
  const ofBodies = bodiesOf(sample).flatMap(([body]) => {
    const name = isInner(body) ? `${body.kind}:${body.index}` : body.kind;
    return columnsOf(body, sample).map(([header]) => `${name} ${header}`);
  });
  return [
    "t (s)",
    ...(totals ? TOTALS.map(([header]) => header) : []),
    ...ofBodies,
    ...tensionsOf(sample, totals).map(([header]) => header),
  ];
}

/** `observe` gives a body's motion as it is to be written, such as with noise, which only the plane has. */
export function sampleValues(
  sample: Sample | SolidSample,
  totals = true,
  observe = (_body: BodyRef, exact: Motion) => exact,
): number[] {
  if (isSolidSample(sample)) return solidCells(sample, totals).map(([, value]) => value);
  const ofBodies = bodiesOf(sample).flatMap(([body, exact]) => {
    const motion = observe(body, exact);
    return columnsOf(body, sample).map(([, part]) => motion[part]);
  });
  return [
    sample.t,
    ...(totals ? TOTALS.map(([, read]) => read(sample)) : []),
    ...ofBodies,
    ...tensionsOf(sample, totals).map(([, tension]) => tension),
  ];
}

export const csvHeader = (sample: Sample | SolidSample): string => sampleColumns(sample).join(",");

export const csvRow = (sample: Sample | SolidSample): string => sampleValues(sample).join(",");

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
