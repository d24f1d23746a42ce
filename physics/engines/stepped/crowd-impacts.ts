// A crowd takes the impacts that would fall in a step at its start, in rounds as at any instant.
import type { Contact } from "../../collision/contact.ts";
import { norm } from "../../math/functions.ts";
import { setAll } from "../../math/numbers.ts";
import type { Impact, ImpactListener } from "../../model/impact.ts";
import { checkPlace, COLLAPSED_SPEED, CROWDED_ROUNDS } from "../../model/tolerances.ts";
import type { ContactSolver } from "../../solver/contact-solver.ts";
import { clayTouches, impactImpulse, type Instant } from "../../solver/impact-law.ts";
import { stick, type Joining } from "../../solver/sticking.ts";
import type { CrowdRows } from "./crowd-rows.ts";
import type { Bounce } from "./crowding.ts";
import type { MeasuredIsland } from "./islands.ts";
import type { Snapshot } from "./snapshot.ts";

/** What one row was given in all the rounds. */
interface RowImpulse {
  row: number;
  impulse: number;
  friction: number;
}

/** `step` is the time within which a contact counts as closing. The rows must hold the pairs of balls. */
export function resolveCrowd(
  rows: CrowdRows,
  crowd: MeasuredIsland,
  step: number,
  solver: ContactSolver,
  { ledger, clock }: Snapshot,
  onImpact: ImpactListener | null,
): { bounces: Bounce[]; joining: Joining[] } {
  const { restingSpeed, stillSpeed, contacts } = crowd;
  const joints = crowd.joints.filter((row) => row.isClosed());
  const instant = { solver, ledger, restingSpeed, stillSpeed, joints };
  rows.takeOthers(crowd, joints);
  const { impulses, joining } = takeRounds(rows, crowd, step, instant);
  const bounces = impulses.map((listed) => {
    const { row, impulse } = listed;
    const [a, b] = [rows.bodyA(row), rows.bodyB(row)];
    checkPlace(crowd.size, norm(a.x, a.y), crowd.speed, clock);
    // A slider that stops a spin gives only a couple, which an impact has no place for.
    const contact = rows.contactOf(row);
    if (!contact || contact.nx !== 0 || contact.ny !== 0) {
      ledger.impactCount++;
      onImpact?.(impactOf(rows, listed, clock));
    }
    const { restitution } = rows.materialOf(row);
    return { a, b, restitution, rise: impulse * rows.mobility(row) };
  });
  return { bounces, joining: joining.length > 0 ? stick(joining, contacts, instant) : [] };
}

/** The rounds break off for sticky contacts. */
function takeRounds(
  rows: CrowdRows,
  island: MeasuredIsland,
  step: number,
  instant: Instant,
): { impulses: RowImpulse[]; joining: Contact[] } {
  const { restingSpeed } = island;
  const impulses: RowImpulse[] = [];
  const rubs = rows.count > rows.frictionless;
  const sticky = island.contacts.filter((one) => one.sticky);
  let joining = sticky.filter((one) => clayTouches(one, restingSpeed));
  // By row: its place in `impulses`.
  const listed = setAll(rows.byRow, -1, rows.count);
  // At a body's first freedom: the round that must look at it again, since the one before moved it.
  const due = setAll(rows.byFreedom, 0);

  // A single pulse is cheap to follow, and must be let run the length of a row.
  for (let round = 0, given = 0; round < CROWDED_ROUNDS || given <= rows.frictionless; round++) {
    if (joining.length > 0) break;
    const fastest = chooseApproaching(rows, island, step, due, round);
    if (fastest === 0) break;
    // Friction chooses rows of its own.
    const chosen = rubs
      ? rows.chosen.slice(0, rows.chosenCount)
      : rows.chosen.subarray(0, rows.chosenCount);
    if (sticky.length > 0) {
      joining = [...chosen].flatMap((c) => rows.contactOf(c) ?? []).filter((one) => one.sticky);
      if (joining.length > 0) break;
    }
    given += chosen.length;
    solveAndBook(rows, restingSpeed / 8, Math.max(restingSpeed, fastest / 20), instant);
    if (rubs) rub(rows, chosen, restingSpeed / 8, instant);
    for (let k = 0; k < chosen.length; k++) {
      const row = chosen[k];
      due[rows.a[row]] = due[rows.b[row]] = round + 1;
      const impulse = rows.impulse[row];
      const speed = Math.abs(rows.rateBefore[row]);
      if (
        speed <= restingSpeed ||
        Math.abs(impulse) * rows.mobility(row) <= COLLAPSED_SPEED * speed
      )
        continue;
      if (listed[row] < 0) listed[row] = impulses.push({ row, impulse: 0, friction: 0 }) - 1;
      impulses[listed[row]].impulse += impulse;
      if (rows.slip[row] >= 0) impulses[listed[row]].friction += rows.impulse[rows.slip[row]];
    }
  }
  if (impulses.length > 0) rows.writeVelocities();
  return { impulses, joining };
}

