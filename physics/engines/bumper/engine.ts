import type { Touch } from "../../model/impact.ts";
import { copyLedger, type Ledger } from "../../model/ledger.ts";
import { measureScales, type Scales } from "../../model/scales.ts";
import type { Setup } from "../../model/setup.ts";
import type { World } from "../../model/world.ts";
import { horizon, type Advance, type Engine, type Handover } from "../engine.ts";
import {
  bumperScene,
  startLedger,
  type BumperScene,
  type BumperSnapshot,
  type Compression,
} from "./bumpers.ts";
import { changePhases } from "./phases.ts";
import { takeStep, type BumperStep } from "./step.ts";

export interface SavedBumper {
  kind: "bumper";
  time: number;
  snapshot: BumperSnapshot;
}

/** In ball impacts: what setting a step up costs. */
const STEP_EFFORT = 30;
/** A caller that follows a touch is paused at every so many of its steps. */
const STEPS_BETWEEN_SAMPLES = 3;

/** Whether the curves of a run have a corner, or are due a point, where this step ends. */
function needsSample(start: BumperSnapshot, end: BumperSnapshot): boolean {
  const changed = (compression: Compression, n: number) =>
    compression.phase !== start.compressions[n].phase;
  if (start.compressions.length !== end.compressions.length || end.compressions.some(changed))
    return true;
  const moving = end.compressions.some(({ phase, began }) => phase !== "held" && began !== null);
  return moving && end.steps % STEPS_BETWEEN_SAMPLES === 0;
}

/**
 * Moves balls that have bumpers, in steps that depend on the scene alone. A step is worked out
 * whole when the time enters it, and reading the state at any time inside it changes nothing.
 */
export class BumperEngine implements Engine<SavedBumper> {
  time: number;
  private readonly scene: BumperScene;
  private start: BumperSnapshot;
  private step: BumperStep | null = null;

  /** `before` is the engine that an explosion interrupts. Its touches go on. */
  constructor(setup: Setup, scales: Scales, from: Handover | SavedBumper, before?: BumperEngine) {
    const scene = bumperScene(setup, scales);
    this.scene = scene;
    this.time = from.time;
    if ("snapshot" in from) {
      this.start = from.snapshot;
      if (this.start.clock < horizon(from.time)) this.step = takeStep(scene, this.start);
      return;
    }
    const balls = from.world.balls.slice();
    const unreported = before && !before.step ? before.start : null;
    const compressions = (before?.compressionsNow() ?? []).map((compression): Compression => {
      const { rate } = scene.bumpers[compression.key].measure(balls);
      return { ...compression, phase: rate > 0 ? "squashing" : "recovering" };
    });
    const snapshot = {
      clock: from.time,
      balls,
      ledger: copyLedger(from.ledger),
      compressions,
      impacts: unreported?.impacts ?? [],
      readings: unreported?.readings ?? [],
      nextStep: Infinity,
      steps: 0,
      counted: from.time,
    };
    this.start = changePhases(scene, snapshot, [...scene.bumpers.keys()]);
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
        if (advance.pauseInTouch && needsSample(this.start, next)) return "impact";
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
    into.balls.set(this.stateNow().subarray(0, into.balls.length));
  }

  readLedger(): Ledger {
    const ledger = copyLedger(this.start.ledger);
    if (!this.step) return ledger;
    ledger.impactCount += this.start.impacts.length;
    this.step.flight.equations.book(this.stateNow(), ledger);
    return ledger;
  }

  readTouches(): Touch[] {
    const state = this.stateNow();
    return this.compressionsNow().map(({ key, force }) => {
      const { a, b, squash, nx, ny } = this.scene.bumpers[key].measure(state);
      return { a, b, squash: Math.max(0, squash), force: Math.max(0, force), nx, ny };
    });
  }

  save(): SavedBumper {
    return {
      kind: "bumper",
      time: this.time,
      snapshot: { ...this.start, balls: this.start.balls.slice() },
    };
  }

  private compressionsNow(): Compression[] {
    return this.step ? this.step.flight.equations.carry(this.stateNow()) : this.start.compressions;
  }

  private stateNow(): Float64Array {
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
  return new BumperEngine(setup, measureScales(setup), start).readTouches();
}
