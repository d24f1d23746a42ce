// What a stepper has learned about its contacts and steps, carried over as islands join and split.
import { numbersOf } from "../../math/numbers.ts";
import type { BodySet } from "../../model/body-set.ts";
import type { BodyId } from "../../model/impact.ts";
import { firstSnapshot, type Snapshot } from "../stepped/snapshot.ts";

/** A snapshot whose lists and history are to be carried over, with the set that it is of. */
export interface Source {
  bodySet: BodySet;
  snapshot: Snapshot;
}

/** The snapshot from which a new set goes on at this time. Its ledger starts empty. */
export function inherit(bodySet: BodySet, clock: number, sources: Source[]): Snapshot {
  const next = firstSnapshot(bodySet, clock);
  if (sources.length === 0) return next;
  const { history } = next;
  const loads: [key: number, load: number][] = [];
  const losses = new Map<BodyId, number>();

  for (const { bodySet: old, snapshot } of sources) {
    const past = snapshot.history;
    if (past.first > 0) history.first = Math.min(history.first || Infinity, past.first);
    history.accurate = Math.min(history.accurate, past.accurate);
    history.smooth = Math.min(history.smooth, past.smooth);
    history.crawled = Math.max(history.crawled, past.crawled);
    history.burst = Math.max(history.burst, past.burst);
    history.excessCost = Math.max(history.excessCost, past.excessCost);
    history.company = Math.max(history.company, past.company);
    if (snapshot.struck >= 0) next.struck = snapshot.struck;
    snapshot.loadedKeys.forEach((key, k) => {
      if (bodySet.hasContact(key)) loads.push([key, snapshot.loads[k]]);
    });
    for (const [key, row] of snapshot.rubbing) next.rubbing.set(key, row);
    snapshot.losses.forEach((lost, index) => losses.set(old.bodies[index].id, lost));
  }
  loads.sort((one, other) => one[0] - other[0]);
  next.loadedKeys = numbersOf(loads, ([key]) => key);
  next.loads = numbersOf(loads, ([, load]) => load);
  if (losses.size > 0) next.losses = numbersOf(bodySet.bodies, ({ id }) => losses.get(id) ?? 0);
  return next;
}
