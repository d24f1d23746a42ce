// The crowd takes the impacts that would fall in a step at its start, in rounds as at any instant.
import { createNumbers } from "../../math/numbers.ts";
import { orderImpact, type Impact, type ImpactListener } from "../../model/impact.ts";
import type { Ledger } from "../../model/ledger.ts";
import { COLLAPSED_SPEED, CROWDED_ROUNDS } from "../../model/tolerances.ts";
import { NONE, type Flights } from "../ballistic/flights.ts";
import { shareLost } from "../stepped/crowding.ts";
import { GAP, IMPULSE, INERTIA, LEAST, NX, NY, ROW, SURFACE, type Contacts } from "./contacts.ts";
import type { Fixtures } from "./fixtures.ts";
import { FIELDS, RADIUS, X, Y } from "./grains.ts";
import type { History } from "./history.ts";
import type { GrainSolver } from "./solver.ts";
import type { Survey } from "./survey.ts";
import type { Workspace } from "./workspace.ts";

export class GrainImpacts {
  private readonly flights: Flights;
  private readonly contacts: Contacts;
  private readonly fixtures: Fixtures;
  private readonly survey: Survey;
  private readonly history: History;
  private readonly solver: GrainSolver;
  /** Each ball's contacts, as a list of their sides: contact c has the sides 2c and 2c + 1. */
  private readonly firstSide: Int32Array;
  private nextSide = new Int32Array(0);
  /** The balls of the round in hand, and by slot whether a ball is one whose contacts are yet to be looked at. */
  private readonly moved: Int32Array;
  private readonly isMoved: Uint8Array;
  /** The contacts that have had an impulse, and by contact all that it has had. */
  private readonly struck: number[] = [];
  private given = createNumbers(0);
  /** The fastest approach in the round. */
  private fastest = NaN;

  constructor(space: Workspace) {
    this.flights = space.flights;
    this.contacts = space.contacts;
    this.fixtures = space.fixtures;
    this.survey = space.survey;
    this.history = space.history;
    this.solver = space.solver;
    this.firstSide = new Int32Array(space.flights.ballCount + 1);
    this.moved = new Int32Array(space.flights.ballCount + 1);
    this.isMoved = new Uint8Array(space.flights.ballCount + 1);
  }

  /** Returns how many impacts there were. */
  resolve(ledger: Ledger, onImpact: ImpactListener | null): number {
    const { contacts, solver } = this;
    const { restingSpeed } = this.survey;
    solver.clear();
    this.struck.length = this.fastest = 0;
    for (let c = 0; c < contacts.count; c++) {
      if (contacts.rate(c) < -restingSpeed) this.consider(c);
    }
    if (solver.count === 0) return 0;

    this.link();
    // A single pulse is cheap to follow, and must be let run the length of a row.
    for (let round = 0, rows = 0; round < CROWDED_ROUNDS || rows <= contacts.count; round++) {
      const ballCount = this.listMoved();
      rows += solver.count;
      solver.aiming = 0;
      solver.wanted = restingSpeed / 8;
      solver.passable = Math.max(restingSpeed, this.fastest / 20);
      solver.solve(this.moved, ballCount, ledger);
      this.sumImpulses();
      this.chooseNext(ballCount);
      if (solver.count === 0) break;
    }
    return this.list(ledger, onImpact);
  }

  /** Chooses a contact that approaches fast enough to bounce, if it would close in the step. */
  private consider(c: number): void {
    const { contacts, solver } = this;
    const { rows } = contacts;
    const { acceleration, step } = this.survey;
    const rate = contacts.rate(c);
    if (rows[ROW * c + GAP] + (rate - acceleration * step) * step > 0) return;
    // A ball that slides round a hollow comes to each step on a chord, which is no approach.
    if (c >= contacts.pairs && rate >= this.fixtures.bend(contacts, c) * step) return;
    rows[ROW * c + LEAST] = rows[ROW * c + SURFACE] - this.restitutionOf(c) * rate;
    rows[ROW * c + IMPULSE] = 0;
    solver.chosen[solver.count++] = c;
    if (-rate > this.fastest) this.fastest = -rate;
  }

