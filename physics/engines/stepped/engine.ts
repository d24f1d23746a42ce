import { norm } from "../../math/functions.ts";
import { BodySet } from "../../model/body-set.ts";
import { STATE } from "../../model/body.ts";
import { join } from "../../model/clump.ts";
import type { ImpactListener, Load } from "../../model/impact.ts";
import { addToLedger, copyLedger, createLedger, type Ledger } from "../../model/ledger.ts";
import type { Scales } from "../../model/scales.ts";
import type { Setup } from "../../model/setup.ts";
import { copyWorld, type World } from "../../model/world.ts";
import type { Joining } from "../../solver/sticking.ts";
import { horizon, type Advance, type Engine, type Handover } from "../engine.ts";
import { ExactStepper } from "./exact-stepper.ts";
import { FixedStepper } from "./fixed-stepper.ts";
import { BodyIntegrator } from "./integrator.ts";
import {
  copySnapshot,
  firstSnapshot,
  type Snapshot,
  type Stepper,
  type StepResult,
} from "./snapshot.ts";

export interface SavedStepped {
  kind: "stepped";
  time: number;
  snapshot: Snapshot;
}

/** The step in which the engine's time lies, worked out to its end. */
interface CurrentStep {
  result: StepResult;
  /** The ledger just after the impacts at its start; the integrator's origin is the state there. */
  ledger: Ledger;
  end: Snapshot;
}

/**
 * Moves everything that is not plain ballistic flight, in steps that depend on the scene alone. A
 * step is worked out whole when the time enters it, and reading the state at any time inside it changes nothing.
 */
export class SteppedEngine implements Engine<SavedStepped> {
  time: number;
  private readonly setup: Setup;
  private readonly scales: Scales;
  private readonly scratch: World;
  private bodySet!: BodySet;
  private integrator!: BodyIntegrator;
  private stepper!: Stepper;
  private start: Snapshot;
  private current: CurrentStep | null = null;

  constructor(setup: Setup, scales: Scales, from: Handover | SavedStepped) {
    this.setup = setup;
    this.scales = scales;
    this.scratch = copyWorld(setup.start);
    this.time = from.time;
    if ("snapshot" in from) {
      this.start = copySnapshot(from.snapshot);
      this.assemble(new BodySet(setup, from.snapshot.clumps));
      if (this.start.clock < horizon(from.time)) this.current = this.workOutStep(null);
      return;
    }
    const { clumps, state } = this.assembleFrom(from.world);
    this.start = firstSnapshot(from, clumps, state);
  }

  advanceTo(target: number, advance: Advance): "arrived" | "impact" | "exhausted" {
    const end = horizon(target);
    const begun = this.time;
    for (;;) {
      const { current } = this;
      const next = current?.end ?? this.start;
      if (next.clock >= end) break;
      const later = next.clock > this.time;
      this.time = next.clock;
      if (advance.pauseAtImpact && current?.result.endsInImpact && next.clock > begun)
        return "impact";
      if (later && advance.effort <= 0) return "exhausted";

      const spent =
        current && this.start.state.length === next.state.length ? this.start.state : undefined;
      this.start = next;
      this.current = null;
      this.current = this.workOutStep(advance.onImpact, spent);
      advance.effort -= this.current.result.effort;
    }
    this.time = target;
    return "arrived";
  }

  readWorld(into: World): void {
    this.pose();
    this.bodySet.writeWorld(into);
    if (this.integrator.joints.rows.length > 0) this.findForces();
    this.integrator.joints.writeTensions(into.tensions);
  }

  readLedger(): Ledger {
    const { current } = this;
    if (!current) return copyLedger(this.start.ledger);
    // Gravity and the forces are integrated to this very time; resting contacts go by proportion.
    const share = this.share(current);
    const ledger = copyLedger(current.ledger);
    addToLedger(ledger, current.end.ledger, share);
    addToLedger(ledger, current.ledger, -share);
    addToLedger(ledger, this.givenInFlight(current.result.length), -share);
    addToLedger(ledger, this.givenInFlight(share * current.result.length), 1);
    ledger.dissipated += share * (1 - share) * this.energyOfChanges(current);
    const heat = share * (1 - share) * (current.result.heatBow ?? 0);
    ledger.dissipated += heat;
    ledger.heat += heat;
    return ledger;
  }

  readLoads(): Load[] {
    this.pose();
    return [...this.findForces(), ...this.integrator.joints.loads()];
  }

  /** Gives the joints' rows their forces, and returns the contacts'. The bodies must be posed. */
  private findForces(): Load[] {
    this.integrator.joints.findForces(this.time);
    return (this.current && this.stepper.loads?.(this.time - this.start.clock)) ?? [];
  }

