import type { Gap } from "../../collision/faces.ts";
import { createNumbers, grownIntegers, grownNumbers, INDEX } from "../../math/numbers.ts";
import { addImpulse, type Ledger } from "../../model/ledger.ts";
import { FIELDS, INVERSE_MASS, RADIUS, VX, VY, X, Y, type Grains } from "./grains.ts";
import type { Pairs } from "./pairs.ts";

/** Each contact takes eight numbers of `rows`. */
export const ROW = 8;
/** The unit normal, which points to the first ball. */
export const NX = 0;
export const NY = 1;
export const GAP = 2;
/** The speed of a fixed shape's surface along the normal. */
export const SURFACE = 3;
/** For the solver: the reduced mass, the least speed of parting, and the impulse now and a sweep ago. */
export const INERTIA = 4;
export const LEAST = 5;
export const IMPULSE = 6;
export const LAST_IMPULSE = 7;

/**
 * The contacts that could close in one step of the crowd: first the pairs of balls, and then those
 * of a ball with a peg or a fixed shape.
 */
export class Contacts {
  count = 0;
  pairs = 0;
  /** Two slots for each contact. The second is `Grains.ground` for whatever is fixed. */
  ends = new Int32Array(0);
  rows = createNumbers(0);
  readonly grains: Grains;
  /** By contact, from `pairs` on. */
  private readonly fixedSides: number[] = [];

  constructor(grains: Grains) {
    this.grains = grains;
  }

  /** The slot of the other ball or the peg, or `Grains.ground` plus the number of a fixed shape. */
  secondSide(c: number): number {
    return c < this.pairs ? this.ends[2 * c + 1] : this.fixedSides[c - this.pairs];
  }

  /** Starts again with those of the pairs that are between members. */
  takePairs(pairs: Pairs): void {
    this.reserve(pairs.count);
    const count = (this.count = this.pairs = pairs.sortInto(this.ends));
    const { ends, rows } = this;
    const { place, motion } = this.grains;
    for (let c = 0; c < count; c++) {
      const first = ends[2 * c];
      const second = ends[2 * c + 1];
      const a = (FIELDS * first) & INDEX;
      const b = (FIELDS * second) & INDEX;
      const at = (ROW * c) & INDEX;
      const dx = place[a + X] - place[b + X];
      const dy = place[a + Y] - place[b + Y];
      const distance = Math.sqrt(dx * dx + dy * dy);
      // Coincident centres have no line between them: any direction will part them.
      const scale = distance > 0 ? 1 / distance : 0;
      rows[at + NX] = distance > 0 ? dx * scale : 1;
      rows[at + NY] = dy * scale;
      rows[at + GAP] = distance - (motion[a + RADIUS] + motion[b + RADIUS]);
      rows[at + SURFACE] = 0;
      rows[at + INERTIA] = 1 / (motion[a + INVERSE_MASS] + motion[b + INVERSE_MASS]);
    }
  }

  addFixed(ball: number, side: number, measured: Pick<Gap, "nx" | "ny" | "gap">, surface: number) {
    const c = this.count++;
    this.reserve(this.count);
    const { ends, rows, grains } = this;
    ends[2 * c] = ball;
    ends[2 * c + 1] = grains.ground;
    this.fixedSides[c - this.pairs] = side;
    rows[ROW * c + NX] = measured.nx;
    rows[ROW * c + NY] = measured.ny;
    rows[ROW * c + GAP] = measured.gap;
    rows[ROW * c + SURFACE] = surface;
    rows[ROW * c + INERTIA] = 1 / grains.motion[FIELDS * ball + INVERSE_MASS];
  }

  /** φ̇, for the balls' velocities or for others that are laid out as those are. */
  rate(c: number, motion = this.grains.motion): number {
    const { ends, rows } = this;
    const a = (FIELDS * ends[2 * c]) & INDEX;
    const b = (FIELDS * ends[2 * c + 1]) & INDEX;
    const at = (ROW * c) & INDEX;
    const ux = motion[a + VX] - motion[b + VX];
    const uy = motion[a + VY] - motion[b + VY];
    return rows[at + NX] * ux + rows[at + NY] * uy - rows[at + SURFACE];
  }

  push(c: number, impulse: number): void {
    const { ends, rows } = this;
    const { motion } = this.grains;
    const a = (FIELDS * ends[2 * c]) & INDEX;
    const b = (FIELDS * ends[2 * c + 1]) & INDEX;
    const jx = impulse * rows[ROW * c + NX];
    const jy = impulse * rows[ROW * c + NY];
    motion[a + VX] += jx * motion[a + INVERSE_MASS];
    motion[a + VY] += jy * motion[a + INVERSE_MASS];
    motion[b + VX] -= jx * motion[b + INVERSE_MASS];
    motion[b + VY] -= jy * motion[b + INVERSE_MASS];
  }

  /** Books an impulse during which φ̇ averaged `meanRate`, as `Constraint.book` does. */
  book(c: number, ledger: Ledger, impulse: number, meanRate: number): void {
    ledger.dissipated -= impulse * meanRate;
    if (c >= this.pairs) this.bookOutside(c, ledger, impulse);
  }

  /** The walls are the first shapes, if there are any. */
  private bookOutside(c: number, ledger: Ledger, impulse: number): void {
    const { rows } = this;
    const { place, ground, wallCount } = this.grains;
    const at = FIELDS * this.ends[2 * c];
    const [jx, jy] = [impulse * rows[ROW * c + NX], impulse * rows[ROW * c + NY]];
    ledger.work += impulse * rows[ROW * c + SURFACE];
    addImpulse(ledger.walls, jx, jy, place[at + X], place[at + Y]);
    const shape = this.fixedSides[c - this.pairs] - ground;
    if (shape >= 0 && shape < wallCount) ledger.wallImpulse += impulse;
  }

  private reserve(count: number): void {
    if (ROW * count <= this.rows.length) return;
    const capacity = Math.ceil(1.1 * count) + 64;
    this.rows = grownNumbers(this.rows, ROW * capacity);
    this.ends = grownIntegers(this.ends, 2 * capacity);
  }
}
