// How joints take part in the rounds of an impact.
import type { Constraint } from "../collision/constraint.ts";
import { type JointRow, mostStrained } from "../collision/joint-row.ts";
import type { Ledger } from "../model/ledger.ts";
import { COLLAPSED_SPEED, TORN_SPEED } from "../model/tolerances.ts";

/** How fast a row is being broken: a rigid one either way, and any other only by closing. */
function breakingSpeed(row: Constraint): number {
  return row.least < 0 ? Math.abs(row.rate()) : -row.rate();
}

/**
 * Sorts closed rows, and readies each to be solved for φ̇⁺ = 0. Those `jerked` are having an impact
 * of their own. Those `holding` are at rest, so they do no work and pass an elastic impact on whole.
 * A string that is going slack is neither.
 */
export function sortJoints(joints: readonly JointRow[], slowest: number) {
  const [jerked, holding]: JointRow[][] = [[], []];
  for (const { a } of joints) {
    const speed = Math.abs(a.vx) + Math.abs(a.vy) + Math.abs(a.spin) * a.size;
    slowest = Math.max(slowest, COLLAPSED_SPEED * speed);
  }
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

/** Stops the run if rows that were solved together, with some joints among them, still break. */
export function checkJoints(
  rows: readonly Constraint[],
  joints: readonly JointRow[],
  fastest: number,
) {
  if (joints.length === 0 || rows.every((row) => breakingSpeed(row) <= TORN_SPEED * fastest))
    return;
  throw mostStrained(joints, ({ impulse }) => impulse).failure();
}
