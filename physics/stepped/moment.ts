import type { Contact } from "../contact/contact.ts";
import { copyLedger, type Ledger } from "../ledger.ts";
import type { Clump } from "./clump.ts";

/** What the choice of step remembers from one step to the next. */
export interface Stride {
  /** The run's first step, against which a step counts as crawling. */
  first: number;
  /** The longest step that the forces' error should next allow. */
  accurate: number;
  /** The same for the error of the lasting contacts. */
  smooth: number;
  /** By how many steps the run has lately fallen behind the least pace allowed. */
  crawled: number;
  /** Steps in a row that began with everything at rest. */
  still: number;
  /** Steps in a row with no contact near, and the length that a step may then be set on. */
  alone: number;
  room: number;
  /** Impacts in about the last four steps' time. */
  burst: number;
  /** What locating impacts has lately cost beyond its budget. See crowding.ts. */
  overspent: number;
}

/** Everything that the rest of a stepped run depends on, just before the impacts at `clock`. */
export interface Moment {
  clock: number;
  clumps: Clump[];
  state: Float64Array;
  ledger: Ledger;
  /** The keys of the contacts that carry a load, in rising order, and those loads. */
  supportKeys: number[];
  supportForces: number[];
  /** By body, or empty while impacts are few: what its recent impacts lost. See crowding.ts. */
  losses: number[];
  /** The key of the contact whose closing ended the last step, or −1. */
  struck: number;
  stride: Stride;
}

/** The lists are replaced, never changed, so they can be shared. */
export function copyMoment(moment: Moment, state: Float64Array = moment.state.slice()): Moment {
  const { clock, clumps, supportKeys, supportForces, losses, struck } = moment;
  const { first, accurate, smooth, crawled, still, alone, room, burst, overspent } = moment.stride;
  const stride = { first, accurate, smooth, crawled, still, alone, room, burst, overspent };
  const ledger = copyLedger(moment.ledger);
  return { clock, clumps, state, ledger, supportKeys, supportForces, losses, struck, stride };
}

/** Gives each contact the load that it carried at the moment. Both lists are in the keys' order. */
export function restoreLoads(contacts: Contact[], { supportKeys, supportForces }: Moment): void {
  let next = 0;
  for (const contact of contacts) {
    while (next < supportKeys.length && supportKeys[next] < contact.key) next++;
    const loaded = next < supportKeys.length && supportKeys[next] === contact.key;
    contact.force = loaded ? supportForces[next] : 0;
  }
}
