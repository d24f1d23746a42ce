import type { Rectangle } from "../../collision/broad-phase.ts";
import { copyLedger, type Ledger } from "../../model/ledger.ts";
import type { Scales } from "../../model/scales.ts";
import { isLossy, type Setup, hasApparatus } from "../../model/setup.ts";
import { BALLISTIC_BURST_LIMIT, LimitReached } from "../../model/tolerances.ts";
import type { World } from "../../model/world.ts";
import { horizon, type Advance, type Engine, type Handover } from "../engine.ts";
import { CellGrid } from "./cell-grid.ts";
import { Collider } from "./collider.ts";
import { DriftFrame } from "./drift-frame.ts";
import { DUE, Flights, recordOf, startFlights, type SavedFlights } from "./flights.ts";
import { AllPairs, PaddedTree, type Neighbourhood } from "./neighbourhood.ts";
import { EventPredictor, Walls } from "./predictor.ts";

/** Up to this many balls, `auto` tests all pairs. */
const FEW_BALLS = 16;
/** Impacts a ball, in the time that it takes to move its own size, that mark a lossy jam. */
const JAM_IMPACTS = 200;

/** The impacts are counted off in batches, to notice when they stop moving the clock. */
interface Batch {
  since: number;
  left: number;
}

export interface SavedBallistic extends SavedFlights {
  kind: "ballistic";
  time: number;
  /** Gravity's linear impulse is as of `since`; its angular one, as of each ball's last impact. */
  ledger: Ledger;
  since: number;
  batch: Batch;
  carried: number;
}

/** Whether every flight is a parabola and every wall stands still and square. */
export function isBallistic(setup: Setup, world: World): boolean {
  const { box, method, integrator, dice, ballForces, stick } = setup;
  if (hasApparatus(setup)) return false;
  if (!box && dice.length + setup.masses.length === 0) return true;
  const boxIsStill = !box || (box.mass === Infinity && world.box.slice(2).every((v) => v === 0));
  const onlyBalls = dice.length === 0 && !stick && world.stuck.length === 0;
  const exact = method === "exact" && integrator === "rk4";
  return boxIsStill && onlyBalls && exact && ballForces.size === 0;
}

/** The inside of a box that stands square. */
export function wallsOf({ box, start }: Setup): Rectangle | null {
  if (!box) return null;
  const [x, y] = start.box;
  const [width, height] = box.size;
  return { left: x - width / 2, right: x + width / 2, bottom: y - height / 2, top: y + height / 2 };
}

/** Goes from one impact straight to the next: each is at a root of a quadratic. */
export class BallisticEngine implements Engine<SavedBallistic> {
  time: number;
  private readonly setup: Setup;
  private readonly flights: Flights;
  private readonly predictor: EventPredictor;
  private readonly collider: Collider;
  private readonly since: number;
  private readonly batch: Batch;
  private readonly batchSize: number;
  private readonly lossy: boolean;
  /** The time in which a typical ball moves its own size. */
  private readonly crossingTime: number;

  constructor(setup: Setup, scales: Scales, from: Handover | SavedBallistic) {
    const saved = "flights" in from ? from : null;
    this.setup = setup;
    this.time = from.time;
    this.since = saved?.since ?? from.time;
    const start = "flights" in from ? from : startFlights(from.world, from.time);
    this.flights = new Flights(setup, scales, start, from.time);

    const { flights } = this;
    this.lossy = isLossy(setup);
    this.crossingTime = scales.size / scales.speed;
    this.batchSize = JAM_IMPACTS * flights.count + (this.lossy ? 1e5 : BALLISTIC_BURST_LIMIT);
    this.batch = { ...(saved?.batch ?? { since: from.time, left: this.batchSize }) };
    const box = wallsOf(setup);
    const frame = new DriftFrame(flights, box !== null);
    const neighbourhood = chooseBroadPhase(setup, flights, frame, box);
    this.predictor = new EventPredictor(flights, frame, neighbourhood, new Walls(flights, box));
    this.collider = new Collider(setup, flights, this.predictor, copyLedger(from.ledger));
    this.collider.carry.carried = saved?.carried ?? 0;
  }

  advanceTo(target: number, advance: Advance): "arrived" | "impact" | "exhausted" | "resting" {
    const { flights, predictor, collider, batch } = this;
    const { calendar } = predictor;
    const end = horizon(target);
    const pauseAfter = advance.pauseAtImpact ? this.time : Infinity;

    for (let ball = calendar.first(); ball >= 0; ball = calendar.first()) {
      const due = flights.plans[recordOf(ball) + DUE];
      if (due >= end) break;
      flights.now = due;
      if (!predictor.confirm(ball)) continue;

      const later = due > this.time;
      this.time = due;
      if (due > pauseAfter) return "impact";
      if (later && advance.effort <= 0) return "exhausted";
      if (batch.left === 0 && this.isJammed()) return "resting";
      if (!collider.collide(ball, advance)) return "resting";
      batch.left--;
      advance.effort--;
    }
    this.time = target;
    return "arrived";
  }

  readWorld(into: World): void {
    this.flights.readBalls(this.time, into.balls);
    into.box.set(this.setup.start.box);
    into.stuck = [];
  }

  readPositions(into: Float64Array): void {
    this.flights.readPositions(this.time, into);
  }

  readLedger(): Ledger {
    const { flights, time } = this;
    const ledger = copyLedger(this.collider.ledger);
    if (!flights.falling) return ledger;
    let mass = 0;
    for (let ball = 0; ball < flights.count; ball++) {
      mass += this.setup.masses[ball];
      ledger.gravity.angular += flights.gravityTorque(ball, time);
    }
    ledger.gravity.x += mass * flights.gx * (time - this.since);
    ledger.gravity.y += mass * flights.gy * (time - this.since);
    return ledger;
  }

  save(): SavedBallistic {
    const { flights, time, since } = this;
    const ledger = copyLedger(this.collider.ledger);
    return {
      kind: "ballistic",
      time,
      ...flights.save(),
      ledger,
      since,
      batch: { ...this.batch },
      carried: this.collider.carry.carried,
    };
  }

  /** Ends a batch. A lossy jam is the stepped engine's work; nothing can get through an elastic one. */
  private isJammed(): boolean {
    const { batch, flights } = this;
    if (flights.now - batch.since < this.crossingTime) {
      if (this.lossy) return true;
      throw new LimitReached(
        `Elastic balls are all but wedged: ${this.batchSize} impacts came in less time than a ` +
          `ball takes to move its own radius. Leave a wider gap, or lower the restitution.`,
      );
    }
    batch.since = flights.now;
    batch.left = this.batchSize;
    return false;
  }
}

function chooseBroadPhase(
  setup: Setup,
  flights: Flights,
  frame: DriftFrame,
  box: Rectangle | null,
): Neighbourhood {
  const { broadPhase } = setup;
  if (broadPhase === "quadtree") return new PaddedTree(flights, frame, box, setup.leafSize);
  const few = broadPhase === "auto" && flights.count <= FEW_BALLS;
  if (few || broadPhase === "all-pairs") return new AllPairs(flights, frame);
  return new CellGrid(flights, frame, setup.radii, box);
}
