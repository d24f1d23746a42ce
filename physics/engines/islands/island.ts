import type { Contact } from "../../collision/contact.ts";
import { norm, type Vector } from "../../math/functions.ts";
import { NO_NUMBERS } from "../../math/numbers.ts";
import { BodySet } from "../../model/body-set.ts";
import type { Body } from "../../model/body.ts";
import type { BodyId, ImpactListener, Load } from "../../model/impact.ts";
import { addImpulse, copyLedger, type Ledger } from "../../model/ledger.ts";
import { typicalSize, withSize, type Scales } from "../../model/scales.ts";
import type { Setup } from "../../model/setup.ts";
import type { Part } from "../../model/shapes.ts";
import { REVIEW_STEPS } from "../../model/tolerances.ts";
import type { World } from "../../model/world.ts";
import type { Mover, Path } from "../ballistic/path.ts";
import { mayHoldCrowd } from "../stepped/crowding.ts";
import { SteppedEngine } from "../stepped/engine.ts";
import { copySnapshot, type Snapshot } from "../stepped/snapshot.ts";

/** What an island remembers beside its snapshot. */
export interface Watch {
  /** From this time on, it is due to be split into those of its parts that still belong together. */
  review: number;
  /** See sleep.ts. */
  calm: Calm | null;
  asleep: boolean;
}

/** An island at an earlier review, since which it has hardly moved. */
export interface Calm {
  since: number;
  state: Float64Array;
  speed: number;
}

export interface SavedIsland extends Watch {
  members: BodyId[];
  snapshot: Snapshot;
  /** Whether the step from the snapshot has been worked out. */
  stepped: boolean;
  coasting: boolean;
}

/** Parts that are stepped together, with their own clock, step and ledger. */
export class Island implements Mover, Watch {
  readonly fixed = false;
  readonly stepper: SteppedEngine;
  /** The lowest id that is its alone. */
  readonly lead: BodyId;
  paths: Path[] = [];
  from = NaN;
  until = NaN;
  review = Infinity;
  calm: Calm | null = null;
  asleep = false;
  /** The radius of its smallest ball, if larger bodies could make its reviews too rare to free that. */
  private readonly smallest: number;
  /** Its place in the queue. */
  rank = -1;

  constructor(bodySet: BodySet, scales: Scales, start: Snapshot) {
    const size = typicalSize(bodySet.setup, bodySet.members) ?? scales.extent;
    this.stepper = new SteppedEngine(bodySet, withSize(scales, size), start);
    const parts = bodySet.movableParts;
    this.lead = parts[0]?.shapes[0].id ?? -Infinity;
    const isBall = ({ shapes }: Part) => shapes.length === 1;
    const balls = parts.every(isBall) ? [] : parts.filter(isBall);
    this.smallest = balls.reduce((least, { reach }) => Math.min(least, reach), Infinity);
    this.from = this.until = start.clock;
  }

  static restore(setup: Setup, scales: Scales, saved: SavedIsland): Island {
    const { members, snapshot, review, calm, asleep, stepped, coasting } = saved;
    const bodySet = new BodySet(setup, snapshot.clumps, members);
    const island = new Island(bodySet, scales, copySnapshot(snapshot));
    Object.assign(island, { review, calm, asleep });
    if (stepped || coasting) island.resolve(null);
    if (stepped) island.step();
    if (coasting) island.coast();
    return island;
  }

  get bodySet(): BodySet {
    return this.stepper.bodySet;
  }

  get acceleration(): Vector | null {
    return this.stepper.coasting?.acceleration ?? null;
  }

  holds(id: BodyId): boolean {
    return id < 0 ? this.bodySet.box !== null : this.bodySet.partOf(id) !== undefined;
  }

  isCrowded(): boolean {
    return this.bodySet.bodies.some(({ collapsing }) => collapsing);
  }

  /** Moves its clock to the end of its step. */
  arrive(): void {
    if (this.stepper.coasting) this.breakOff(this.until);
    else this.stepper.arrive();
    this.from = this.until;
  }

