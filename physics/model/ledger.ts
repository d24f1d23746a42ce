import { cross3, type Vec3 } from "../math/space.ts";

/** Momentum handed over: x and y in N·s, and angular (about the origin) in N·m·s. */
export interface Transfer {
  x: number;
  y: number;
  /** In space it is the z part. */
  angular: number;
  /** These three are given only in space. */
  z?: number;
  angularX?: number;
  angularY?: number;
}

/** What has entered or left the bodies since the start. Each is summed from its own cause. */
export interface Ledger {
  /** By forces, explosions and moving things that are infinitely heavy. */
  work: number;
  dissipated: number;
  /** The part of `dissipated` that lasting friction, the table and damping made. */
  heat: number;
  /** What springs and squashed bumpers hold, now and as the run began, from their lengths. */
  stored: number;
  storedAtStart: number;
  /**
   * From all that is outside the totals: an infinite box, fixed bodies, ramps, the table and joints
   * to the world. A free box is one of the bodies, so its impulses cancel.
   */
  walls: Transfer;
  gravity: Transfer;
  forces: Transfer;
  /** The sizes of all impulses on the walls, added up: pressure × perimeter × time. */
  wallImpulse: number;
  impactCount: number;
}

function createTransfer(dimensions: number): Transfer {
  const transfer = { x: NaN, y: NaN, angular: NaN };
  transfer.x = transfer.y = transfer.angular = 0;
  return dimensions === 2 ? transfer : { ...transfer, z: 0, angularX: 0, angularY: 0 };
}

export function createLedger(dimensions = 2): Ledger {
  const ledger = {
    work: NaN,
    dissipated: NaN,
    heat: NaN,
    stored: NaN,
    storedAtStart: NaN,
    walls: createTransfer(dimensions),
    gravity: createTransfer(dimensions),
    forces: createTransfer(dimensions),
    wallImpulse: NaN,
    impactCount: 0,
  };
  ledger.work = ledger.dissipated = ledger.heat = ledger.stored = ledger.storedAtStart = 0;
  ledger.wallImpulse = 0;
  return ledger;
}

// The stepped engine copies the ledger at every step, and object spread would double its time.
function copyTransfer({ x, y, angular, z, angularX, angularY }: Transfer): Transfer {
  return z === undefined ? { x, y, angular } : { x, y, angular, z, angularX, angularY };
}

export function copyLedger(ledger: Ledger): Ledger {
  return {
    work: ledger.work,
    dissipated: ledger.dissipated,
    heat: ledger.heat,
    stored: ledger.stored,
    storedAtStart: ledger.storedAtStart,
    walls: copyTransfer(ledger.walls),
    gravity: copyTransfer(ledger.gravity),
    forces: copyTransfer(ledger.forces),
    wallImpulse: ledger.wallImpulse,
    impactCount: ledger.impactCount,
  };
}

/** Books the impulse (jx, jy) given at the point (x, y). */
export function addImpulse(to: Transfer, jx: number, jy: number, x: number, y: number): void {
  to.x += jx;
  to.y += jy;
  to.angular += x * jy - y * jx;
}

/** As `addImpulse`, in space. */
export function addSolidImpulse(to: Transfer, impulse: Vec3, point: Vec3): void {
  const moment = cross3(point, impulse);
  to.x += impulse[0];
  to.y += impulse[1];
  to.z = (to.z ?? 0) + impulse[2];
  to.angularX = (to.angularX ?? 0) + moment[0];
  to.angularY = (to.angularY ?? 0) + moment[1];
  to.angular += moment[2];
}

/** Adds a share of every sum of the plane but the count of impacts. */
export function addToLedger(to: Ledger, from: Ledger, share: number): void {
  to.work += share * from.work;
  to.dissipated += share * from.dissipated;
  to.heat += share * from.heat;
  to.wallImpulse += share * from.wallImpulse;
  for (const cause of ["walls", "gravity", "forces"] as const) {
    to[cause].x += share * from[cause].x;
    to[cause].y += share * from[cause].y;
    to[cause].angular += share * from[cause].angular;
  }
}
