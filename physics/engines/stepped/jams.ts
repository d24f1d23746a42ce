// Motions that no finite forces give: a driven body keeps its velocity whatever is in its way, and a
// block can turn in a space that fits it exactly.
import type { Contact } from "../../collision/contact.ts";
import { type JointRow, mostStrained } from "../../collision/joint-row.ts";
import type { BodySet } from "../../model/body-set.ts";
import { spokenName } from "../../model/impact.ts";
import type { Setup } from "../../model/setup.ts";
import {
  CRUSHED,
  CRUSHING_SPEED,
  JAMMING_LEVERAGE,
  LimitReached,
  tooTight,
  WEDGING_FORCE,
  WEDGING_WORK,
} from "../../model/tolerances.ts";
import type { RestingContacts } from "./resting-contacts.ts";
import type { MotionBounds } from "./step-size.ts";

type Held = Pick<RestingContacts, "residual" | "island" | "contacts">;

/** Of the fixed ball or block that a contact is with; 0 for any other contact. */
function drivenSpeed({ b, onWall }: Contact): number {
  return onWall ? 0 : b.drivenSpeed();
}

/** Names the driven body behind a jam among these contacts. Null if there is none. */
export function crushIn(setup: Setup, contacts: readonly Contact[]): LimitReached | null {
  const driven = contacts.find((contact) => drivenSpeed(contact) > 0);
  if (!driven) return null;
  const [victim, driver] = [driven.first, driven.second].map(({ id }) => spokenName(id, setup));
  return new LimitReached(
    `There is a jam: ${driver} is fixed, so it keeps moving, and would crush ${victim}. ` +
      `Leave a way out, or give it a mass.`,
  );
}

/** Stops the run if the solver could not keep an island's gaps open in a step of this length. */
export function checkJam(setup: Setup, group: Held, step: number): void {
  const { residual, island, contacts } = group;
  const crushed = residual * step > CRUSHED * island.size;
  if (!crushed && residual <= island.restingSpeed) return;
  const unmet = (contact: Contact) =>
    drivenSpeed(contact) > 0 && residual > CRUSHING_SPEED * drivenSpeed(contact);
  const crush = crushIn(setup, crushed ? contacts : contacts.filter(unmet));
  if (crush) throw crush;
  // A moving wall, or a moving end of a joint, may press a body against what its joints allow.
  const driving = [...contacts, ...island.joints].reduce(
    (most, { b }) => Math.max(most, b.drivenSpeed()),
    0,
  );
  if (island.joints.length > 0 && driving > 0 && residual > CRUSHING_SPEED * driving)
    throw mostStrained(island.joints, ({ force }) => force).failure();
  if (crushed) throw tooTight();
}

/**
 * Stops the run just before a driven body pulls or pushes its joints to the end of their travel.
 * Their leverage, and with it the speeds and the energy, would grow without bound.
 */
export function checkLeverage({ bodies }: BodySet, rows: JointRow[], motion: MotionBounds): void {
  if (rows.length === 0) return;
  const { acceleration, speed, size } = motion;
  let [driving, mass] = [0, 0];
  for (const body of bodies) {
    driving = Math.max(driving, body.drivenSpeed());
    if (body.inverseMass > 0) mass += body.mass;
  }
  if (driving === 0 || speed < JAMMING_LEVERAGE * driving) return;
  const strained = mostStrained(rows, ({ force }) => force);
  const most = WEDGING_FORCE * mass * (acceleration + (speed * speed) / size);
  if (mass > 0 && Math.abs(strained.force) > most) throw strained.failure();
}

/** Stops the run if blocks have wedged like a toggle, in a step that `created` this much energy. */
export function checkWedge(setup: Setup, group: Held & { strayWork?: number }, created: number) {
  const { island, contacts, strayWork = 0 } = group;
  const { bodies, energy, acceleration, speed, size } = island;
  if (!(Math.max(created, Math.abs(strayWork)) > WEDGING_WORK * energy)) return;
  const mass = bodies.reduce((sum, body) => sum + body.mass, 0);
  // Blocks that have stopped dead are left with rounding alone, of energy and of force.
  if (energy <= mass * island.stillSpeed * island.stillSpeed) return;
  const most = WEDGING_FORCE * mass * (acceleration + (speed * speed) / size);
  const wedged = contacts.find(({ force, pair }) => pair.meets && force > most);
  if (!wedged) return;
  const [one, other] = [wedged.first, wedged.second].map(({ id }) => spokenName(id, setup));
  throw new LimitReached(
    `There is a jam: ${one} is wedged against ${other}, in a space that fits too exactly. Leave a gap.`,
  );
}
