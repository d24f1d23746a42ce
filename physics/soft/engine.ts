import { horizon, type Advance, type Engine, type Handover } from "../engine.ts";
import { copyLedger, type Ledger } from "../ledger.ts";
import { measureScales, type Scales } from "../scales.ts";
import type { Setup } from "../setup.ts";
import { BALL_STRIDE, type World } from "../world.ts";
import { startLedger } from "./bumpers.ts";
import type { SoftMoment, Squeeze } from "./moment.ts";
import { changePhases } from "./phases.ts";
import { softScene, type SoftScene } from "./scene.ts";
import { takeStep, type SoftStep } from "./step.ts";
import type { Touch } from "./touch.ts";

export interface SavedSoft {
  kind: "soft";
  time: number;
  moment: SoftMoment;
}

/** In ball impacts: what setting a step up costs. */
const STEP_EFFORT = 30;
/** A caller that follows a touch is paused at every so many of its steps. */
const STEPS_BETWEEN_LOOKS = 3;

/** Whether the curves of a run have a corner, or are due a point, where this step ends. */
function worthALook(start: SoftMoment, end: SoftMoment): boolean {
  const changed = (squeeze: Squeeze, n: number) => squeeze.phase !== start.squeezes[n].phase;
  if (start.squeezes.length !== end.squeezes.length || end.squeezes.some(changed)) return true;
  const moving = end.squeezes.some(({ phase, began }) => phase !== "held" && began !== null);
  return moving && end.steps % STEPS_BETWEEN_LOOKS === 0;
}

/**
 * Moves balls that have bumpers, in steps that depend on the scene alone. A step is worked out
 * whole when the time enters it, and a look at any time inside it changes nothing.
 */
export class SoftEngine implements Engine<SavedSoft> {
  time: number;
  private readonly scene: SoftScene;
  private start: SoftMoment;
  private step: SoftStep | null = null;

  /** `before` is the engine that an explosion interrupts. Its touches go on. */
  constructor(setup: Setup, scales: Scales, from: Handover | SavedSoft, before?: SoftEngine) {
    const scene = softScene(setup, scales);
    this.scene = scene;
    this.time = from.time;
    if ("moment" in from) {
      this.start = from.moment;
      if (this.start.clock < horizon(from.time)) this.step = takeStep(scene, this.start);
      return;
    }
    const balls = from.world.balls.slice();
    const unreported = before && !before.step ? before.start : null;
    const squeezes = (before?.squeezesNow() ?? []).map((squeeze): Squeeze => {
      const { rate } = scene.bumpers[squeeze.key].measure(balls);
      return { ...squeeze, phase: rate > 0 ? "squashing" : "recovering" };
    });
    const moment = {
      clock: from.time,
      balls,
      ledger: copyLedger(from.ledger),
      squeezes,
      impacts: unreported?.impacts ?? [],
      readings: unreported?.readings ?? [],
      stride: Infinity,
      steps: 0,
      counted: from.time,
    };
    this.start = changePhases(scene, moment, [...scene.bumpers.keys()]);
  }

  advanceTo(target: number, advance: Advance): "arrived" | "impact" | "exhausted" {
    const begun = this.time;
    for (;;) {
      const next = this.step?.end ?? this.start;
      if (next.clock >= horizon(target)) break;
      const later = next.clock > this.time;
      this.time = Math.max(this.time, next.clock);
      if (next.clock > begun) {
        if (advance.pauseAtImpact && next.impacts.length > 0) return "impact";
        if (advance.pauseInTouch && worthALook(this.start, next)) return "impact";
      }
      if (later && advance.effort <= 0) return "exhausted";

      this.start = next;
      this.step = null;
      for (const reading of next.readings) advance.onForce?.(reading);
      this.step = takeStep(this.scene, next);
      for (const impact of next.impacts) advance.onImpact?.(impact);
      advance.effort -= STEP_EFFORT + this.step.flight.equations.operations / 10;
    }
    this.time = target;
    return "arrived";
  }

  readWorld(into: World): void {
    into.balls.set(this.look().subarray(0, into.balls.length));
  }

  readPositions(into: Float64Array): void {
    const state = this.look();
    for (let k = 0; k < into.length; k++) into[k] = state[BALL_STRIDE * (k >> 1) + (k & 1)];
  }

  readLedger(): Ledger {
    const ledger = copyLedger(this.start.ledger);
    if (!this.step) return ledger;
    ledger.impactCount += this.start.impacts.length;
    this.step.flight.equations.book(this.look(), ledger);
    return ledger;
  }

  readTouches(): Touch[] {
    const state = this.look();
    return this.squeezesNow().map(({ key, force }) => {
      const { a, b, squash, nx, ny } = this.scene.bumpers[key].measure(state);
      return { a, b, squash: Math.max(0, squash), force: Math.max(0, force), nx, ny };
    });
  }

  save(): SavedSoft {
    return {
      kind: "soft",
      time: this.time,
      moment: { ...this.start, balls: this.start.balls.slice() },
    };
  }

  private squeezesNow(): Squeeze[] {
    return this.step ? this.step.flight.equations.carry(this.look()) : this.start.squeezes;
  }

  /** The state at the engine's time. */
  private look(): Float64Array {
    const { start, step } = this;
    if (!step) return start.balls;
    const length = Math.min(this.time, step.end.clock) - start.clock;
    return length === step.flight.length ? step.flight.state : step.flight.fly(length);
  }
}

/** The bumpers that are squashed as a run opens, without running it. */
export function touchesAtStart(setup: Setup): Touch[] {
  if (!setup.bumper) return [];
  const start = { time: 0, world: setup.start, ledger: startLedger(setup) };
  return new SoftEngine(setup, measureScales(setup), start).readTouches();
}
