import { createNumbers, INDEX, setAll } from "../math/numbers.ts";
import { ENTRIES, ImpulseProblem } from "./impulse-problem.ts";
import { GEOMETRY, type RowTable } from "./row-table.ts";

/** Rows come in three classes: simple, other rows with fixed bounds, and friction. Each has its colours. */
const COLOURS = 10;
const CLASSES = 3;
/** The momentum starts again when a sweep's correction is this many times the least so far. */
const OVERSHOOT = 4;
/**
 * After n sweeps the momentum is n / (n + this). Nesterov's 3 is always safe. Simple rows bear more
 * momentum, which in half the sweeps leaves a heap less sunk.
 */
const LAG = 3;
const SIMPLE_LAG = 1.5;
/**
 * This many sweeps try to do better than passable, or this many visits to rows if they are few. With
 * fewer, the errors in a heap's gaps add up, and easing them out spoils its ledger.
 */
const AIMING_SWEEPS = 20;
const MOST_AIMING_SWEEPS = 80;
const AIMING_VISITS = 16_000;
/** A simple row's gradient is only its normal, so until `complete` its other entries hold these. */
const SHORTFALL = 2;
const INERTIA = 3;
const INVERSE_MASS_A = 4;
const INVERSE_MASS_B = 5;

/**
 * The problem of a table's chosen rows, which are many. They are sorted by colour, so that rows next
 * to each other share no body: the processor then overlaps their work, and momentum is stable.
 */
export class TableProblem extends ImpulseProblem {
  /** Rows visited so far. */
  visits = 0;
  /** The first rows only push, and turn nothing. */
  private simple = 0;
  /** By row here, its number in the table, and the other way round. */
  private tableRow = new Int32Array(0);
  private rowOf = new Int32Array(0);
  /** By a table's freedom, its number here or −1; and by body here, its first freedom there. */
  private freedomOf = new Int32Array(0);
  private tableFreedom = new Int32Array(0);
  /** By a body's first freedom: a bit for each colour of each class that its rows have. */
  private colours = new Int32Array(0);
  private readonly starts = new Int32Array(CLASSES * COLOURS + 1);
  /** As the sweep before last left them. */
  private lastImpulse = createNumbers(0);
  private lastChange = createNumbers(0);

  /** The chosen rows must include the contact of each row of friction. */
  loadChosen(table: RowTable): void {
    this.count = table.chosenCount;
    this.reserve(table);
    this.sortRows(table);
    const { count, freedoms, gradient, freedomOf, rowOf, tableRow } = this;
    const { shortfall, inertia, impulse } = this;
    const { geometry, a: firsts, b: seconds, inverseMass: w, pairs } = table;
    const spare = 3 * this.bodies.length;
    for (let c = 0; c < count; c++) {
      const row = tableRow[c];
      const a = firsts[row];
      const b = seconds[row];
      freedoms[2 * c] = freedomOf[a] < 0 ? spare : freedomOf[a];
      freedoms[2 * c + 1] = freedomOf[b] < 0 ? spare : freedomOf[b];
      gradient[ENTRIES * c] = geometry[GEOMETRY * row];
      gradient[ENTRIES * c + 1] = geometry[GEOMETRY * row + 1];
      const mobility = row < pairs ? w[a] + w[b] : table.mobility(row);
      shortfall[c] = mobility > 0 ? table.shortfall[row] : 0;
      inertia[c] = mobility > 0 ? 1 / mobility : 0;
      impulse[c] = table.impulse[row];
      gradient[ENTRIES * c + SHORTFALL] = shortfall[c];
      gradient[ENTRIES * c + INERTIA] = inertia[c];
      gradient[ENTRIES * c + INVERSE_MASS_A] = w[a];
      gradient[ENTRIES * c + INVERSE_MASS_B] = w[b];
    }
    this.loadInFull(table, this.simple, count);
    for (let c = this.plain; c < count; c++) {
      const row = tableRow[c];
      const [normal, partner] = [table.normal[row], table.partner[row]];
      this.normal[c] = normal < 0 ? -1 : rowOf[normal];
      this.partner[c] = partner < 0 ? -1 : rowOf[partner];
      this.strength[c] = normal < 0 ? table.most[row] : table.coefficient[row];
    }
    setAll(this.inverseMass, 0, spare + 3, spare);
    setAll(this.velocityChange, 0, spare + 3);
  }

