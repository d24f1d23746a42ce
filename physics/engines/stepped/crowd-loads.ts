// What a crowd's step leaves: loads for the next step to start from, and forces to show.
import { orderLoad, type Load } from "../../model/impact.ts";
import type { CrowdStep } from "./crowd-step.ts";
import type { Snapshot } from "./snapshot.ts";

/** Merges the loads between balls into the snapshot's, and adds those of friction. */
export function rememberLoads({ rows, island }: CrowdStep, snapshot: Snapshot): void {
  const { key, force, pairs, frictionless, count, rateBefore } = rows;
  const { loadedKeys: otherKeys, loads: otherLoads } = snapshot;
  // The step is over, so these two lists are free.
  const { shortfall: keys, impulse: loads } = rows;
  let [next, length] = [0, 0];
  for (let c = 0; c <= pairs; c++) {
    for (; next < otherKeys.length && (c === pairs || otherKeys[next] < key[c]); next++) {
      keys[length] = otherKeys[next];
      loads[length++] = otherLoads[next];
    }
    if (c === pairs || force[c] === 0) continue;
    keys[length] = key[c];
    loads[length++] = force[c];
  }
  snapshot.loadedKeys = keys.slice(0, length);
  snapshot.loads = loads.slice(0, length);
  for (let c = frictionless; c < count; c++) {
    if (force[c] === 0) continue;
    const state = Math.abs(rateBefore[c]) <= island.restingSpeed ? "holding" : "sliding";
    snapshot.rubbing.set(key[c], { force: force[c], state });
  }
}

/** The forces of the step, where the bodies now are. */
export function crowdLoads({ rows }: CrowdStep): Load[] {
  const loads: Load[] = [];
  rows.measure();
  for (let c = 0; c < rows.count; c++) {
    const partner = rows.partner[c];
    const onTable = c >= rows.frictionless && rows.normal[c] < 0;
    if (onTable ? partner < c : rows.isJoint(c)) continue;
    const { a, b, x, y, nx, ny } = rows.describe(c);
    const [fx, fy] = [rows.force[c] * nx, onTable ? rows.force[partner] : rows.force[c] * ny];
    if (fx === 0 && fy === 0) continue;
    const kind = c < rows.contacts ? "normal" : "friction";
    loads.push(orderLoad({ kind, a, b, x, y, fx, fy }));
  }
  return loads;
}
