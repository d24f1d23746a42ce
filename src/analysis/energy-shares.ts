// Where a run's energy is at the playhead, for the bar on the stage.
import {
  ballVx,
  ballVy,
  isLossy,
  ballInertia,
  hasApparatus,
  hasFriction,
  stateOf,
} from "../../physics/index.ts";
import { sameFrame } from "../frames/frame.ts";
import { DatumFinder } from "../run/datum.ts";
import type { Recording } from "../run/recording.ts";
import type { RunState } from "../run/run-state.ts";
import { inLab } from "../run/snapshot.ts";
import { largestSize, valueAt } from "../run/trace.ts";
import { firstBallOf, gasColor } from "../scene/kinds/gas.ts";
import {
  bodyColor,
  bodyLabel,
  bodyMass,
  listedBodies,
  movableCount,
} from "../scene/kinds/index.ts";
import { ROUNDING } from "./charts/series.ts";
import {
  changesHeight,
  HEAT_COLOR,
  KINETIC_COLOR,
  POTENTIAL_COLOR,
  STORED_COLOR,
} from "./charts/energy.ts";
import { formatReading } from "../text/readings.ts";
import { addingUp } from "../text/sums.ts";
import { rigsOf } from "./forces.ts";
import { hasMystery, type Visibility } from "./visibility/policy.ts";
import { readBody, type AtPlayhead } from "./visibility/readings.ts";

export interface EnergyPart {
  name: string;
  color: string;
  joules: number;
}

/** In joules, as the frame on show sees them. */
export interface EnergyShares {
  /** They add up to the energy at the start and `added`. */
  parts: EnergyPart[];
  /** How many of the parts, from the first, are kinetic. */
  movers: number;
  /** The sum of the kinetic parts, if there are several and they are not all. */
  kinetic: number | null;
  /** By motors, forces, explosions, moving walls and the frame. Null if none does any work. */
  added: number | null;
  /** What the bar's full length stands for. */
  whole: number;
  /** The size of energy that sets the digits to write. */
  scale: number;
}

type Seen = AtPlayhead & Pick<RunState, "referenceFrame"> & Pick<Visibility, "concealed">;

const LOST_COLOR = "#a3adbd";
/** More bodies or gases than this are one part together. */
const MOST_NAMED = 5;
/** The bar leaves room for the energy to grow, but by no more than this factor. */
const MOST_ROOM = 3;
/** A smaller share of the energy is only rounding. */
const UNSEEN = 1e-6;

function kineticOfBalls({ setup, present: { world } }: Seen, from: number, count: number): number {
  let twice = 0;
  for (let i = from; i < from + count; i++) {
    twice += setup.masses[i] * (ballVx(world, i) ** 2 + ballVy(world, i) ** 2);
    if (setup.ballsTurn) twice += ballInertia(setup, i) * stateOf(world, "ball", i).spin ** 2;
  }
  return twice / 2;
}

function kineticParts(lab: Seen): EnergyPart[] {
  const { scene, setup, present, noise } = lab;
  const { gas } = scene;
  const ofGases = gas.reduce((sum, { count }) => sum + count, 0);
  const groups = movableCount(setup) - ofGases + gas.length;
  const together = { name: "Kinetic", color: KINETIC_COLOR, joules: present.totals.kinetic };
  // A noisy crowd has a reading of its total, but of no gas in it.
  if (groups > MOST_NAMED || (noise && gas.length > 0)) return [together];
  const listed = listedBodies(scene).map(([body]) => body);
  const bodies = listed
    .filter((body) => bodyMass(setup, body) < Infinity)
    .map((body) => ({
      name: bodyLabel(body, scene),
      color: bodyColor(scene, body),
      joules: readBody(lab, body).kinetic,
    }));
  if (gas.length === 1 && bodies.length === 0) return [{ ...together, color: gasColor(scene, 0) }];
  const gases = gas.map(({ count }, index) => ({
    name: gas.length > 1 ? `Gas ${index + 1}` : "Gas",
    color: gasColor(scene, index),
    joules: kineticOfBalls(lab, firstBallOf(scene, index), count),
  }));
  return [...bodies, ...gases];
}

/** The charts' zero of height. Until a recording gives it, the lowest place known so far. */
function zeroPotential({ setup, present, referenceFrame }: Seen, recording?: Recording): number {
  if (recording) return recording.datum.potential;
  const finder = new DatumFinder(setup, referenceFrame);
  finder.add(setup, present.world);
  return finder.read(present.totals.mass).potential;
}

const extremes = new WeakMap<Recording, Record<"peak" | "work" | "heat" | "impactLoss", number>>();

/** The most that the parts ever add up to, and the most work that is ever done. */
function extremesOf(recording: Recording) {
  let known = extremes.get(recording);
  if (known) return known;
  const { energy, dissipated, work, inertialWork, turningGravity } = recording.totals;
  let peak = 0;
  for (let at = 0; at < energy.length; at += 2) {
    const lost = valueAt(dissipated, energy[at]) || 0;
    peak = Math.max(peak, energy[at + 1] - recording.datum.potential + lost);
  }
  const [heat, impactLoss] = [recording.totals.heat, recording.totals.impactLoss].map(largestSize);
  known = {
    peak,
    heat,
    impactLoss,
    work: Math.max(...[work, inertialWork, turningGravity].map(largestSize)),
  };
  extremes.set(recording, known);
  return known;
}