  /** Fills in what `run` does not need of the simple rows, and Newton's method does. */
  complete(table: RowTable): void {
    this.loadInFull(table, 0, this.simple);
  }

  private loadInFull({ geometry, least, most }: RowTable, from: number, to: number): void {
    const { gradient, tableRow } = this;
    for (let c = from; c < to; c++) {
      const at = GEOMETRY * tableRow[c];
      gradient[ENTRIES * c + 2] = geometry[at + 2];
      gradient[ENTRIES * c + 3] = -geometry[at];
      gradient[ENTRIES * c + 4] = -geometry[at + 1];
      gradient[ENTRIES * c + 5] = -geometry[at + 3];
      this.least[c] = least[tableRow[c]];
      this.most[c] = most[tableRow[c]];
    }
  }

  /** Hands the impulses, and what they do to the velocities, back to the table. */
  storeChosen({ impulse, velocity }: RowTable): void {
    const { tableRow, tableFreedom, velocityChange } = this;
    for (let c = 0; c < this.count; c++) impulse[tableRow[c]] = this.impulse[c];
    for (let k = 0; k < this.bodies.length; k++) {
      const at = tableFreedom[k];
      velocity[at] += velocityChange[3 * k];
      velocity[at + 1] += velocityChange[3 * k + 1];
      velocity[at + 2] += velocityChange[3 * k + 2];
      this.freedomOf[at] = -1;
    }
  }

  /**
   * Gauss–Seidel sweeps with Nesterov's momentum, which is not upset by contacts that keep opening
   * and closing. The first sweeps try for `tolerance`, and up to `most` for `passable`.
   * Returns the last one's largest correction to φ̇.
   */
  run(tolerance: number, passable: number, most: number): number {
    const { count, simple, impulse, lastImpulse } = this;
    for (let c = 0; c < count; c++) lastImpulse[c] = impulse[c];
    setAll(this.lastChange, 0, 3 * this.bodies.length);
    const lag = simple < count ? LAG : SIMPLE_LAG;
    const safe = Math.max(AIMING_SWEEPS, Math.min(MOST_AIMING_SWEEPS, AIMING_VISITS / count));
    const aiming = (safe * lag) / LAG;
    let [carry, run, least] = [0, 0, Infinity];
    for (let sweep = 1; ; sweep++) {
      let residual = this.sweepSimple(carry);
      if (simple < count) {
        for (let c = simple; c < count; c++) {
          const before = impulse[c];
          impulse[c] += carry * (before - lastImpulse[c]);
          lastImpulse[c] = before;
        }
        residual = Math.max(residual, this.sweep(simple));
      }
      this.visits += count;
      if (residual <= (sweep < aiming ? tolerance : passable) || sweep === most) return residual;
      if (residual > OVERSHOOT * least) [run, least] = [0, residual];
      least = Math.min(least, residual);
      carry = run / (run + lag);
      run++;
      this.extrapolateVelocities(carry);
    }
  }

  /** Friction that grows with its own load may have no solution. With its bounds fixed it has one. */
  fixFriction(): void {
    for (let c = this.plain; c < this.count; c++) this.bind(c, this.impulse);
    this.plain = this.count;
  }

  /** Takes each velocity on by the share `carry` of its last change. */
  private extrapolateVelocities(carry: number): void {
    const { velocityChange: v, lastChange: last, turns } = this;
    for (let f = 3 * this.bodies.length - 3; f >= 0; f -= 3) {
      const vx = v[f];
      const vy = v[f + 1];
      v[f] = vx + carry * (vx - last[f]);
      v[f + 1] = vy + carry * (vy - last[f + 1]);
      last[f] = vx;
      last[f + 1] = vy;
      if (!turns) continue;
      const spin = v[f + 2];
      v[f + 2] = spin + carry * (spin - last[f + 2]);
      last[f + 2] = spin;
    }
  }

