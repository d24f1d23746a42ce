import type { Contact } from "../contact/contact.ts";
import { horizon, type Advance, type Engine, type Handover } from "../engine.ts";
import type { ImpactListener } from "../impact.ts";
import { addToLedger, copyLedger, createLedger, type Ledger } from "../ledger.ts";
import { norm } from "../math.ts";
import type { Scales } from "../scales.ts";
import type { Setup } from "../setup.ts";
import { BALL_STRIDE, copyWorld, type World } from "../world.ts";
import { clumpsOf, join, type Clump } from "./clump.ts";
import { ExactStepper } from "./exact-stepper.ts";
import { FixedStepper } from "./fixed-stepper.ts";
import { Integrator } from "./integrator.ts";
import { copyMoment, type Moment } from "./moment.ts";
import { STATE } from "./moving-body.ts";
import { Rig } from "./rig.ts";
import type { Step, Stepper } from "./stepper.ts";

export interface SavedStepped {
  kind: "stepped";
  time: number;
  moment: Moment;
}

/** The step in which the engine's time lies. */
interface Leg {
  step: Step;
  /** The books just after the impacts at its start; the integrator's origin is the state there. */
  ledger: Ledger;
  end: Moment;
}

/**
 * Moves everything that is not plain ballistic flight, in steps that depend on the scene alone. A
 * step is worked out whole when the time enters it, and a look at any time inside it changes nothing.
 */
export class SteppedEngine implements Engine<SavedStepped> {
  time: number;
  private readonly setup: Setup;
  private readonly scales: Scales;
  private readonly integrator: Integrator;
  private readonly scratch: World;
  private rig!: Rig;
  private stepper!: Stepper;
  private start: Moment;
  private leg: Leg | null = null;

  constructor(setup: Setup, scales: Scales, from: Handover | SavedStepped) {
    this.setup = setup;
    this.scales = scales;
    this.integrator = new Integrator(setup);
    this.scratch = copyWorld(setup.start);
    this.time = from.time;
    if ("moment" in from) {
      this.start = copyMoment(from.moment);
      this.assemble(from.moment.clumps);
      if (this.start.clock < horizon(from.time)) this.leg = this.workOutLeg(null);
      return;
    }
    const stride = {
      first: 0,
      accurate: Infinity,
      smooth: Infinity,
      crawled: 0,
      still: 0,
      alone: 0,
      room: 0,
      burst: 0,
      overspent: 0,
    };
    this.start = {
      clock: from.time,
      ...this.assembleFrom(from.world),
      ledger: copyLedger(from.ledger),
      supportKeys: [],
      supportForces: [],
      losses: [],
      struck: -1,
      stride,
    };
  }

  advanceTo(target: number, advance: Advance): "arrived" | "impact" | "exhausted" {
    const end = horizon(target);
    const begun = this.time;
    for (;;) {
      const { leg } = this;
      const next = leg?.end ?? this.start;
      if (next.clock >= end) break;
      const later = next.clock > this.time;
      this.time = next.clock;
      if (advance.pauseAtImpact && leg?.step.endsInImpact && next.clock > begun) return "impact";
      if (later && advance.effort <= 0) return "exhausted";

      const spent =
        leg && this.start.state.length === next.state.length ? this.start.state : undefined;
      this.start = next;
      this.leg = null;
      this.leg = this.workOutLeg(advance.onImpact, spent);
      advance.effort -= this.leg.step.effort;
    }
    this.time = target;
    return "arrived";
  }

  readWorld(into: World): void {
    this.pose();
    this.rig.writeWorld(into);
  }

  readPositions(into: Float64Array): void {
    if (into.length === 0) return;
    this.readWorld(this.scratch);
    for (let k = 0; k < into.length; k++) {
      into[k] = this.scratch.balls[BALL_STRIDE * (k >> 1) + (k & 1)];
    }
  }

  readLedger(): Ledger {
    const { leg } = this;
    if (!leg) return copyLedger(this.start.ledger);
    // Gravity and the loads are integrated to this very time; lasting contacts go by proportion.
    const share = this.share(leg);
    const ledger = copyLedger(leg.ledger);
    addToLedger(ledger, leg.end.ledger, share);
    addToLedger(ledger, leg.ledger, -share);
    addToLedger(ledger, this.givenInFlight(leg.step.length), -share);
    addToLedger(ledger, this.givenInFlight(share * leg.step.length), 1);
    ledger.dissipated += share * (1 - share) * this.energyOfChanges(leg);
    return ledger;
  }

