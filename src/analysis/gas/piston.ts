// The gas on each side of a lid: its pressure against its area, and the work done on it.
import { isLossy, norm, type Setup, velocityOf } from "../../../physics/index.ts";
import { type ChamberRecord, type Cylinder, measureChamber } from "../../run/cylinder.ts";
import { meanOver, valueAt } from "../../run/trace.ts";
import { formatSize } from "../../text/quantities.ts";
import { countHits, FREEZING, hardDiscFactor, pressureError, whyLawsFail } from "./pressure.ts";

/** One chamber's gas at the start. Areas are in m². */
export interface Charge {
  name: string;
  firstBall: number;
  count: number;
  /** Across the cylinder, in m. */
  width: number;
  area: number;
  /** The area that the balls themselves cover. */
  covered: number;
  kinetic: number;
}

export interface Piston {
  charges: Charge[];
  /** Whether the gas laws hold, and only the lid gives the gas energy or takes it. */
  lawsApply: boolean;
  workKnown: boolean;
  caveat: string;
}

const NAMES = [
  ["Left", "Right"],
  ["Below", "Above"],
];

function chargesOf(setup: Setup, cylinder: Cylinder): Charge[] {
  const width = setup.box!.size[1 - cylinder.axis];
  return cylinder.chambers.map((chamber) => {
    const { balls, side } = chamber;
    const { length, kinetic } = measureChamber(setup, cylinder, chamber, setup.start);
    return {
      name: NAMES[cylinder.axis][Number(side > 0)],
      firstBall: balls[0],
      count: balls.length,
      width,
      area: length * width,
      covered: balls.reduce((sum, ball) => sum + Math.PI * setup.radii[ball] ** 2, 0),
      kinetic,
    };
  });
}

/** The time at which a driven lid would leave a chamber's balls no room. */
function crushTime(setup: Setup, { lid, axis, chambers }: Cylinder, charges: Charge[]): number {
  if (setup.blocks[lid].mass < Infinity) return Infinity;
  const velocity = velocityOf(setup.start, "block", lid)[axis];
  const times = charges.map(({ area, covered, width }, k) => {
    const closing = chambers[k].side * velocity;
    return closing > 0 ? Math.max(0, area - covered / FREEZING) / (width * closing) : Infinity;
  });
  return Math.min(...times);
}

function whyCurvesFail(setup: Setup, cylinder: Cylinder, charges: Charge[], track: boolean) {
  const { blocks, joints, masses, gravity, box } = setup;
  const ballsAlone: Setup = {
    ...setup,
    gravity: [0, 0],
    blocks: blocks.filter(({ sticky }, index) => sticky || index !== cylinder.lid),
    joints: joints.filter(({ a, b }) => [a, b ?? -1].some((id) => id >= 0 && id < masses.length)),
  };
  const packing = Math.max(...charges.map(({ covered, area }) => covered / area));
  const failure = whyLawsFail(ballsAlone, track, packing);
  if (failure) return failure;
  if (isLossy({ ...setup, joints: [] }) || setup.explosions.length > 0) {
    return "The adiabatic curve needs elastic impacts and no explosions. Balls at rest are not counted in the pressure.";
  }
  // While mgh < kT, the pressure's mean over the walls is within a tenth of NkT/A.
  const fall = Math.abs(gravity[0]) * box!.size[0] + Math.abs(gravity[1]) * box!.size[1];
  const settles = cylinder.chambers.some(
    ({ balls }, k) =>
      fall * balls.reduce((sum, ball) => sum + masses[ball], 0) > charges[k].kinetic,
  );
  return settles ? "Gravity thins this gas with height, and the curves are for an even gas." : null;
}