  /** Carries each simple row's impulse on, as the velocities have been, and settles it. */
  private sweepSimple(carry: number): number {
    const { simple, freedoms, gradient: rows, impulse, lastImpulse, velocityChange: v } = this;
    let largest = 0;
    for (let c = 0; c < simple; c++) {
      const a = freedoms[2 * c] & INDEX;
      const b = freedoms[2 * c + 1] & INDEX;
      const at = (ENTRIES * c) & INDEX;
      const nx = rows[at];
      const ny = rows[at + 1];
      const avx = v[a];
      const avy = v[a + 1];
      const bvx = v[b];
      const bvy = v[b + 1];
      const before = impulse[c];
      const had = before + carry * (before - lastImpulse[c]);
      const lacking = rows[at + SHORTFALL] - nx * (avx - bvx) - ny * (avy - bvy);
      const wanted = had + lacking * rows[at + INERTIA];
      // The greater of `wanted` and 0, with no branch for the processor to guess at.
      const next = 0.5 * (wanted + Math.abs(wanted));
      lastImpulse[c] = before;
      impulse[c] = next;
      const shareA = (next - had) * rows[at + INVERSE_MASS_A];
      const shareB = (next - had) * rows[at + INVERSE_MASS_B];
      v[a] = avx + shareA * nx;
      v[a + 1] = avy + shareA * ny;
      v[b] = bvx - shareB * nx;
      v[b + 1] = bvy - shareB * ny;
      const correction = Math.abs(shareA + shareB);
      if (correction > largest) largest = correction;
    }
    return largest;
  }

  /** Numbers the movable bodies, gives each row the first colour that both of its have free, and sorts. */
  private sortRows(table: RowTable): void {
    const { chosen, a: firsts, b: seconds, pairs } = table;
    const { count, colours, rowOf, tableRow, freedomOf, starts } = this;
    starts.fill(0);
    let movable = 0;
    this.turns = false;
    for (let k = 0; k < count; k++) {
      const row = chosen[k];
      const a = firsts[row];
      const b = seconds[row];
      if (freedomOf[a] < 0) movable += this.takeBody(table, a, movable);
      if (freedomOf[b] < 0) movable += this.takeBody(table, b, movable);
      const first = row < pairs ? 0 : COLOURS * classOf(table, row);
      const taken = (colours[a] | colours[b]) >> first;
      const colour = first + Math.min(COLOURS - 1, 31 - Math.clz32(~taken & (taken + 1)));
      colours[a] |= 1 << colour;
      colours[b] |= 1 << colour;
      rowOf[row] = colour;
      starts[colour + 1]++;
    }
    this.bodies.length = movable;
    for (let colour = 1; colour < starts.length; colour++) starts[colour] += starts[colour - 1];
    this.simple = starts[COLOURS];
    this.plain = starts[2 * COLOURS];
    for (let k = 0; k < count; k++) {
      const row = chosen[k];
      tableRow[(rowOf[row] = starts[rowOf[row]]++)] = row;
    }
  }

  /** Gives a body the number k, and returns 1. A fixed body gets none, and keeps no colours. */
  private takeBody({ bodies, inverseMass: theirs }: RowTable, at: number, k: number): number {
    this.colours[at] = 0;
    if (theirs[at] === 0) return 0;
    this.bodies[k] = bodies[at / 3];
    this.freedomOf[at] = 3 * k;
    this.tableFreedom[k] = at;
    this.inverseMass[3 * k] = this.inverseMass[3 * k + 1] = theirs[at];
    this.inverseMass[3 * k + 2] = theirs[at + 2];
    this.turns ||= theirs[at + 2] > 0;
    return 1;
  }

  private reserve({ a, bodies }: RowTable): void {
    if (this.count > this.impulse.length) {
      const capacity = Math.ceil(1.25 * this.count);
      this.allocate(capacity);
      this.tableRow = new Int32Array(capacity);
      this.lastImpulse = createNumbers(capacity);
    }
    if (a.length > this.rowOf.length) this.rowOf = new Int32Array(a.length);
    if (bodies.length <= this.tableFreedom.length) return;
    this.reserveBodies(bodies.length);
    this.freedomOf = new Int32Array(3 * bodies.length).fill(-1);
    this.tableFreedom = new Int32Array(bodies.length);
    this.colours = new Int32Array(3 * bodies.length);
    this.lastChange = createNumbers(3 * bodies.length);
  }
}

function classOf(table: RowTable, row: number): number {
  if (table.normal[row] >= 0 || table.partner[row] >= 0) return 2;
  const { geometry: g, inverseMass: w } = table;
  const turnsA = g[GEOMETRY * row + 2] * w[table.a[row] + 2] !== 0;
  const turnsB = g[GEOMETRY * row + 3] * w[table.b[row] + 2] !== 0;
  return Number(turnsA || turnsB || table.least[row] !== 0 || table.most[row] !== Infinity);
}