  save(): SavedStepped {
    return { kind: "stepped", time: this.time, moment: copyMoment(this.start) };
  }

  private assemble(clumps: Clump[]): void {
    const { setup, scales, integrator } = this;
    this.rig = new Rig(setup, clumps);
    const Law = setup.method === "fixed-step" ? FixedStepper : ExactStepper;
    this.stepper = new Law(this.rig, scales, integrator);
    integrator.origin = this.rig.createState();
  }

  private assembleFrom(world: World): Pick<Moment, "clumps" | "state"> {
    const clumps = clumpsOf(this.setup, world);
    this.assemble(clumps);
    this.rig.readWorld(world);
    const state = this.rig.createState();
    this.rig.write(state);
    return { clumps, state };
  }

  /** `spent` is a state vector that is no longer needed, to hold the end of the leg. */
  private workOutLeg(onImpact: ImpactListener | null, spent?: Float64Array): Leg {
    const { integrator, start } = this;
    const end = copyMoment(start, spent);
    integrator.clock = start.clock;
    this.rig.read(start.state);
    // Every pass joins at least two bodies, so there are fewer passes than balls.
    for (let joining; (joining = this.stepper.resolve(end, onImpact)).length > 0;) {
      this.joinBalls(joining, end, onImpact);
    }
    this.rig.write(integrator.origin);
    integrator.forgetSlopes();
    const ledger = copyLedger(end.ledger);
    const step = this.stepper.step(end);
    this.rig.write(end.state);
    end.clock += step.length;
    return { step, ledger, end };
  }

  private joinBalls(joining: Contact[], moment: Moment, onImpact: ImpactListener | null): void {
    const world = this.scratch;
    this.rig.writeWorld(world);
    for (const contact of joining) {
      const impact = contact.impact(moment.clock, 0);
      const joined = join(this.setup, world, impact.a, impact.b);
      if (!joined) continue;
      moment.ledger.dissipated += joined.loss;
      const impulse = norm(joined.jx, joined.jy);
      if (impulse === 0) continue;
      moment.ledger.impactCount++;
      onImpact?.({ ...impact, impulse, nx: joined.jx / impulse, ny: joined.jy / impulse });
    }
    Object.assign(moment, this.assembleFrom(world), { losses: [] });
  }

  /** How much of the leg lies behind the engine's time. */
  private share({ step }: Leg): number {
    return step.length > 0 ? Math.min(1, (this.time - this.start.clock) / step.length) : 0;
  }

  private givenInFlight(length: number): Ledger {
    const given = createLedger();
    for (const body of this.rig.bodies) {
      this.integrator.fly(body, length);
      this.integrator.book(body, length, given);
    }
    return given;
  }

  /** A crowd's Σ ½ m Δv² over the leg. An impulse's first part meets the faster approach, and loses more. */
  private energyOfChanges({ end }: Leg): number {
    const { origin } = this.integrator;
    let energy = 0;
    for (const { at, inverseMass, inverseInertia, coarse } of this.rig.bodies) {
      for (let k = 3; coarse && k < STATE; k++) {
        const inverse = k < 5 ? inverseMass : inverseInertia;
        const change = end.state[at + k] - origin[at + k];
        if (inverse > 0) energy += (change * change) / (2 * inverse);
      }
    }
    return energy;
  }

  /** Puts the rig's bodies where they are at the engine's time. */
  private pose(): void {
    const { leg, integrator } = this;
    if (!leg) {
      // A limit may have been met just after balls were joined.
      if (this.rig.clumps !== this.start.clumps) this.assemble(this.start.clumps);
      return this.rig.read(this.start.state);
    }
    const share = this.share(leg);
    const { origin } = integrator;
    const { state } = leg.end;
    const between = new Float64Array(STATE);
    for (const body of this.rig.bodies) {
      const { at } = body;
      if (body.coarse) {
        for (let k = 0; k < STATE; k++) {
          between[k] = origin[at + k] + share * (state[at + k] - origin[at + k]);
        }
        body.read(between, 0);
        continue;
      }
      // The flight holds each support's direction fixed, so what it misses grows as time squared.
      integrator.fly(body, leg.step.length);
      body.write(between, 0);
      integrator.fly(body, share * leg.step.length);
      body.vx += share * share * (state[at + 3] - between[3]);
      body.vy += share * share * (state[at + 4] - between[4]);
      body.spin += share * share * (state[at + 5] - between[5]);
    }
  }
}
