/** Momentum handed over: x and y in N·s, and angular (about the origin) in N·m·s. */
export interface Transfer {
  x: number;
  y: number;
  angular: number;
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

export function createLedger(): Ledger {
  const ledger = {
    work: NaN,
    dissipated: NaN,
    heat: NaN,
    stored: NaN,
    storedAtStart: NaN,
    walls: { x: 0, y: 0, angular: NaN },
    gravity: { x: 0, y: 0, angular: 0 },
    forces: { x: 0, y: 0, angular: 0 },
    wallImpulse: NaN,
    impactCount: 0,
  };
  ledger.work = ledger.dissipated = ledger.heat = ledger.stored = ledger.storedAtStart = 0;
  ledger.walls.angular = ledger.wallImpulse = 0;
  return ledger;
}

// The stepped engine copies the ledger at every step, and object spread would double its time.
function copyTransfer({ x, y, angular }: Transfer): Transfer {
  return { x, y, angular };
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

/** Adds a share of every sum but the count of impacts. */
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