  save(): SavedStepped {
    return { kind: "stepped", time: this.time, snapshot: copySnapshot(this.start) };
  }

  private assemble(bodySet: BodySet): void {
    this.bodySet = bodySet;
    this.integrator = new BodyIntegrator(bodySet);
    const Chosen = this.setup.method === "fixed-step" ? FixedStepper : ExactStepper;
    this.stepper = new Chosen(bodySet, this.scales, this.integrator);
  }

  private assembleFrom(world: World): Pick<Snapshot, "clumps" | "state"> {
    this.assemble(BodySet.from(this.setup, world));
    const state = this.bodySet.createState();
    this.bodySet.write(state);
    return { clumps: this.bodySet.clumps, state };
  }

  /** `spent` is a state vector that is no longer needed, to hold the end of the step. */
  private workOutStep(onImpact: ImpactListener | null, spent?: Float64Array): CurrentStep {
    const { start } = this;
    const end = copySnapshot(start, spent);
    this.integrator.clock = start.clock;
    this.bodySet.read(start.state);
    // Every pass joins at least two bodies, so there are fewer passes than bodies.
    for (let joining; (joining = this.stepper.resolve(end, onImpact)).length > 0;) {
      this.joinBodies(joining, end, onImpact);
    }
    this.bodySet.write(this.integrator.origin);
    this.integrator.forgetSlopes();
    const ledger = copyLedger(end.ledger);
    const result = this.stepper.step(end);
    this.bodySet.write(end.state);
    end.clock += result.length;
    return { result, ledger, end };
  }

  private joinBodies(
    joining: Joining[],
    snapshot: Snapshot,
    onImpact: ImpactListener | null,
  ): void {
    const world = this.scratch;
    this.bodySet.writeWorld(world);
    for (const { contact, jx, jy, rested } of joining) {
      const impact = contact.impact(snapshot.clock, 0);
      const joined = join(this.setup, world, impact.a, impact.b);
      if (!joined) continue;
      snapshot.ledger.dissipated += joined.loss;
      const sign = impact.a === contact.first.id ? 1 : -1;
      const [x, y] = [joined.jx + sign * jx, joined.jy + sign * jy];
      const impulse = norm(x, y);
      if (impulse === 0 || rested) continue;
      snapshot.ledger.impactCount++;
      onImpact?.({ ...impact, impulse, nx: x / impulse, ny: y / impulse });
    }
    Object.assign(snapshot, this.assembleFrom(world), { losses: [] });
    this.integrator.clock = snapshot.clock;
  }

  /** How much of the step lies behind the engine's time. */
  private share({ result: { length } }: CurrentStep): number {
    return length > 0 ? Math.min(1, (this.time - this.start.clock) / length) : 0;
  }

  private givenInFlight(length: number): Ledger {
    const given = createLedger();
    for (const body of this.bodySet.bodies) {
      this.integrator.fly(body, length);
      this.integrator.book(body, length, given);
      this.integrator.bookTravel(body, length, given);
    }
    return given;
  }

  /** A crowd's Σ ½ m Δv² over the step. An impulse's first part meets the faster approach, and loses more. */
  private energyOfChanges({ end }: CurrentStep): number {
    const { origin } = this.integrator;
    let energy = 0;
    for (const { at, inverseMass, inverseInertia, crowded } of this.bodySet.bodies) {
      for (let k = 3; crowded && k < STATE; k++) {
        const inverse = k < 5 ? inverseMass : inverseInertia;
        const change = end.state[at + k] - origin[at + k];
        if (inverse > 0) energy += (change * change) / (2 * inverse);
      }
    }
    return energy;
  }

  /** Puts the bodies where they are at the engine's time. */
  private pose(): void {
    const { current, integrator } = this;
    if (!current) {
      // A limit may have been met just after bodies were joined.
      if (this.bodySet.clumps !== this.start.clumps)
        this.assemble(new BodySet(this.setup, this.start.clumps));
      return this.bodySet.read(this.start.state);
    }
    const share = this.share(current);
    const { origin } = integrator;
    const { state } = current.end;
    const between = new Float64Array(STATE);
    for (const body of this.bodySet.bodies) {
      const { at } = body;
      if (body.crowded || body.held) {
        for (let k = 0; k < STATE; k++) {
          between[k] = origin[at + k] + share * (state[at + k] - origin[at + k]);
        }
        body.read(between, 0);
        continue;
      }
      // The flight holds each resting contact's direction fixed, so what it misses grows as time squared.
      integrator.fly(body, current.result.length);
      body.write(between, 0);
      integrator.fly(body, share * current.result.length);
      body.vx += share * share * (state[at + 3] - between[3]);
      body.vy += share * share * (state[at + 4] - between[4]);
      body.spin += share * share * (state[at + 5] - between[5]);
    }
  }
}