export function describePiston(setup: Setup, cylinder: Cylinder, track: boolean): Piston {
  const charges = chargesOf(setup, cylinder);
  const failure = whyCurvesFail(setup, cylinder, charges, track);
  const crush = crushTime(setup, cylinder, charges);
  const driven = setup.blocks[cylinder.lid].mass === Infinity;
  const caveats = [
    failure ?? "The curves are for a slow lid, with γ = 2.",
    !failure &&
      !driven &&
      charges.length > 1 &&
      "The work includes heat passed by the trembling lid.",
    norm(...setup.gravity) > 0 && "The pressure is the mean over all heights.",
    crush < setup.duration && `The lid packs the balls solid at ${formatSize(crush)} s.`,
  ];
  return {
    charges,
    lawsApply: !failure,
    workKnown: !failure || driven,
    caveat: caveats.filter(Boolean).join(" "),
  };
}

/** The hard-disc pressure of a charge with this area and kinetic energy; null once it is solid. */
export function hardDiscPressure({ covered }: Charge, area: number, kinetic: number) {
  return covered > FREEZING * area ? null : (kinetic / area) * hardDiscFactor(covered / area);
}

/**
 * The kinetic energy after a slow change of area. From dE = −P dA and PA = E Z(φ) comes
 * d ln E = Z d ln φ, and for Henderson's Z the integral is ln φ + 9φ/8(1 − φ) − ⅞ ln(1 − φ).
 */
export function adiabaticEnergy(charge: Charge, area: number): number | null {
  if (charge.covered > FREEZING * area) return null;
  const [from, to] = [charge.area, area].map((room) => {
    const packing = charge.covered / room;
    return (9 * packing) / (8 * (1 - packing)) - (7 / 8) * Math.log(1 - packing);
  });
  return charge.kinetic * (charge.area / area) * Math.exp(to - from);
}

/** Balls of no size keep T A, and so P A². */
export function idealAdiabat(charge: Charge, area: number): number {
  return (charge.kinetic * charge.area) / area ** 2;
}

/** Means over a span of time. */
export interface PressurePoint {
  from: number;
  to: number;
  area: number;
  kinetic: number;
  measured: number;
  uncertainty: number;
}

/** A span ends when the area has moved by this share of itself, or this share of the run is over. */
const SPAN = 0.1;
/** Fewer impacts than this would give mostly noise. */
const FEWEST_HITS = 100;
const LOOKS = 500;

/** Impulse ÷ (time × the chamber's perimeter), over one span after another. */
export function pressurePoints(
  { width, count }: Charge,
  { mass, traces }: ChamberRecord,
  { duration, reached }: { duration: number; reached: number },
): PressurePoint[] {
  const points: PressurePoint[] = [];
  let first = 0;
  for (let look = 1; look <= LOOKS; look++) {
    const [from, to] = [first, look].map((k) => duration * (k / LOOKS));
    if (to > reached) break;
    const [before, after] = [from, to].map((t) => valueAt(traces.length, t));
    const moved = Math.abs(after - before) >= SPAN * before;
    if (!moved && look - first < SPAN * LOOKS) continue;
    const impulse = valueAt(traces.impulse, to) - valueAt(traces.impulse, from);
    const kinetic = meanOver(traces.kinetic, from, to);
    const hits = countHits(impulse, mass / count, kinetic / count);
    if (!(hits >= FEWEST_HITS) && look < LOOKS) continue;
    const length = meanOver(traces.length, from, to);
    const measured = impulse / ((to - from) * 2 * (width + length));
    const uncertainty = pressureError(measured, hits);
    points.push({ from, to, area: length * width, kinetic, measured, uncertainty });
    first = look;
  }
  return points;
}

/** A chamber at one time. Without a record, it is as it starts. */
export function readChamber(charge: Charge, record: ChamberRecord | undefined, time: number) {
  const traces = record?.traces;
  const area = traces ? valueAt(traces.length, time) * charge.width : charge.area;
  const slow = adiabaticEnergy(charge, area);
  return {
    area,
    kT: (traces ? valueAt(traces.kinetic, time) : charge.kinetic) / charge.count,
    slowKT: slow === null ? null : slow / charge.count,
    work: traces ? valueAt(traces.work, time) : 0,
  };
}
