import {
  measureAll,
  type Setup,
  startLedger,
  type Touch,
  touchesAtStart,
  type Load,
} from "../../physics/index.ts";
import {
  AT_REST,
  loadSeenBy,
  observerOf,
  type ReferenceFrame,
  setupSeenBy,
  worldSeenBy,
} from "../frames/frame.ts";
import type { Balance } from "./channels.ts";
import { type Speeds, SpeedSurvey } from "./speeds.ts";

/** A run's state at one instant, with every sum over the bodies already made. */
export interface Snapshot extends Balance {
  /** Null at a run's start, which the page knows without asking a worker, and in space. */
  speeds: Speeds | null;
  /** The bumpers that are squashed. Their normals are the lab's. */
  touches: Touch[];
  /** The lasting forces, in the snapshot's own frame. At a run's start they follow a moment later. */
  loads: Load[];
  /** The same instant in the lab, if this one is seen from another frame. */
  lab?: Snapshot;
}

export function startSnapshot(setup: Setup): Snapshot {
  const totals = measureAll(setup, setup.start);
  const [ledger, touches] = [startLedger(setup), touchesAtStart(setup)];
  return { world: setup.start, ledger, totals, start: totals, speeds: null, touches, loads: [] };
}

/** The same instant in the lab, whichever frame it is seen from. */
export function inLab(snapshot: Snapshot): Snapshot {
  return snapshot.lab ?? snapshot;
}

/**
 * A snapshot's world and totals in a frame. Its `ledger` and `start` stay the lab's: a frame's
 * ledger depends on the whole way there, so only a recording has it.
 */
export function snapshotSeenFrom(
  frame: ReferenceFrame,
  setup: Setup,
  snapshot: Snapshot,
): Snapshot {
  const lab = inLab(snapshot);
  const observer = observerOf(frame, setup, lab.world);
  if (observer === AT_REST) return lab;
  const world = worldSeenBy(observer, setup, lab.world);
  const totals = measureAll(setupSeenBy(observer, setup), world);
  const speeds = lab.speeds ?? new SpeedSurvey(setup).of(lab.world);
  const loads = lab.loads.map((load) => loadSeenBy(observer, load));
  return { ...lab, world, totals, speeds, loads, lab };
}
