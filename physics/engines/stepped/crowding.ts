// Which bodies are in a crowd. A crowd takes its impacts at the start of the step in which they fall,
// and lets slow ones rest. That would change what a gas loses, so it is only for bodies that are
// losing their motion within a few steps anyway, and only when locating each impact costs too much.
import { Groups } from "../../math/groups.ts";
import { createNumbers, NO_NUMBERS } from "../../math/numbers.ts";
import type { BodySet } from "../../model/body-set.ts";
import type { Body } from "../../model/body.ts";
import { isLossy } from "../../model/setup.ts";
import { BLOCK_CONTACT_SHARE, COLLAPSE_LOSSES, HEAP_CONTACTS } from "../../model/tolerances.ts";
import type { Snapshot } from "./snapshot.ts";

/** In moves of one body: what cutting the step at each impact may cost, for each whole step's time. */
const LOSSY_BUDGET = 2_000;
const ELASTIC_BUDGET = 250_000;
/** In the same unit: how far over budget a short burst may go, and still be followed exactly. */
const BURST_ALLOWANCE = 500_000;
/** In the same unit: one unit of the solver's effort. */
const MOVES_AN_EFFORT = 25;
/** A crowd's errors would show in an apparatus of so few moving bodies, so its effort counts for less. */
const APPARATUS_BODIES = 10;
const APPARATUS_MOVES_AN_EFFORT = 4;
/** Most of a larger lossy island's balls would cost far less in the calendar, so it is allowed less. */
const FEW_BODIES = 24;
const LARGE_BUDGET = 100;
const LARGE_ALLOWANCE = 1_000;

/** A few grains that collapse among many others are the start of a large island. */
function isLarge({ bodies, setup }: BodySet, { history }: Snapshot): boolean {
  return Math.max(bodies.length, history.company) > FEW_BODIES && isLossy(setup);
}

function movesAnEffort({ bodies }: BodySet): number {
  const moving = bodies.filter(({ inverseMass }) => inverseMass > 0).length;
  return moving <= APPARATUS_BODIES ? APPARATUS_MOVES_AN_EFFORT : MOVES_AN_EFFORT;
}

/** By how much the run is over its budget, after so many impacts in this share of a whole step. */
export function excessCostAfter(
  bodySet: BodySet,
  snapshot: Snapshot,
  { impacts, solving, share }: { impacts: number; solving: number; share: number },
): number {
  const loaded = snapshot.loadedKeys.length;
  const lossyBudget = isLarge(bodySet, snapshot) ? LARGE_BUDGET : LOSSY_BUDGET;
  const budget = isLossy(bodySet.setup) ? lossyBudget : loaded > 0 ? ELASTIC_BUDGET : Infinity;
  // Among blocks, or with friction, solving an impact costs far more than moving the bodies to it.
  const costly = bodySet.setup.blocks.length > 0 || snapshot.rubbing.size > 0;
  const solved = impacts > 0 && costly ? movesAnEffort(bodySet) * solving : 0;
  const cost = impacts * (bodySet.bodies.length + 10 * loaded) + solved;
  const excessCost = budget < Infinity ? snapshot.history.excessCost + cost - budget * share : 0;
  return Math.max(0, Math.min(2 * BURST_ALLOWANCE, excessCost));
}

function mayHoldHeap({ setup }: BodySet, { loadedKeys }: Snapshot): boolean {
  return loadedKeys.length > HEAP_CONTACTS && isLossy(setup);
}

/** False if no body can be in a crowd, which is known before any contact is measured. */
export function mayHoldCrowd(bodySet: BodySet, snapshot: Snapshot): boolean {
  return mayHoldHeap(bodySet, snapshot) || snapshot.losses.some((lost) => lost > COLLAPSE_LOSSES);
}

/** By body: 1 if it is among those that more than a heap's count of loaded contacts join. */
function findHeaps(bodySet: BodySet, { loadedKeys }: Snapshot): number[] {
  const { bodies, shapeCount, setup } = bodySet;
  const carriers = bodySet.movableCarriers();
  const firstBlock = bodySet.firstShapeOf(setup.masses.length + setup.dice.length);
  const groups = new Groups(bodies.length);
  const counts = createNumbers(bodies.length);
  for (let k = 0; k < loadedKeys.length; k++) {
    const first = (loadedKeys[k] / shapeCount) | 0;
    const second = (loadedKeys[k] - first * shapeCount) | 0;
    if (carriers[first] < 0 || carriers[second] < 0) continue;
    counts[carriers[first]] += Math.max(first, second) < firstBlock ? 1 : BLOCK_CONTACT_SHARE;
    groups.join(carriers[first], carriers[second]);
  }
  const totals = createNumbers(bodies.length);
  for (let k = 0; k < bodies.length; k++) totals[groups.of(k)] += counts[k];
  for (let k = 0; k < bodies.length; k++) counts[k] = Number(totals[groups.of(k)] > HEAP_CONTACTS);
  return counts;
}

/** Sets each body's `collapsing` and `jammed`, and returns those that are jammed. */
export function markJammed(bodySet: BodySet, snapshot: Snapshot): Body[] {
  const { bodies, box } = bodySet;
  const { losses } = snapshot;
  const inHeap = mayHoldHeap(bodySet, snapshot) ? findHeaps(bodySet, snapshot) : null;
  const collapses = (k: number) =>
    inHeap?.[k] === 1 || (k < losses.length && losses[k] > COLLAPSE_LOSSES);
  // A free box meets every ball of a gas.
  const canCollapse = (body: Body) => body.inverseMass > 0 && body !== box;
  const crowded = bodies.some((body, k) => collapses(k) && canCollapse(body));
  const jammed: Body[] = [];
  for (let k = 0; k < bodies.length; k++) {
    const body = bodies[k];
    body.collapsing = collapses(k) && canCollapse(body);
    // The other balls of a crowd's island are those that are about to fall into it.
    body.jammed = body.collapsing || (crowded && isLoose(body));
    if (body.jammed) jammed.push(body);
  }
  return jammed;
}

function isLoose({ inverseMass, turningRadius, forces }: Body): boolean {
  return inverseMass > 0 && turningRadius === 0 && forces.length === 0;
}

/** An impact, with the rise in φ̇ that its own impulse gave. */
export interface Bounce {
  a: Body;
  b: Body;
  restitution: number;
  rise: number;
}

/** An impact's share 1 − e². A bounce slower than `slow` would last under a few steps, and counts whole. */
export function shareLost(e: number, rise: number, slow: number): number {
  return rise < (1 + e) * slow ? 1 : 1 - e * e;
}

/** Each body's losses after a step: the shares that its impacts lost, fading by the factor `fade`. */
export function lossesAfter(
  bodySet: BodySet,
  snapshot: Snapshot,
  impulses: Bounce[],
  slow: number,
  fade: number,
) {
  const allowance = isLarge(bodySet, snapshot) ? LARGE_ALLOWANCE : BURST_ALLOWANCE;
  if (snapshot.history.excessCost <= allowance) return NO_NUMBERS;
  const losses = createNumbers(bodySet.bodies.length);
  for (let k = 0; k < snapshot.losses.length; k++) losses[k] = snapshot.losses[k] / fade;
  for (const { a, b, restitution, rise } of impulses) {
    const lost = shareLost(restitution, rise, slow);
    losses[a.index] += lost;
    losses[b.index] += lost;
  }
  return losses;
}
