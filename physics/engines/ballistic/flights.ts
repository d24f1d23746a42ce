// All that the calendar knows of a ball is in two records of eight numbers: its flight,
// which its neighbours read too, and its plan, which only its own events touch. With 100,000 balls
// an event costs what its cache misses cost, and a record is the size of one cache line.
import { cos, sin, type Vector } from "../../math/functions.ts";
import { createNumbers } from "../../math/numbers.ts";
import type { Body } from "../../model/body.ts";
import { bodyRef, rosterOf, type BodyId } from "../../model/impact.ts";
import { roundingGap, type Scales } from "../../model/scales.ts";
import type { Setup } from "../../model/setup.ts";
import { partById } from "../../model/shapes.ts";
import { WIDEST_LISTED_GAP } from "../../model/tolerances.ts";
import {
  BALL_STRIDE,
  ballVx,
  ballVy,
  stateOf,
  TURN_STRIDE,
  type World,
} from "../../model/world.ts";

export const NONE = -1;

// The flight: the state at `SINCE`, the time of the ball's own last impact.
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const SINCE = 4;
/** The fields before this one are all that a keyframe needs. */
const FLIGHT_FIELDS = 5;
export const RADIUS = 5;
/** Counts the ball's impacts, so that a prediction made before the latest one is seen as stale. */
export const VERSION = 6;
/** 0 unless the slot is a free ball. Its flight is then only a line for the broad phase to follow. */
export const INVERSE_MASS = 7;

// The plan.
/** The time of the next event: the impact, or an earlier exit from the ball's region. */
export const DUE = 0;
// The next impact: when, with whom (a slot, or a wall's id), and that partner's version.
export const IMPACT_TIME = 1;
export const PARTNER = 2;
export const PARTNER_VERSION = 3;
// The ball's region: a pair of the neighbourhood's `edges` along x, and a pair along y.
export const COLUMN = 4;
export const ROW = 5;
/** 0 if no wall can be met from the region, and 1 if one might be. */
export const NEAR_WALL = 6;
/** The side that the ball will leave its region by, in the order of `WALLS`. */
export const EXIT_SIDE = 7;

/** Numbers before the first record. In Node 20 they bring it to the start of a cache line. */
const LEAD = 5;

/**
 * Where the ball's record starts. The mask tells V8 that adding a field cannot overflow. The hottest
 * helpers are constants, since V8 checks at every call that a `function` has not been replaced.
 */
export const recordOf = (ball: number): number => ((ball << 3) + LEAD) & 0x3fffffff;

function createRecords(ballCount: number): number[] {
  return createNumbers(recordOf(ballCount));
}

/** Below this many balls the records fit in cache in any order. */
const CACHE_BALLS = 4096;

/** × the radius of the circle around a part that is no ball: what is added for the broad phase. */
export const PADDING = 0.05;

/** Each ball that can turn has an angle, a spin, and the time at which it had that angle. */
const TURN_FIELDS = 3;

export interface SavedFlights {
  /** `FLIGHT_FIELDS` numbers a slot. */
  flights: Float64Array;
  ids: Int32Array;
  turns: Float64Array;
}

/** The balls come first, and then the other parts that are named. */
export function startFlights(world: World, others: BodyId[], time: number): SavedFlights {
  const order = slotOrder(world.balls);
  const ids = new Int32Array(order.length + others.length);
  ids.set(order);
  ids.set(others, order.length);
  const flights = new Float64Array(FLIGHT_FIELDS * ids.length).fill(time);
  const turns = new Float64Array((TURN_FIELDS * world.turns.length) / TURN_STRIDE).fill(time);
  order.forEach((id, slot) => {
    for (let k = 0; k < SINCE; k++)
      flights[FLIGHT_FIELDS * slot + k] = world.balls[BALL_STRIDE * id + k];
    for (let k = 0; k < TURN_STRIDE && turns.length > 0; k++)
      turns[TURN_FIELDS * slot + k] = world.turns[TURN_STRIDE * id + k];
  });
  return { flights, ids, turns };
}

/**
 * Every ball's free flight. Only an impact rewrites a flight, so neither looking at the run nor the
 * broad phase can change a bit of it. The engine knows a part by its slot; `ids` gives its id.
 */
export class Flights {
  readonly setup: Setup;
  readonly count: number;
  readonly ballCount: number;
  readonly records: number[];
  readonly plans: number[];
  readonly ids: Int32Array;
  /** The slots of the fixed balls that stay where they are. A peg is its record and nothing more. */
  readonly pegs: Int32Array;
  readonly scales: Scales;
  // V8 discards its code when a field first goes from a whole number to another, so none starts whole.
  readonly gx: number = NaN;
  readonly gy: number = NaN;
  readonly falling: boolean;
  /** The time of the event in hand. Hot methods read it here, since a passed number gets boxed. */
  now = NaN;
  /** Every broad phase lists the pairs that are this near. */
  readonly widestGap: number;
  private readonly turns: Float64Array;
  /** By id + 1, since the box's is −1. */
  private readonly slots: Int32Array;
  /** By slot: 1 for a peg. */
  private readonly pegged: Uint8Array;

