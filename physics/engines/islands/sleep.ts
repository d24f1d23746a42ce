import { norm } from "../../math/functions.ts";
import { addImpulse } from "../../model/ledger.ts";
import type { Scales } from "../../model/scales.ts";
import {
  CARRIER_SLEEP_TRAVEL,
  SLEEP_TRAVEL,
  RESTING_HEIGHT,
  SLEEP_FALLS,
  UNLOADED_SPEED,
} from "../../model/tolerances.ts";
import type { Snapshot } from "../stepped/snapshot.ts";
import { topSpeed, type Island } from "./island.ts";
import type { Ties } from "./ties.ts";

/**
 * At a review, with the bodies at the island's clock: whether it has come to rest for good. Nothing
 * in it may be forced or driven. Its speeds must be only rounding at two reviews, or too slow for a
 * bounce and dying away. A crowd trembles, so it is at rest if no body has moved visibly for a
 * long while.
 */
export function hasSettled(island: Island, ties: Ties, { stillSpeed }: Scales): boolean {
  const { bodySet, calm, from } = island;
  const { bodies, setup } = bodySet;
  const gravity = norm(...setup.gravity);
  let [speed, size, moved, carried] = [0, Infinity, 0, 0];
  for (const body of bodies) {
    if (body.forces.length > 0 || (body.inverseMass === 0 && topSpeed(body) > 0)) return false;
    if (body.inverseMass === 0) continue;
    speed = Math.max(speed, topSpeed(body));
    size = Math.min(size, body.size);
    if (!calm) continue;
    const { at, x, y, angle } = body;
    const turned = Math.abs(angle - calm.state[at + 2]) * Math.max(body.turningRadius, body.size);
    const travel = norm(x - calm.state[at], y - calm.state[at + 1]) + turned;
    moved = Math.max(moved, travel);
    if (body === bodySet.box || ties.of(body.id).length > 0) carried = Math.max(carried, travel);
  }

  const onlyTrembles = moved <= SLEEP_TRAVEL * size && carried <= CARRIER_SLEEP_TRAVEL * size;
  if (calm && island.isCrowded() && onlyTrembles) {
    return from - calm.since >= SLEEP_FALLS * Math.sqrt(size / gravity);
  }
  if (calm && moved <= RESTING_HEIGHT * size) {
    const slowest = UNLOADED_SPEED * Math.sqrt(2 * gravity * RESTING_HEIGHT * size);
    if (Math.max(speed, calm.speed) <= stillSpeed) return true;
    if (calm.speed <= slowest && speed <= calm.speed / 2) return true;
  }
  const state = bodySet.createState();
  bodySet.write(state);
  island.calm = { since: from, state, speed };
  return false;
}

/** Stops the island's bodies, and books what little motion they had. */
export function bringToRest({ bodySet }: Island, { ledger }: Snapshot): void {
  for (const body of bodySet.bodies) {
    if (body.inverseMass === 0) continue;
    ledger.dissipated += body.kineticEnergy();
    addImpulse(ledger.walls, -body.mass * body.vx, -body.mass * body.vy, body.x, body.y);
    if (body.inverseInertia > 0) ledger.walls.angular -= body.spin / body.inverseInertia;
    body.vx = body.vy = body.spin = 0;
  }
}