function impactOf(rows: CrowdRows, { row, impulse, friction }: RowImpulse, t: number) {
  const contact = rows.contactOf(row);
  if (contact) return contact.impact(t, impulse, friction);
  const { a, b, nx, ny, x, y } = rows.describe(row);
  const impact: Impact = { t, a, b: b!, impulse, nx, ny, x, y };
  if (rows.materialOf(row).friction > 0) impact.friction = friction;
  return impact;
}

/** Readies the rows of a round, with the joints that are not going slack. Returns the fastest approach. */
function chooseApproaching(
  rows: CrowdRows,
  island: MeasuredIsland,
  step: number,
  due: number[],
  round: number,
): number {
  const { restingSpeed, acceleration } = island;
  const { a, b, gap, contacts } = rows;
  let fastest = 0;
  rows.chosenCount = 0;
  for (let c = 0; c < contacts; c++) {
    if (due[a[c]] < round && due[b[c]] < round) continue;
    const rate = rows.rate(c);
    if (rate >= -restingSpeed || gap[c] + (rate - acceleration * step) * step > 0) continue;
    if (c >= rows.pairs && rate >= -rows.contactOf(c)!.seamSpeed) continue;
    ask(rows, c, rate, impactImpulse(rate, 1, rows.materialOf(c).restitution));
    fastest = Math.max(fastest, -rate);
  }
  for (let c = rows.contacts; c < rows.frictionless; c++) {
    const rate = rows.rate(c);
    const breaking = rows.least[c] < 0 ? Math.abs(rate) : -rate;
    if (breaking >= -restingSpeed) ask(rows, c, rate, -rate);
    if (breaking > restingSpeed) fastest = Math.max(fastest, breaking);
  }
  return fastest;
}

function ask(rows: CrowdRows, c: number, rate: number, shortfall: number): void {
  rows.rateBefore[c] = rate;
  rows.shortfall[c] = shortfall;
  rows.impulse[c] = 0;
  rows.choose(c);
}

function solveAndBook(rows: CrowdRows, tolerance: number, passable: number, instant: Instant) {
  instant.solver.solveChosen(rows, tolerance, passable);
  for (let k = 0; k < rows.chosenCount; k++) {
    const c = rows.chosen[k];
    rows.book(c, instant.ledger, rows.impulse[c], (rows.rateBefore[c] + rows.rate(c)) / 2);
  }
}

/**
 * A crowd has too many slips to follow, so its friction comes after the normal impulses that its
 * contacts have just had. With one grip for all, that can only take energy out.
 */
function rub(rows: CrowdRows, struck: Int32Array, tolerance: number, instant: Instant): void {
  const rough = struck.filter((c) => rows.slip[c] >= 0);
  const grip = rough.reduce((least, c) => Math.min(least, rows.materialOf(c).grip), 1);
  rows.chosenCount = 0;
  for (const c of rough) {
    const slip = rows.slip[c];
    const rate = rows.rate(slip);
    ask(rows, slip, rate, -(1 + grip) * rate);
    rows.normal[slip] = -1;
    rows.most[slip] = rows.materialOf(c).friction * rows.impulse[c];
    rows.least[slip] = -rows.most[slip];
  }
  solveAndBook(rows, tolerance, Infinity, instant);
  for (const c of rough) rows.normal[rows.slip[c]] = c;
}