  constructor(setup: Setup, scales: Scales, { flights, ids, turns }: SavedFlights, now: number) {
    const ballCount = setup.masses.length;
    this.slots = new Int32Array(ids.length + 1).fill(NONE);
    this.pegged = new Uint8Array(ids.length);
    const pegs: number[] = [];
    const records = createRecords(ids.length);
    ids.forEach((id, slot) => {
      const at = recordOf(slot);
      for (let k = 0; k < FLIGHT_FIELDS; k++) records[at + k] = flights[FLIGHT_FIELDS * slot + k];
      const isBall = slot < ballCount;
      records[at + RADIUS] = isBall ? setup.radii[id] : (1 + PADDING) * partById(setup, id).reach;
      records[at + INVERSE_MASS] = isBall ? 1 / setup.masses[id] : 0;
      this.slots[id + 1] = slot;
      const isFixedBall = isBall && setup.masses[id] === Infinity;
      if (isFixedBall && ballVx(setup.start, id) === 0 && ballVy(setup.start, id) === 0) {
        this.pegged[slot] = 1;
        pegs.push(slot);
      }
    });
    this.pegs = Int32Array.from(pegs);
    this.setup = setup;
    this.ballCount = ballCount;
    this.turns = turns.slice();
    this.count = ids.length;
    this.records = records;
    this.plans = createRecords(ids.length);
    this.ids = ids;
    this.scales = scales;
    this.widestGap = WIDEST_LISTED_GAP * scales.size;
    [this.gx, this.gy] = setup.gravity;
    this.falling = this.gx !== 0 || this.gy !== 0;
    this.now = now;
  }

  save(): SavedFlights {
    const { records, ids } = this;
    const flights = new Float64Array(FLIGHT_FIELDS * ids.length);
    for (let slot = 0; slot < ids.length; slot++) {
      const at = recordOf(slot);
      for (let k = 0; k < FLIGHT_FIELDS; k++) flights[FLIGHT_FIELDS * slot + k] = records[at + k];
    }
    return { flights, ids, turns: this.turns.slice() };
  }

  /** `NONE` for a box that stands still and square. */
  slotOf(id: BodyId): number {
    return this.slots[id + 1];
  }

  isFree(slot: number): boolean {
    return this.records[recordOf(slot) + INVERSE_MASS] > 0;
  }

  isPeg(slot: number): boolean {
    return this.pegged[slot] === 1;
  }

  /** Ends a ball's free flight. */
  hold(ball: number): void {
    this.records[recordOf(ball) + INVERSE_MASS] = 0;
  }

  /** Starts a free flight now, in the body's state. */
  launch(ball: number, body: Body): void {
    const { records, turns, now } = this;
    const at = recordOf(ball);
    records[at + X] = body.x;
    records[at + Y] = body.y;
    records[at + VX] = body.vx;
    records[at + VY] = body.vy;
    records[at + SINCE] = now;
    records[at + VERSION]++;
    records[at + INVERSE_MASS] = body.inverseMass;
    if (turns.length === 0) return;
    turns[TURN_FIELDS * ball] = body.angle;
    turns[TURN_FIELDS * ball + 1] = body.spin;
    turns[TURN_FIELDS * ball + 2] = now;
  }

  /** Gives the body a free ball's or a peg's position and velocity at time t. */
  place(ball: number, body: Body, t: number): void {
    const { records, gx, gy } = this;
    const at = recordOf(ball);
    const flown = this.isPeg(ball) ? 0 : t - records[at + SINCE];
    body.x = records[at + X] + (records[at + VX] + gx * flown * 0.5) * flown;
    body.y = records[at + Y] + (records[at + VY] + gy * flown * 0.5) * flown;
    body.vx = records[at + VX] + gx * flown;
    body.vy = records[at + VY] + gy * flown;
  }

  /** The same for its angle and spin. */
  turn(ball: number, body: Body, t: number): void {
    if (this.turns.length === 0) return;
    body.turnTo(this.angle(ball, t));
    body.spin = this.turns[TURN_FIELDS * ball + 1];
  }

  spins(ball: number): boolean {
    return this.turns.length > 0 && this.turns[TURN_FIELDS * ball + 1] !== 0;
  }

  private angle(ball: number, t: number): number {
    const { turns } = this;
    const at = TURN_FIELDS * ball;
    return turns[at] + turns[at + 1] * (t - turns[at + 2]);
  }

  radius(ball: number): number {
    return this.records[recordOf(ball) + RADIUS];
  }

  /** How far the slot reaches along x and along y, padded as its radius is. */
  halfSpans(slot: number): Vector {
    const radius = this.radius(slot);
    return this.rectangle(slot, PADDING) ?? [radius, radius];
  }

  /** The same for a block that cannot turn, padded by this share of its radius. */
  rectangle(slot: number, padding = PADDING / 4): Vector | null {
    const corners = slot < this.ballCount ? null : unturningCorners(this.setup, this.ids[slot]);
    if (!corners) return null;
    const radius = this.radius(slot);
    const along = (axis: number) => Math.max(...corners.map((corner) => Math.abs(corner[axis])));
    return [along(0) + padding * radius, along(1) + padding * radius];
  }

