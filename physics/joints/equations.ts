import type { JointRow } from "../collision/joint-row.ts";
import type { BodyForces } from "../forces/body-forces.ts";
import type { AnyVector } from "../math/functions.ts";
import { STATE, type Body } from "../model/body.ts";
import { createLedger, type Ledger } from "../model/ledger.ts";
import { LAST_PLACES, LOCKED_SHARE } from "../model/tolerances.ts";
import { DirectSolver } from "../solver/direct-solver.ts";

/** After the bodies' states come the running sums of work, heat, and two impulses (x, y, angular). */
const SUMS = 8;
const FITTING_PASSES = 12;

const forceOf = ({ force }: JointRow) => force;

/**
 * Lagrange's equations for bodies that joints tie together: M q̈ = Q + Σ λ∇φ, where Q holds gravity,
 * formulas, springs and resting contacts, and the λ make φ̈ = 0 for every row that holds. The solver
 * works on velocities, so while it finds the λ the bodies' velocities stand for their accelerations.
 */
export class LinkageEquations {
  readonly size: number;
  /** Body k's state starts at `STATE * k`. Immovable ones are included, and never accelerate. */
  readonly bodies: Body[];
  readonly springs: JointRow[];
  /** Those of strings, rods, pins and sliders. */
  readonly rows: JointRow[];
  /** By body. */
  readonly formulas: (BodyForces | null)[];
  /** Whether the solver has ended within its bound every time since this was last set. */
  solved = true;
  private readonly gravity: AnyVector;
  private readonly solver: DirectSolver;
  private readonly anchored: JointRow[];
  private readonly rates = createLedger();
  private readonly own = new Float64Array(STATE);

  constructor(
    bodies: Body[],
    rows: JointRow[],
    formulas: (BodyForces | null)[],
    gravity: AnyVector,
  ) {
    this.size = STATE * bodies.length + SUMS;
    this.bodies = bodies;
    this.springs = rows.filter(({ action }) => action === "spring");
    this.rows = rows.filter(({ action }) => action !== "spring");
    this.anchored = rows.filter(({ a, b }) => a.inverseMass > 0 !== b.inverseMass > 0);
    this.formulas = formulas;
    this.gravity = gravity;
    this.solver = new DirectSolver(this.rows);
    formulas.forEach((forces, k) => {
      if (!forces) return;
      forces.respond = (acceleration) => {
        this.accelerate();
        acceleration.set([bodies[k].vx, bodies[k].vy, bodies[k].spin]);
      };
    });
  }

  /** `t` is the time that formulas see. Each row is left with its `force`. */
  differentiate(t: number, state: Float64Array, slope: Float64Array): void {
    const { bodies } = this;
    this.measure(state);
    this.sumFormulas(state, (forces, own) => forces.sum(own, t));
    this.accelerate();
    for (let k = 0, at = 0; k < bodies.length; k++, at += STATE) {
      slope[at] = state[at + 3];
      slope[at + 1] = state[at + 4];
      slope[at + 2] = state[at + 5];
      slope[at + 3] = bodies[k].vx;
      slope[at + 4] = bodies[k].vy;
      slope[at + 5] = bodies[k].spin;
    }
    this.read(state);
    this.differentiateSums(slope);
  }

  /** Lets each formula hold its body on any jump that it is on, as `BodyForces.findHolds` does. */
  findHolds(t: number, state: Float64Array, step: number): void {
    this.measure(state);
    this.sumFormulas(state, (forces, own) => {
      forces.findHolds(own, t, step);
      forces.sum(own, t);
    });
  }

  /**
   * Whether the last `differentiate` found no forces that keep the rows closed as the bodies move
   * on. A rope that is pulled straight cannot sag, though at first nothing stops it from falling.
   */
  isLocked(duration: number): boolean {
    const turning = this.rows.reduce(
      (most, row) => Math.max(most, row.holds ? Math.abs(row.coasting) : 0),
      0,
    );
    const { residual } = this.solver;
    // Rounding leaves some unmet too, but it would open no joint in the whole run.
    const opens = (row: JointRow) => residual * duration * duration > row.tautGap();
    return residual > LOCKED_SHARE * turning && turning > 0 && this.rows.some(opens);
  }

  /** Adds the running sums of a state to the ledger. */
  book(state: Float64Array, ledger: Ledger): void {
    const at = this.size - SUMS;
    ledger.work += state[at];
    ledger.dissipated += state[at + 1];
    ledger.heat += state[at + 1];
    ledger.walls.x += state[at + 2];
    ledger.walls.y += state[at + 3];
    ledger.walls.angular += state[at + 4];
    ledger.forces.x += state[at + 5];
    ledger.forces.y += state[at + 6];
    ledger.forces.angular += state[at + 7];
  }

