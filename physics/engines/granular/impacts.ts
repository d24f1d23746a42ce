import { orderImpact, type Impact, type ImpactListener } from "../../model/impact.ts";
import type { Ledger } from "../../model/ledger.ts";
import { COLLAPSED_SPEED, CROWDED_ROUNDS } from "../../model/tolerances.ts";
import { shareLost } from "../stepped/crowding.ts";
import { RADIUS, X, Y } from "./grains.ts";
import { FIELDS } from "./memory.ts";
import type { Workspace } from "./workspace.ts";

/** Takes the impacts that would fall in the step, and lists one for each contact. Returns how many there were. */
export function resolveImpacts(space: Workspace, ledger: Ledger, onImpact: ImpactListener | null) {
  const { memory, contacts, history, survey } = space;
  const { kernel } = memory;
  const { struck, given, inertias, ends } = memory.arrays;
  const { restingSpeed } = survey;
  const struckCount = kernel.resolveImpacts(CROWDED_ROUNDS);
  contacts.takeBooked(ledger);
  let count = 0;
  for (let k = 0; k < struckCount; k++) {
    const c = struck[k];
    const impulse = given[c];
    const rise = impulse / inertias[c];
    given[c] = 0;
    if (rise <= COLLAPSED_SPEED * restingSpeed) continue;
    const lost = shareLost(kernel.restitutionOf(c), rise, restingSpeed);
    history.addLoss(ends[2 * c], ends[2 * c + 1], lost);
    count++;
    onImpact?.(impactOf(space, c, impulse));
  }
  ledger.impactCount += count;
  return count;
}

function impactOf(
  { memory, contacts, fixtures, flights }: Workspace,
  c: number,
  impulse: number,
): Impact {
  const { normals, place, motion } = memory.arrays;
  const [nx, ny] = [normals[2 * c], normals[2 * c + 1]];
  const at = FIELDS * contacts.firstSide(c);
  const x = place[at + X] - motion[at + RADIUS] * nx;
  const y = place[at + Y] - motion[at + RADIUS] * ny;
  const a = fixtures.idOf(contacts.firstSide(c));
  const b = fixtures.idOf(contacts.secondSide(c));
  return orderImpact({ t: flights.now, a, b, impulse, nx, ny, x, y });
}