  /** The widest gap that counts as closed at this ball, however far it has flown. */
  closedGap(ball: number): number {
    const { records } = this;
    const at = recordOf(ball);
    const radius = records[at + RADIUS];
    const distance = Math.abs(records[at + X]) + Math.abs(records[at + Y]);
    const gap = roundingGap(this.scales, radius, distance);
    return gap < this.widestGap ? gap : this.widestGap;
  }

  /** The ball's x (axis 0) or y (axis 1) at time t. */
  position(ball: number, axis: number, t: number): number {
    const at = recordOf(ball);
    const flown = t - this.records[at + SINCE];
    const gravity = axis === 0 ? this.gx : this.gy;
    const speed = this.records[at + VX + axis] + gravity * flown * 0.5;
    return this.records[at + X + axis] + speed * flown;
  }

  velocity(ball: number, axis: number, t: number): number {
    const at = recordOf(ball);
    const gravity = axis === 0 ? this.gx : this.gy;
    return this.records[at + VX + axis] + gravity * (t - this.records[at + SINCE]);
  }

  /** ∫ r × m g dt over the ball's present flight, up to t. Along a parabola, g × g drops out. */
  gravityTorque(ball: number, t: number): number {
    const { records, gx, gy } = this;
    const at = recordOf(ball);
    const flown = t - records[at + SINCE];
    const x = records[at + X] + records[at + VX] * flown * 0.5;
    const y = records[at + Y] + records[at + VY] * flown * 0.5;
    return ((x * gy - y * gx) * flown) / records[at + INVERSE_MASS];
  }

  readPositions(t: number, into: Float64Array): void {
    const { records, ids } = this;
    const halfX = this.gx * 0.5;
    const halfY = this.gy * 0.5;
    for (let ball = (this.ballCount | 0) - 1; ball >= 0; ball--) {
      const at = recordOf(ball);
      const to = ids[ball] << 1;
      const flown = t - records[at + SINCE];
      into[to] = records[at + X] + (records[at + VX] + halfX * flown) * flown;
      into[to | 1] = records[at + Y] + (records[at + VY] + halfY * flown) * flown;
    }
    if (this.pegs.length > 0) this.readPegs(into);
  }

  private readPegs(into: Float64Array): void {
    const { records, ids } = this;
    for (const peg of this.pegs) {
      into[2 * ids[peg]] = records[recordOf(peg) + X];
      into[2 * ids[peg] + 1] = records[recordOf(peg) + Y];
    }
  }

  /** Writes a ball's state at time t, which is right only if it is free or a peg. */
  write(ball: number, t: number, { balls, turns }: World): void {
    const { records, gx, gy } = this;
    const id = this.ids[ball];
    const at = recordOf(ball);
    const to = BALL_STRIDE * id;
    const flown = this.isPeg(ball) ? 0 : t - records[at + SINCE];
    balls[to] = records[at + X] + (records[at + VX] + gx * flown * 0.5) * flown;
    balls[to + 1] = records[at + Y] + (records[at + VY] + gy * flown * 0.5) * flown;
    balls[to + 2] = records[at + VX] + gx * flown;
    balls[to + 3] = records[at + VY] + gy * flown;
    if (turns.length === 0) return;
    turns[TURN_STRIDE * id] = this.angle(ball, t);
    turns[TURN_STRIDE * id + 1] = this.turns[TURN_FIELDS * ball + 1];
  }
}

/** A block's corners, from its position, if it is fixed or on a slider so that it can never turn. */
function unturningCorners(setup: Setup, id: BodyId): Vector[] | null {
  const { kind, index } = bodyRef(id, rosterOf(setup));
  if (kind !== "block") return null;
  const { corners, mass } = setup.blocks[index];
  const { angle, spin } = stateOf(setup.start, "block", index);
  const slides = setup.joints.some(
    (one) => one.kind === "slider" && one.a === id && one.b === null,
  );
  if (mass === Infinity ? spin !== 0 : !slides) return null;
  const [c, s] = [cos(angle), sin(angle)];
  return corners.map(([x, y]) => [c * x - s * y, s * x + c * y]);
}

/** Many balls are stored band by band, so that neighbours in space are neighbours in memory. */
function slotOrder(balls: Float64Array): Int32Array {
  const count = balls.length / BALL_STRIDE;
  const ids = Int32Array.from({ length: count }, (_, id) => id);
  if (count <= CACHE_BALLS) return ids;
  const byAxis = (axis: number) => (i: number, j: number) =>
    balls[BALL_STRIDE * i + axis] - balls[BALL_STRIDE * j + axis] || i - j;
  ids.sort(byAxis(1));
  const band = 4 * Math.ceil(Math.sqrt(count));
  for (let from = 0; from < count; from += band) ids.subarray(from, from + band).sort(byAxis(0));
  return ids;
}
