// How joints take part in the rounds of an impact.
import type { Constraint } from "../collision/constraint.ts";
import { type JointRow, mostStrained } from "../collision/joint-row.ts";
import type { Body } from "../model/body.ts";
import type { Ledger } from "../model/ledger.ts";
import { COLLAPSED_SPEED, TORN_SPEED } from "../model/tolerances.ts";

/** How fast a row is being broken: a rigid one either way, and any other only by closing. */
function breakingSpeed(row: Constraint): number {
  return row.least < 0 ? Math.abs(row.rate()) : -row.rate();
}

/** The rate that earlier solves may have left in a row, at its bodies' speeds. */
function solverError(joints: readonly JointRow[]): number {
  let speed = 0;
  for (const { a } of joints) {
    speed = Math.max(speed, Math.abs(a.vx) + Math.abs(a.vy) + Math.abs(a.spin) * a.size);
  }
  return COLLAPSED_SPEED * speed;
}

/**
 * Sorts closed rows, and readies each to be solved for φ̇⁺ = 0. Those `jerked` are having an impact
 * of their own. Those `holding` are at rest, so they do no work and pass an elastic impact on whole.
 * A string that is going slack is neither.
 */
export function sortJoints(joints: readonly JointRow[], stillSpeed: number) {
  const [jerked, holding]: JointRow[][] = [[], []];
  const slowest = Math.max(stillSpeed, solverError(joints));
  for (const row of joints) {
    row.rateBefore = row.rate();
    row.shortfall = -row.rateBefore;
    row.impulse = 0;
    const speed = breakingSpeed(row);
    if (speed > slowest) jerked.push(row);
    else if (speed >= -slowest) holding.push(row);
  }
  return { jerked, holding };
}

export function bookJoints(rows: readonly JointRow[], ledger: Ledger): void {
  for (const row of rows) row.book(ledger, row.impulse, (row.rateBefore + row.rate()) / 2);
}

function isDriven({ inverseMass, vx, vy, spin }: Body): boolean {
  return inverseMass === 0 && (vx !== 0 || vy !== 0 || spin !== 0);
}

/** Stops the run if rows that were solved together, with some joints among them, still break. */
export function checkJoints(
  rows: readonly Constraint[],
  { joints = [], restingSpeed }: { joints?: readonly JointRow[]; restingSpeed: number },
  fastest: number,
): void {
  // Unless something is driven, rest is a solution, and what a solve leaves is for the next round.
  if (joints.length === 0 || !rows.some(({ a, b }) => isDriven(a) || isDriven(b))) return;
  const allowed = TORN_SPEED * fastest + restingSpeed + 2 * solverError(joints);
  if (rows.some((row) => !(breakingSpeed(row) <= allowed)))
    throw mostStrained(joints, ({ impulse }) => impulse).failure();
}
