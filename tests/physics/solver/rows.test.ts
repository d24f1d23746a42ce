import { describe, expect, it } from "vitest";
import { Constraint } from "../../../physics/collision/constraint.ts";
import { Body } from "../../../physics/model/body.ts";
import { createLedger } from "../../../physics/model/ledger.ts";
import { ContactSolver } from "../../../physics/solver/contact-solver.ts";

const row = (a: Body, b: Body, fields: Partial<Constraint>) =>
  Object.assign(new Constraint(a, b, false), fields);

function stopAll(rows: Constraint[]): void {
  for (const one of rows) one.shortfall = -one.rate();
  new ContactSolver().solve(rows, 1e-14);
}

describe("the solver's rows", () => {
  it("pull a heavy body through a light one, up to a limit, with a row given twice", () => {
    const [ground, light, heavy] = [Infinity, 1, 1e6].map((m, id) => new Body(id, m, Infinity));
    heavy.vx = 1;
    const rod = () => row(heavy, light, { nx: 1, least: -Infinity });
    const brake = row(light, ground, { nx: 1, least: -4e5, most: 4e5 });
    stopAll([rod(), rod(), brake]);
    expect(brake.impulse).toBe(-4e5);
    expect(heavy.vx).toBeCloseTo(6e5 / (1e6 + 1), 11);
    expect(light.vx).toBeCloseTo(heavy.vx, 11);
  });

  it("hold an angle, and book the work of a driven body on either side", () => {
    for (const drivenFirst of [true, false]) {
      const [driven, wheel] = [new Body(0, Infinity, Infinity), new Body(1, 5, 2)];
      driven.spin = 3;
      const [a, b] = drivenFirst ? [driven, wheel] : [wheel, driven];
      const clutch = row(a, b, { armA: 1, armB: 1, least: -Infinity });
      const before = clutch.rate();
      stopAll([clutch]);
      const ledger = createLedger();
      clutch.book(ledger, clutch.impulse, before / 2);
      expect([wheel.spin, ledger.walls.angular]).toEqual([3, 6]);
      expect([ledger.work, ledger.dissipated]).toEqual([18, 9]);
    }
  });

  it("pass over a row that can move nothing", () => {
    const [ground, ball] = [new Body(0, Infinity, Infinity), new Body(1, 1, Infinity)];
    ball.vy = -1;
    stopAll([row(ball, ground, { armA: 1, least: -Infinity }), row(ball, ground, { ny: 1 })]);
    expect([ball.vy, ball.spin]).toEqual([0, 0]);
  });
});
