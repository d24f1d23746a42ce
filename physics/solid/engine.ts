// The engine for three dimensions. See "Three dimensions" in docs/physics.md.
import { type Advance, type Engine, horizon } from "../engines/engine.ts";
import { add3, dot3, scale3, unitQuat, type Vec3 } from "../math/space.ts";
import type { Load } from "../model/impact.ts";
import { copyLedger, createLedger, type Ledger } from "../model/ledger.ts";
import type { Setup } from "../model/setup.ts";
import { LimitReached, LONGEST_FIRST_STEP } from "../model/tolerances.ts";
import { setSolidState, solidStateOf, type World } from "../model/world.ts";
import { isLoaded, tangential } from "./contact.ts";
import { Instant } from "./impacts.ts";
import { updateCalm, updateSleep } from "./rest.ts";
import { findContacts, finishStep, launch, lookInside, planStep, press } from "./step.ts";
import type { Step } from "./step.ts";
import { createSystem, type State, type System } from "./system.ts";
import { Thresholds } from "./thresholds.ts";
import { BURST_LIMIT, RATTLE_TIME } from "./tolerances.ts";

export interface SavedSolid {
  kind: "solid";
  bytes: number;
  time: number;
  state: State;
  step: Step | null;
}

/** All bodies share one clock. A step is worked out whole, so a look inside it changes nothing. */
export class SolidEngine implements Engine<SavedSolid> {
  time = 0;
  private readonly system: System;
  /** While a step is planned, this is the state after the impacts at its clock. Otherwise it is before them. */
  private state: State;
  private step: Step | null = null;

  constructor(setup: Setup, saved?: SavedSolid) {
    const system = (this.system = createSystem(setup));
    if (saved) {
      ({ time: this.time, state: this.state, step: this.step } = saved);
      if (!this.step) return;
      launch(system, this.state, this.step.allowed);
      press(system, this.state);
      return;
    }
    const { bodies } = system;
    this.state = {
      clock: 0,
      motions: bodies.map((body) =>
        body.motionOf(solidStateOf(setup.start, body.kind, body.index)),
      ),
      contacts: [],
      ledger: createLedger(3),
      calm: bodies.map(() => 0),
      asleep: bodies.map(() => false),
      rattle: 0,
      lastStep: 0,
      formulaStep: LONGEST_FIRST_STEP,
      burstSteps: 0,
      burstStart: 0,
    };
  }

  advanceTo(target: number, advance: Advance) {
    const begun = this.time;
    for (;;) {
      const { clock } = this.state;
      if (this.step ? clock + this.step.length > target : clock >= horizon(target)) {
        this.time = target;
        return "arrived";
      }
      if (this.step) this.finish(this.step);
      else if (advance.effort <= 0) return "exhausted";
      else if (!this.begin(advance, advance.pauseAtImpact && clock > begun)) return "impact";
    }
  }

  readWorld(into: World): void {
    const { motions } = this.look();
    for (const body of this.system.bodies) {
      const state = body.stateOf(motions[body.slot]);
      state.orientation = unitQuat(state.orientation);
      setSolidState(into, body.kind, body.index, state);
    }
  }

  readLedger(): Ledger {
    return copyLedger(this.look().ledger);
  }

  readLoads(): Load[] {
    const { motions } = this.look();
    return this.state.contacts.filter(isLoaded).flatMap(({ pair, armA, force, normal }) => {
      const { a, idB, staticFriction } = this.system.pairs[pair];
      const [x, y, z] = add3(motions[a.slot].centre, armA);
      const load = (kind: Load["kind"], [fx, fy, fz]: Vec3): Load => {
        return { kind, a: a.id, b: idB, x, y, z, fx, fy, fz };
      };
      const pushing = load("normal", scale3(normal, dot3(force, normal)));
      return staticFriction > 0
        ? [pushing, load("friction", tangential(force, normal))]
        : [pushing];
    });
  }

  save(): SavedSolid {
    const { time, state, step } = this;
    const bytes = 800 * state.motions.length + 400 * state.contacts.length;
    return { kind: "solid", bytes, time, state, step };
  }

  private look() {
    const { system, state, step, time } = this;
    return step && time > state.clock ? lookInside(system, state, time - state.clock) : state;
  }

  /** Takes the impacts at the clock and plans a step, unless it is to pause at one. */
  private begin(advance: Advance, pause: boolean): boolean {
    const { system } = this;
    const state = { ...this.state, ledger: copyLedger(this.state.ledger) };
    const thresholds = new Thresholds(system, state);
    // Each step ends by finding the contacts for the next, so only the first has to look for them.
    const isFirst = state.burstSteps === 0;
    state.contacts = isFirst
      ? findContacts(system, state, thresholds)
      : state.contacts.map((contact) => ({ ...contact }));
    const instant = new Instant(system, state, thresholds);
    if (pause && instant.hasImpact()) return false;

    countStep(state, thresholds);
    const impacts = instant.resolve();
    this.step = planStep(
      system,
      state,
      impacts.length > 0 ? new Thresholds(system, state) : thresholds,
    );
    this.state = state;
    advance.effort -= 10 * (state.motions.length + state.contacts.length + impacts.length);
    for (const impact of impacts) advance.onImpact?.(impact);
    return true;
  }

  private finish(step: Step): void {
    const { system } = this;
    const thresholds = new Thresholds(system, this.state);
    const state = finishStep(system, this.state, step, thresholds);
    state.rattle /= 1 + step.length / (RATTLE_TIME * thresholds.timeScale);
    updateCalm(system, state, thresholds, step.length);
    updateSleep(system, state);
    this.state = state;
    this.step = null;
    this.time = Math.max(this.time, state.clock);
  }
}

/** Stops a run whose steps have become too short to get anywhere. */
function countStep(state: State, { timeScale, size, speed }: Thresholds): void {
  if (state.clock - state.burstStart > Math.min(timeScale, size / speed)) {
    [state.burstStart, state.burstSteps] = [state.clock, 0];
  }
  if (++state.burstSteps <= BURST_LIMIT) return;
  throw new LimitReached(
    `Bodies are all but wedged, or a force changes too fast to follow: ${BURST_LIMIT} ` +
      `steps have not moved any body by its own size. Leave a gap, or lower the restitution.`,
  );
}
