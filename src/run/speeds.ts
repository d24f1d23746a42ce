import {
  type Setup,
  ballVx,
  ballVy,
  ballX,
  ballY,
  stateOf,
  type World,
} from "../../physics/index.ts";
import { roundStep } from "../text/axis.ts";

export interface Speeds {
  /** The mean kinetic energy of a ball within the gas's flow, in J: in two dimensions that is kT. */
  kT: number;
  /** The gas's L/I about the centre of a box that turns, in rad/s. Otherwise it is 0. */
  spin: number;
  /** The width of a bin in m/s. The first bin starts at 0. */
  binWidth: number;
  counts: number[];
  /** Balls faster than the last bin. */
  beyond: number;
  /** What the Maxwell distribution at this kT puts in a bin, at even speeds across the bins. */
  maxwell: number[];
}

interface MassClass {
  mass: number;
  count: number;
}

/** The motion of the gas as a whole, which is not heat: a drift, and a spin about (x, y). */
type Flow = Record<"x" | "y" | "vx" | "vy" | "spin", number>;

function squaredSpeedWithin({ x, y, vx, vy, spin }: Flow, world: World, ball: number): number {
  const ux = ballVx(world, ball) - vx + spin * (ballY(world, ball) - y);
  const uy = ballVy(world, ball) - vy - spin * (ballX(world, ball) - x);
  return ux * ux + uy * uy;
}

const CURVE_POINTS = 97;
/** Masses within about 2% share one curve, which keeps a spread of masses cheap. */
const CLASSES_AN_OCTAVE = 32;

function classifyMasses(masses: Float64Array): MassClass[] {
  const classes = new Map<number, MassClass>();
  for (const mass of masses) {
    if (mass === Infinity) continue;
    const key = Math.round(CLASSES_AN_OCTAVE * Math.log2(mass));
    const known = classes.get(key) ?? { mass, count: 0 };
    known.count++;
    known.mass += (mass - known.mass) / known.count;
    classes.set(key, known);
  }
  return [...classes.values()];
}

/** Balls for each m/s at a speed: Σ (m v / kT) exp(−m v² / 2kT), every mass at the one kT. */
function maxwellDensity(classes: MassClass[], kT: number, speed: number): number {
  if (kT === 0) return 0;
  let density = 0;
  for (const { mass, count } of classes) {
    density += ((count * mass * speed) / kT) * Math.exp((-mass * speed * speed) / (2 * kT));
  }
  return density;
}

/**
 * Measures the balls' speeds: relative to the box, or in open space to their centre of mass. In a
 * box that turns, the gas's own rotation is taken out too.
 */
export class SpeedSurvey {
  private readonly setup: Setup;
  private readonly classes: MassClass[];
  /** Of the balls that are not fixed. */
  private readonly count: number;
  private readonly startKT: number;
  /** The harmonic mean, since the mean of v² over a mixture is 2kT times the mean of 1/m. */
  private readonly typicalMass: number;

  constructor(setup: Setup) {
    this.setup = setup;
    this.classes = classifyMasses(setup.masses);
    this.count = this.classes.reduce((sum, { count }) => sum + count, 0);
    this.startKT = this.temperature(setup.start, this.flow(setup.start));
    const lightness = this.classes.reduce((sum, { mass, count }) => sum + count / mass, 0);
    this.typicalMass = this.count / lightness || 1;
  }

  of(world: World): Speeds {
    const flow = this.flow(world);
    const kT = this.temperature(world, flow);
    const top = 3 * Math.sqrt((2 * this.axisTemperature(kT)) / this.typicalMass) || 1;
    const binWidth = roundStep(top / (this.count < 300 ? 20 : 45));
    const counts = Array.from({ length: Math.ceil(top / binWidth) }, () => 0);
    let beyond = 0;
    for (let i = 0; i < this.setup.masses.length; i++) {
      if (this.setup.masses[i] === Infinity) continue;
      // Balls that share one round speed belong in one bin, whichever way each was rounded.
      const bin = Math.floor(Math.sqrt(squaredSpeedWithin(flow, world, i)) / binWidth + 1e-9);
      if (bin < counts.length) counts[bin]++;
      else beyond++;
    }
    const maxwell = Array.from({ length: CURVE_POINTS }, (_, point) => {
      const speed = (counts.length * binWidth * point) / (CURVE_POINTS - 1);
      return binWidth * maxwellDensity(this.classes, kT, speed);
    });
    return { kT, spin: flow.spin, binWidth, counts, beyond, maxwell };
  }

  /** The kT of each gas of a mixture, given their sizes. A scene's gases are its last balls. */
  ofEachGas(world: World, counts: number[]): { first: number; kT: number }[] {
    const flow = this.flow(world);
    let end = counts.reduce((left, count) => left - count, this.setup.masses.length);
    return counts.map((count) => {
      const first = end;
      end += count;
      return { first, kT: this.temperature(world, flow, first, end) };
    });
  }

  /** The axis holds still while the gas warms or cools, until its speeds have changed twofold. */
  private axisTemperature(kT: number): number {
    if (kT === 0) return this.startKT;
    const base = this.startKT || 1;
    return base * 4 ** Math.ceil(Math.log(kT / base / 1.5) / Math.log(4));
  }

  private flow(world: World): Flow {
    if (this.setup.box) {
      const box = stateOf(world, "box");
      return box.spin === 0 ? box : { ...box, spin: this.spinAbout(box, world) };
    }
    const { masses } = this.setup;
    let total = 0;
    let px = 0;
    let py = 0;
    for (let i = 0; i < masses.length; i++) {
      if (masses[i] === Infinity) continue;
      total += masses[i];
      px += masses[i] * ballVx(world, i);
      py += masses[i] * ballVy(world, i);
    }
    return { x: 0, y: 0, vx: px / (total || 1), vy: py / (total || 1), spin: 0 };
  }

  /** L/I about a moving point, which is the rigid rotation that leaves the least kinetic energy. */
  private spinAbout({ x, y, vx, vy }: Flow, world: World): number {
    const { masses } = this.setup;
    let angular = 0;
    let inertia = 0;
    for (let i = 0; i < masses.length; i++) {
      if (masses[i] === Infinity) continue;
      const dx = ballX(world, i) - x;
      const dy = ballY(world, i) - y;
      angular += masses[i] * (dx * (ballVy(world, i) - vy) - dy * (ballVx(world, i) - vx));
      inertia += masses[i] * (dx * dx + dy * dy);
    }
    return inertia > 0 ? angular / inertia : 0;
  }

  private temperature(world: World, flow: Flow, from = 0, to = this.setup.masses.length): number {
    const { masses } = this.setup;
    let kinetic = 0;
    let count = 0;
    for (let i = from; i < to; i++) {
      if (masses[i] === Infinity) continue;
      count++;
      kinetic += (masses[i] * squaredSpeedWithin(flow, world, i)) / 2;
    }
    return kinetic / Math.max(1, count);
  }
}
