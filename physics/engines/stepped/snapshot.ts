import type { Candidates } from "../../collision/candidates.ts";
import type { Contact } from "../../collision/contact.ts";
import { NO_NUMBERS } from "../../math/numbers.ts";
import type { BodySet } from "../../model/body-set.ts";
import type { Clump } from "../../model/clump.ts";
import type { ImpactListener, Load } from "../../model/impact.ts";
import { copyLedger, createLedger, type Ledger } from "../../model/ledger.ts";
import type { Joining } from "../../solver/sticking.ts";
import type { MotionBounds } from "./step-size.ts";

/** What the choice of step remembers from one step to the next. */
export interface StepHistory {
  /** The run's first step, against which a step counts as crawling. */
  first: number;
  /** The longest step that the forces' error should next allow. */
  accurate: number;
  /** The same for the error of the resting contacts. */
  smooth: number;
  /** By how many steps the run has lately fallen behind one at the shortest step allowed. */
  crawled: number;
  /** Steps in a row that began with everything at rest. */
  still: number;
  /** Steps in a row with no contact near, and the length that a step may then be set on. */
  alone: number;
  room: number;
  /** Impacts in about the last four steps' time. */
  burst: number;
  /** What locating impacts has lately cost beyond its budget. See crowding.ts. */
  excessCost: number;
  /** How many grains were around it when it was last joined, if they were counted. */
  company: number;
}

/**
 * By the key of each row of lasting friction: its force, and whether it was holding. One that has
 * been released is breaking away, though it does not slip yet.
 */
export type Rubbing = Map<number, { force: number; state: "holding" | "released" | "sliding" }>;

/** Everything that the rest of a stepped run depends on, just before the impacts at `clock`. */
export interface Snapshot {
  clock: number;
  clumps: Clump[];
  state: Float64Array;
  ledger: Ledger;
  /** The keys of the contacts that carry a load, in rising order, and those loads. */
  loadedKeys: number[];
  loads: number[];
  rubbing: Rubbing;
  /** By body, or empty while impacts are few: what its recent impacts lost. See crowding.ts. */
  losses: number[];
  /** The key of the contact whose closing ended the last step, or −1. */
  struck: number;
  history: StepHistory;
}

/** For the set's bodies as they now are, with an empty ledger. */
export function firstSnapshot(bodySet: BodySet, clock: number): Snapshot {
  const state = bodySet.createState();
  bodySet.write(state);
  return {
    clock,
    clumps: bodySet.clumps,
    state,
    ledger: createLedger(),
    loadedKeys: NO_NUMBERS,
    loads: NO_NUMBERS,
    rubbing: new Map(),
    losses: NO_NUMBERS,
    struck: -1,
    history: {
      first: 0,
      accurate: Infinity,
      smooth: Infinity,
      crawled: 0,
      still: 0,
      alone: 0,
      room: 0,
      burst: 0,
      excessCost: 0,
      company: 0,
    },
  };
}

/** The lists are replaced, never changed, so they can be shared. */
export function copySnapshot(
  snapshot: Snapshot,
  state: Float64Array = snapshot.state.slice(),
): Snapshot {
  const { clock, clumps, loadedKeys, loads, rubbing, losses, struck } = snapshot;
  const { first, accurate, smooth, crawled, still, alone, room, burst, excessCost, company } =
    snapshot.history;
  const history = {
    first,
    accurate,
    smooth,
    crawled,
    still,
    alone,
    room,
    burst,
    excessCost,
    company,
  };
  const ledger = copyLedger(snapshot.ledger);
  return { clock, clumps, state, ledger, loadedKeys, loads, rubbing, losses, struck, history };
}

const STRIDE = 32;

/** Gives each contact the load that it carried at the snapshot. Both lists are in the keys' order. */
export function restoreLoads(contacts: Contact[], { loadedKeys, loads }: Snapshot): void {
  let next = 0;
  for (const contact of contacts) {
    // A crowd has many keys between these, for pairs of balls.
    while (next + STRIDE < loadedKeys.length && loadedKeys[next + STRIDE] < contact.key)
      next += STRIDE;
    while (next < loadedKeys.length && loadedKeys[next] < contact.key) next++;
    const loaded = next < loadedKeys.length && loadedKeys[next] === contact.key;
    contact.force = loaded ? loads[next] : 0;
  }
}

/** A step that has been worked out: its length, and whether an impact ends it. */
export interface StepResult {
  length: number;
  endsInImpact: boolean;
  effort: number;
  /** At the share s of the step, friction's heat is s (1 − s) times this beyond its proportion. */
  heatBow?: number;
}

/** A contact law with its way of choosing steps. Both methods work on the set's bodies. */
export interface Stepper {
  readonly candidates: Candidates;
  /** As of the last `resolve`. */
  readonly motion: MotionBounds;
  /**
   * Resolves the impacts at the snapshot's time. Returns any bodies that must first be joined for
   * good. `guests` are the closed contacts of balls from outside the set, which take part.
   */
  resolve(snapshot: Snapshot, onImpact: ImpactListener | null, guests?: Contact[]): Joining[];
  /** Takes the bodies, and the snapshot's ledger, to the end of the next step, or cuts it at `longest`. */
  step(snapshot: Snapshot, longest: number): StepResult;
  /** The forces of the last step's contacts, with the bodies as they are `ahead` into it. */
  loads?(ahead: number): Load[];
}
