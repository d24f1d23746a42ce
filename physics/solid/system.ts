// The parts of a run in space that never change, and the state that does.
import type { Ledger } from "../model/ledger.ts";
import { measureScales, type Scales } from "../model/scales.ts";
import type { Setup } from "../model/setup.ts";
import { type Body, createBodies, type Motion } from "./body.ts";
import type { Contact } from "./contact.ts";
import { Flight } from "./flight.ts";
import { createPairs, type Pair } from "./separation.ts";
import { Solver } from "./solver.ts";

export interface System {
  setup: Setup;
  scales: Scales;
  /** Both by slot. */
  bodies: Body[];
  flights: Flight[];
  pairs: Pair[];
  solver: Solver;
}

export function createSystem(setup: Setup): System {
  const bodies = createBodies(setup);
  return {
    setup,
    scales: measureScales(setup),
    bodies,
    flights: bodies.map((body) => new Flight(body, setup)),
    pairs: createPairs(setup, bodies),
    solver: new Solver(bodies),
  };
}

/** A run between two steps, as plain data. A step changes a copy, so one that fails loses nothing. */
export interface State {
  clock: number;
  motions: Motion[];
  /** Those of the pairs that touch, or nearly do. */
  contacts: Contact[];
  ledger: Ledger;
  /** By slot: how long each body has been all but still, from 0 to 1, at which it may sleep. */
  calm: number[];
  /** By slot: whether it is left out of the steps. */
  asleep: boolean[];
  /** The count of recent slow, lossy impacts. */
  rattle: number;
  lastStep: number;
  /** The step that the force formulas should allow. */
  formulaStep: number;
  /** The steps since the time `burstStart`, which is renewed once a body could have moved its own size. */
  burstSteps: number;
  burstStart: number;
}
