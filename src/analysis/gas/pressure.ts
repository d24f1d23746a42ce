import { type Setup, hasApparatus } from "../../../physics/index.ts";
import type { Recording } from "../../run/recording.ts";
import { meanOver, valueAt } from "../../run/trace.ts";
import { bodiesAfterBalls, BOX, motionOf, movableBalls } from "../../scene/kinds/index.ts";

/** Pressures are in N/m: in two dimensions, force on a length of wall. */
export interface Pressure {
  /** The seconds that it is averaged over. */
  span: number;
  /** The mean over that span, in J. The predictions are for this temperature. */
  kT: number;
  measured: number;
  /** One standard deviation, from counting the wall impacts as independent. */
  uncertainty: number;
  /** Null where the gas laws do not apply. */
  predicted: { ideal: number; hardDisc: number } | null;
}

/** What holds of a scene's gas whatever the time. */
export interface GasConditions {
  /** The share of the box's area that the balls cover; null where there is no one pressure. */
  packing: number | null;
  lawsApply: boolean;
  /** What a class should know before it compares the numbers. */
  caveat: string;
}

/** Hard discs begin to freeze here, and the formula is for the fluid. */
export const FREEZING = 0.69;
/** With fewer balls, the strip along the walls that no centre can enter shows in the pressure. */
const FEW_BALLS = 5000;
/** The share of the run that pressure is averaged over. */
const WINDOW = 1 / 4;

/** PA/NkT for hard discs at packing φ (Henderson's formula). */
export function hardDiscFactor(packing: number): number {
  return (1 + packing ** 2 / 8) / (1 - packing) ** 2;
}

/** The impacts that a total impulse stands for: a thermal ball gives a wall √(2π m kT) on average. */
export function countHits(impulse: number, mass: number, kT: number): number {
  return impulse / Math.sqrt(2 * Math.PI * mass * kT);
}

/** The mean square of an impact's impulse is 4/π times its mean squared. */
export function pressureError(pressure: number, hits: number): number {
  return hits > 0 ? pressure * Math.sqrt(4 / Math.PI / hits) : 0;
}

export function whyLawsFail(setup: Setup, track: boolean, packing: number): string | null {
  const { vx, vy, spin } = motionOf(setup.start, BOX);
  if (track) return "On a track the balls move in one dimension, and these laws are for two.";
  if (setup.gravity.some((part) => part !== 0)) {
    return "Under gravity the pressure falls with height; this is the mean of all four walls.";
  }
  if (setup.box?.mass !== Infinity || vx !== 0 || vy !== 0 || spin !== 0) {
    return "The gas laws are for a box at rest, and this one can move.";
  }
  if (hasApparatus(setup)) return "The gas laws are for smooth, plain balls alone in a box.";
  if (bodiesAfterBalls(setup).length > 0)
    return "The gas laws are for balls alone, and dice hit the walls too.";
  if (setup.ballForces.size > 0) return "The gas laws are for balls that no force acts on.";
  if (setup.stick || setup.start.stuck.length > 0) return "The gas laws are for unjoined balls.";
  if (packing > FREEZING) return "Packed this tightly the discs are a solid, not a gas.";
  return null;
}

export function gasConditions(setup: Setup, track: boolean): GasConditions {
  const { box, radii } = setup;
  if (!box) {
    return { packing: null, lawsApply: false, caveat: "Without walls there is no pressure." };
  }
  if (setup.blocks.length + setup.ramps.length > 0) {
    const caveat = "A block or a ramp may keep the gas from a wall, so no pressure is given.";
    return { packing: null, lawsApply: false, caveat };
  }
  const covered = radii.reduce((sum, radius) => sum + Math.PI * radius * radius, 0);
  const packing = covered / (box.size[0] * box.size[1]);
  const failure = whyLawsFail(setup, track, packing);
  if (failure) return { packing, lawsApply: false, caveat: failure };

  const caveats: string[] = [];
  if (setup.restitution < 1 || box.restitution < 1) {
    caveats.push("Both laws assume elastic impacts; this gas is cooling.");
  } else if (radii.length < FEW_BALLS) {
    caveats.push("In a small gas the walls add to the pressure: 2–5% at 500 balls.");
  }
  if (radii.some((radius) => radius !== radii[0])) {
    caveats.push("The hard-disc law is for discs of one size.");
  }
  return { packing, lawsApply: true, caveat: caveats.join(" ") };
}

/** In two dimensions NkT is the kinetic energy, so the ideal pressure is that over the area. */
export function predictPressure(
  { box }: Setup,
  { packing, lawsApply }: GasConditions,
  kinetic: number,
): Pressure["predicted"] {
  if (!box || packing === null || !lawsApply) return null;
  const ideal = kinetic / (box.size[0] * box.size[1]);
  return { ideal, hardDisc: ideal * hardDiscFactor(packing) };
}

/** Wall impulse ÷ (time × inside perimeter) over a span that ends at `time`, beside the laws. */
export function measurePressure(
  setup: Setup,
  conditions: GasConditions,
  { totals, duration, reached, mass }: Recording,
  time: number,
  span = WINDOW * duration,
): Pressure | null {
  const to = Math.min(time, reached);
  const from = Math.max(0, to - span);
  const count = movableBalls(setup);
  if (!setup.box || conditions.packing === null || to <= from || count === 0) return null;
  const [width, height] = setup.box.size;
  const impulse = valueAt(totals.wallImpulse, to) - valueAt(totals.wallImpulse, from);
  const measured = impulse / ((to - from) * 2 * (width + height));

  // Averaged over the same span as the impulse, in case the gas is cooling.
  const kinetic = meanOver(totals.labKinetic, from, to);
  const hits = countHits(impulse, mass / count, kinetic / count);
  return {
    span: to - from,
    kT: kinetic / count,
    measured,
    uncertainty: pressureError(measured, hits),
    predicted: predictPressure(setup, conditions, kinetic),
  };
}