  /** Ends its step at this time, and returns all that it is then. Its bodies are left there. */
  breakOff(t: number): Snapshot {
    const source = this.stepper.cutAt(this.asleep ? this.from : t);
    const { bodySet } = this;
    const snapshot = copySnapshot(source, bodySet.createState());
    snapshot.ledger = this.readLedger(t);
    this.pose(t);
    bodySet.write(snapshot.state);
    if (source.clock !== t) snapshot.struck = -1;
    if (source.clumps !== bodySet.clumps) snapshot.losses = NO_NUMBERS;
    snapshot.clumps = bodySet.clumps;
    snapshot.clock = this.from = this.until = t;
    this.stepper.restart(snapshot);
    if (this.asleep) Object.assign(this, { asleep: false, calm: null, review: Infinity });
    return snapshot;
  }

  /** Resolves the impacts at its clock's time, and returns the snapshot just after them. */
  resolve(onImpact: ImpactListener | null, guests?: Contact[]): Snapshot {
    return this.stepper.resolve(onImpact, guests);
  }

  /** Makes the bodies as they now are, with that snapshot's ledger, the start of its step. */
  restart(snapshot: Snapshot): void {
    this.bodySet.write(snapshot.state);
    this.stepper.restart(snapshot);
  }

  /** Works out the step that follows them, and returns its effort. */
  step(): number {
    const { stepper } = this;
    const { effort } = stepper.step();
    this.until = this.asleep ? Infinity : stepper.latest().clock;
    this.review = Math.min(
      this.review,
      this.from + REVIEW_STEPS * stepper.wholeStep(this.smallest),
    );
    // With its crowd gone, each impact among the balls that it held would cut the step of them all.
    if (this.isCrowded() && !mayHoldCrowd(this.bodySet, stepper.latest())) this.review = this.from;
    return effort;
  }

  /** In place of a step, goes on in closed form. False if it cannot. Its bodies must be at the start. */
  coast(): boolean {
    this.from = this.stepper.start.clock;
    this.until = this.stepper.startCoast();
    if (this.until === this.from) return false;
    this.calm = null;
    return true;
  }

  place(body: Body, t: number): void {
    if (this.asleep) body.read(this.stepper.start.state);
    else this.stepper.place(body, t);
  }

  /** Puts all its bodies in their states at a time in its step. */
  pose(t: number): void {
    this.stepper.time = this.asleep ? this.from : t;
    this.stepper.pose();
  }

  readWorld(into: World, t: number): void {
    this.stepper.time = this.asleep ? this.from : t;
    this.stepper.readWorld(into);
  }

  readLoads(t: number): Load[] {
    this.stepper.time = this.asleep ? this.from : t;
    return this.stepper.readLoads();
  }

  readLedger(t: number): Ledger {
    const { stepper } = this;
    stepper.time = t;
    if (!this.asleep || this.until === this.from) return stepper.readLedger();
    // At rest, its supports take its whole weight.
    const { start } = stepper;
    const end = stepper.latest();
    const ledger = copyLedger(start.ledger);
    const slept = t - this.from;
    const [gx, gy] = this.bodySet.setup.gravity;
    for (const { inverseMass, mass, at } of this.bodySet.bodies) {
      if (inverseMass === 0) continue;
      const [jx, jy] = [mass * gx * slept, mass * gy * slept];
      addImpulse(ledger.gravity, jx, jy, start.state[at], start.state[at + 1]);
      addImpulse(ledger.walls, -jx, -jy, start.state[at], start.state[at + 1]);
    }
    const pressed = end.ledger.wallImpulse - start.ledger.wallImpulse;
    if (pressed > 0) ledger.wallImpulse += (pressed * slept) / (end.clock - start.clock);
    return ledger;
  }

  save(): SavedIsland {
    const { review, calm, asleep, stepper } = this;
    const { members } = this.bodySet;
    const snapshot = copySnapshot(stepper.start);
    const [stepped, coasting] = [stepper.isStepped(), stepper.coasting !== null];
    return { members, snapshot, stepped, coasting, review, calm, asleep };
  }
}

/** The speed of a body's fastest point. */
export function topSpeed({ vx, vy, spin, turningRadius, size }: Body): number {
  return norm(vx, vy) + Math.abs(spin) * Math.max(turningRadius, size);
}