/** A snapshot's ledger is the lab's, so in another frame only the recording has the work. */
function workDone({ present, time, referenceFrame }: Seen, recording?: Recording): number {
  if (referenceFrame.kind === "lab") return present.ledger.work;
  if (!recording || recording.reached < time) return NaN;
  const { work, inertialWork, turningGravity } = recording.totals;
  return valueAt(work, time) + valueAt(inertialWork, time) + valueAt(turningGravity, time);
}

/** Null while a prediction or a hidden mass withholds the energy. Noise withholds the ledger's parts. */
export function energyShares(lab: Seen): EnergyShares | null {
  const { scene, setup, present, recorded, referenceFrame, noise } = lab;
  if (lab.concealed || hasMystery(lab) || movableCount(setup) === 0) return null;
  const current = recorded && sameFrame(recorded.recording.frame.reference, referenceFrame);
  const recording = current && recorded.scene === scene ? recorded.recording : undefined;
  const { totals, ledger } = present;

  const weighed = totals.mass * Math.hypot(...setup.gravity) * (recording?.size ?? 1);
  const rounding = ROUNDING * Math.max(weighed, Math.abs(totals.potential), ledger.stored || 0);
  const clean = (joules: number) => (Math.abs(joules) <= rounding ? 0 : joules);

  const moving = kineticParts(lab).map((part) => ({ ...part, joules: clean(part.joules) }));
  const parts = [...moving];
  const add = (name: string, color: string, joules: number) =>
    Number.isNaN(joules) || parts.push({ name, color, joules: clean(joules) });
  if (recording?.complete ? changesHeight({ scene, recording }) : setup.gravity.some(Boolean)) {
    add("Gravity", POTENTIAL_COLOR, totals.potential - zeroPotential(lab, recording));
  }
  // A force formula's pull is work, as on the charts, even where it obeys Hooke's law.
  if (setup.joints.some(({ kind }) => kind === "spring"))
    add("Springs", STORED_COLOR, ledger.stored);
  if (setup.bumper) add("Bumpers", STORED_COLOR, ledger.stored);
  const lasting =
    hasFriction(setup) ||
    setup.tableFriction > 0 ||
    setup.joints.some(({ damping }) => damping > 0);
  const losses = recording?.complete && !noise ? extremesOf(recording) : null;
  const made = (loss: "heat" | "impactLoss") =>
    !losses || clean(losses[loss]) > UNSEEN * losses.peak;
  if (lasting && made("heat")) add("Heat", HEAT_COLOR, ledger.heat);
  if (isLossy(setup) && (!hasApparatus(setup) || made("impactLoss"))) {
    add("Lost", LOST_COLOR, ledger.dissipated - ledger.heat);
  }

  const sum = parts.reduce((total, { joules }) => total + Math.max(0, joules), 0);
  const most = recording && extremesOf(recording);
  const [peak, work] = [most?.peak ?? 0, most?.work ?? 0].map(clean);
  const added = clean(workDone(lab, recording));
  const worked = work > UNSEEN * peak || rigsOf(setup).length > 0;
  const whole = Math.max(sum, Math.min(peak, MOST_ROOM * Math.max(sum, sum - (added || 0))));
  return {
    parts,
    movers: moving.length,
    kinetic: moving.length > 1 && parts.length > moving.length ? clean(totals.kinetic) : null,
    added: worked && !noise && !Number.isNaN(added) ? added : null,
    whole,
    scale: Math.max(whole, Math.min(1, Math.max(peak, clean(inLab(present).totals.kinetic)))) || 1,
  };
}

/** Three figures for a large number, and for a small one the decimals that suit the whole bar. */
export function joulesText(joules: number, scale: number): string {
  const size = Math.abs(joules);
  const decimals = size >= 99.95 ? 0 : size >= 9.995 ? 1 : undefined;
  return formatReading(joules, Math.min(scale, 1), decimals);
}

/** The digits of the parts and of their kinetic sum, which add up to the totals as those are written. */
export function writeShares({ parts, movers, scale }: EnergyShares, playing: boolean) {
  const values = parts.map(({ joules }) => joules);
  const sumOf = (some: number[]) => some.reduce((sum, joules) => sum + joules, 0);
  const numbers = [...values, sumOf(values.slice(0, movers)), sumOf(values)].map((value) => ({
    value,
    digits: joulesText(value, scale),
  }));
  const [places, kinetic, whole] = [[...parts.keys()], parts.length, parts.length + 1];
  const moving = places.slice(0, movers);
  const sums = [
    { total: whole, parts: [movers > 1 ? kinetic : 0, ...places.slice(movers)] },
    { total: kinetic, parts: moving },
  ];
  const digits = addingUp(numbers, sums, playing);
  return { parts: digits.slice(0, parts.length), kinetic: digits[kinetic] };
}