  private link(): void {
    const { ends, count, grains } = this.contacts;
    if (this.given.length < count) {
      this.given = createNumbers(this.solver.chosen.length);
      this.nextSide = new Int32Array(2 * this.given.length);
    }
    const { firstSide, nextSide } = this;
    for (let k = 0; k < grains.count; k++) firstSide[grains.members[k]] = NONE;
    for (let side = 0; side < 2 * count; side++) {
      nextSide[side] = firstSide[ends[side]];
      firstSide[ends[side]] = side;
    }
  }

  /** Returns how many there are. */
  private listMoved(): number {
    const { moved, isMoved } = this;
    const { ends, grains } = this.contacts;
    const { chosen, count } = this.solver;
    let listed = 0;
    isMoved[grains.ground] = 1;
    for (let k = 0; k < 2 * count; k++) {
      const ball = ends[2 * chosen[k >> 1] + (k & 1)];
      moved[listed] = ball;
      listed += 1 - isMoved[ball];
      isMoved[ball] = 1;
    }
    isMoved[grains.ground] = 0;
    return listed;
  }

  private sumImpulses(): void {
    const { given, struck } = this;
    const { chosen, count } = this.solver;
    const { rows } = this.contacts;
    for (let k = 0; k < count; k++) {
      const c = chosen[k];
      const impulse = rows[ROW * c + IMPULSE];
      if (given[c] === 0 && impulse > 0) struck.push(c);
      given[c] += impulse;
    }
  }

  /** Looks once at each contact of the balls that the last round moved. */
  private chooseNext(ballCount: number): void {
    const { contacts, moved, isMoved, firstSide, nextSide } = this;
    const { restingSpeed } = this.survey;
    const { ends } = contacts;
    this.solver.count = this.fastest = 0;
    for (let k = 0; k < ballCount; k++) {
      isMoved[moved[k]] = 0;
      for (let side = firstSide[moved[k]]; side !== NONE; side = nextSide[side]) {
        const c = side >> 1;
        if (contacts.rate(c) < -restingSpeed && isMoved[ends[side ^ 1]] === 0) this.consider(c);
      }
    }
  }

  /** Lists one impact for each contact, with all that the rounds gave it. */
  private list(ledger: Ledger, onImpact: ImpactListener | null): number {
    const { ends, rows } = this.contacts;
    const { restingSpeed } = this.survey;
    let count = 0;
    for (const c of this.struck) {
      const impulse = this.given[c];
      const rise = impulse / rows[ROW * c + INERTIA];
      this.given[c] = 0;
      if (rise <= COLLAPSED_SPEED * restingSpeed) continue;
      const lost = shareLost(this.restitutionOf(c), rise, restingSpeed);
      this.history.addLoss(ends[2 * c], ends[2 * c + 1], lost);
      count++;
      onImpact?.(this.impactOf(c, impulse));
    }
    ledger.impactCount += count;
    return count;
  }

  private impactOf(c: number, impulse: number): Impact {
    const { rows, ends, grains } = this.contacts;
    const [nx, ny] = [rows[ROW * c + NX], rows[ROW * c + NY]];
    const at = FIELDS * ends[2 * c];
    const x = grains.place[at + X] - grains.motion[at + RADIUS] * nx;
    const y = grains.place[at + Y] - grains.motion[at + RADIUS] * ny;
    const t = this.flights.now;
    const a = this.fixtures.idOf(ends[2 * c]);
    const b = this.fixtures.idOf(this.contacts.secondSide(c));
    return orderImpact({ t, a, b, impulse, nx, ny, x, y });
  }

  private restitutionOf(c: number): number {
    const { setup } = this.flights;
    const { contacts, fixtures } = this;
    const first = fixtures.ownRestitution[contacts.ends[2 * c]];
    const least = Math.min(first, fixtures.ownRestitution[contacts.secondSide(c)]);
    return least === Infinity ? setup.restitution : least;
  }
}