  /**
   * Closes the gaps that integrating φ̈ = 0 leaves, by the least move in the metric M, and then their
   * rates. A string with no `force` is only kept from stretching. The bodies must hold `state`, and
   * both are changed. Returns the largest `misfit` that is left.
   */
  fit(state: Float64Array): number {
    const { bodies, rows } = this;
    if (rows.length === 0) return 0;
    for (const row of rows) if (row.action === "string" && row.force > 0) row.least = -Infinity;
    const rounding = rows.reduce(
      (least, { span }) => Math.min(least, LAST_PLACES * span),
      Infinity,
    );
    let widest = 0;
    for (let pass = 0; pass < FITTING_PASSES; pass++) {
      for (const body of bodies) body.vx = body.vy = body.spin = 0;
      for (const row of rows) row.shortfall = -row.gap;
      this.solve(rounding);
      for (let k = 0; k < bodies.length; k++) {
        state[STATE * k] += bodies[k].vx;
        state[STATE * k + 1] += bodies[k].vy;
        state[STATE * k + 2] += bodies[k].spin;
      }
      this.read(state);
      for (const row of rows) row.measure();
      widest = rows.reduce((most, row) => Math.max(most, misfit(row)), 0);
      if (!rows.some((row) => misfit(row) * row.span > row.tautGap() / 100)) break;
    }
    for (const row of rows) {
      row.shortfall = -row.rate();
      if (!row.isClosed()) row.most = 0;
    }
    this.solve();
    for (const row of rows) if (row.action === "string") row.least = 0;
    this.addAnchors(state, ({ impulse }) => impulse);
    for (let k = 0; k < bodies.length; k++) bodies[k].write(state, STATE * k);
    return widest;
  }

  /** Puts the bodies in a state, and finds the rows' geometry and the springs' forces there. */
  measure(state: Float64Array): void {
    this.read(state);
    for (const row of this.rows) {
      row.measure();
      row.most = row.holds ? Infinity : 0;
    }
    for (const spring of this.springs) {
      spring.measure();
      spring.force = spring.springTension();
    }
  }

  private read(state: Float64Array): void {
    const { bodies } = this;
    for (let k = 0; k < bodies.length; k++) bodies[k].read(state, STATE * k);
  }

  private solve(negligible = 0): void {
    if (!this.solver.solve(negligible)) this.solved = false;
  }

  /** A formula that holds its body answers to the others, so each is then summed a second time. */
  private sumFormulas(state: Float64Array, sum: (forces: BodyForces, own: Float64Array) => void) {
    const { formulas, own } = this;
    let [count, switches] = [0, false];
    for (const forces of formulas) {
      if (!forces) continue;
      forces.x = forces.y = forces.torque = 0;
      switches ||= forces.hasSwitches;
      count++;
    }
    for (let passes = count > 1 && switches ? 2 : Math.min(count, 1); passes > 0; passes--) {
      formulas.forEach((forces, k) => {
        if (!forces) return;
        for (let n = 0; n < STATE; n++) own[n] = state[STATE * k + n];
        sum(forces, own);
      });
    }
  }

  /** Replaces each body's velocity by its acceleration, with the formulas as last summed. */
  private accelerate(): void {
    const { bodies, formulas, gravity, rows } = this;
    for (let k = 0; k < bodies.length; k++) {
      const body = bodies[k];
      const forces = formulas[k];
      const { inverseMass } = body;
      body.vx = body.vy = body.spin = 0;
      if (inverseMass === 0) continue;
      body.vx = gravity[0] + (body.contactFx + (forces?.x ?? 0)) * inverseMass;
      body.vy = gravity[1] + (body.contactFy + (forces?.y ?? 0)) * inverseMass;
      body.spin = (body.contactTorque + (forces?.torque ?? 0)) * body.inverseInertia;
    }
    for (const spring of this.springs) spring.push(spring.force);
    for (const row of rows) row.shortfall = -row.rate() - row.coasting;
    this.solve();
    for (const row of rows) row.force = row.impulse;
  }

  /** Adds to the sums, or to their slopes, what immovable ends give when each row bears this. */
  private addAnchors(sums: Float64Array, borne: (row: JointRow) => number): void {
    const { rates } = this;
    const { walls } = rates;
    const at = this.size - SUMS;
    rates.work = walls.x = walls.y = walls.angular = 0;
    for (const row of this.anchored) row.book(rates, borne(row), 0);
    sums[at] += rates.work;
    sums[at + 2] += walls.x;
    sums[at + 3] += walls.y;
    sums[at + 4] += walls.angular;
  }

  private differentiateSums(slope: Float64Array): void {
    const { bodies, formulas } = this;
    const at = this.size - SUMS;
    for (let k = at; k < this.size; k++) slope[k] = 0;
    this.addAnchors(slope, forceOf);
    for (const spring of this.springs) {
      const rate = spring.rate();
      slope[at + 1] += spring.owner.joint.damping * rate * rate;
      // Between two immovable bodies, all that a spring stores or loses is their work.
      if (spring.mobility() === 0) slope[at] -= spring.force * rate;
    }
    for (let k = 0; k < bodies.length; k++) {
      const forces = formulas[k];
      if (!forces || bodies[k].inverseMass === 0) continue;
      const { x, y, vx, vy, spin } = bodies[k];
      slope[at] += forces.x * vx + forces.y * vy + forces.torque * spin;
      slope[at + 5] += forces.x;
      slope[at + 6] += forces.y;
      slope[at + 7] += forces.torque + x * forces.y - y * forces.x;
    }
  }
}

/** By what share of its span a row that should hold is open, as last measured. */
export function misfit({ holds, gap, least, span }: JointRow): number {
  return holds ? Math.max(-gap, least < 0 ? gap : 0) / span : 0;
}
