import { describe, expect, test } from "vitest";
import { contactPoints, justAfter, Simulation } from "../../../physics/index.ts";
import { audit, ball, bitsOf, runTo, start } from "../runs.ts";

const near = (values, digits = 8) => values.map((value) => expect.closeTo(value, digits));
const velocities = (run) => run.sample().balls.flatMap(({ velocity }) => velocity);
const alongX = (run) => run.sample().balls.map(({ velocity }) => velocity[0]);
const worstGap = (a, b) => Math.max(...a.map((value, k) => Math.abs(value - b[k])));

/** 1.5 kg at 1 m/s on a resting 0.5 kg: μ = 0.375 kg, and head-on they meet at 0.5 s. */
const MU = 0.375;
const pair = (stiffness, restitution = 1, offset = 0) => ({
  restitution,
  bumper: stiffness ? { stiffness } : undefined,
  balls: [ball([-1.5, 0], [1, 0], { mass: 1.5 }), ball([0, offset], [0, 0], { mass: 0.5 })],
});
const chain = (stiffness, restitution = 1) => ({
  restitution,
  bumper: { stiffness },
  balls: [ball([-1.5, 0], [1, 0]), ball([0, 0]), ball([1, 0])],
});
const dropped = (restitution, stiffness = 1e4) => ({
  restitution,
  gravity: [0, -10],
  bumper: { stiffness },
  box: { size: [4, 4] },
  balls: [ball([0, -1])],
});

describe.each([10, 1e3, 1e6, 1e9])("head-on, with a bumper of %d N/m", (k) => {
  test.each([1, 0.5, 0.2, 0])("restitution %d gives the instant outcome and loss", (e) => {
    const run = runTo(pair(k, e), 4);
    const impulse = (1 + e) * MU;
    expect(alongX(run)).toEqual(near([1 - impulse / 1.5, impulse / 0.5]));
    expect(run.sample().dissipated).toBeCloseTo((MU * (1 - e * e)) / 2, 8);
    expect(run.impacts).toMatchObject([{ impulse: expect.closeTo(impulse, 8), nx: -1 }]);
    // A quarter period of k to squash, and one of e² k to recover.
    const quarter = (Math.PI / 2) * Math.sqrt(MU / k);
    const { t, duration } = run.impacts[0];
    expect(duration / quarter).toBeCloseTo(e > 0 ? 1 + 1 / e : 1, 7);
    expect(t - duration).toBeCloseTo(0.5, 10);
  });

  test("the force is a half sine of height v √(μ k), and its area is the impulse", () => {
    const run = start(pair(k));
    const readings = [];
    run.onForce = (reading) => readings.push(reading);
    run.advanceTo(4);
    const [peak, frequency] = [Math.sqrt(MU * k), Math.sqrt(k / MU)];
    for (const { t, force } of readings) {
      expect(force / peak).toBeCloseTo(Math.sin(frequency * (t - 0.5)), 6);
    }
    const area = readings
      .slice(1)
      .reduce(
        (sum, { t, force }, n) => sum + ((t - readings[n].t) * (force + readings[n].force)) / 2,
        0,
      );
    expect(area).toBeCloseTo(2 * MU, 3);
    expect(readings.at(-1)).toMatchObject({ last: true, area: expect.closeTo(2 * MU, 8) });
  });
});

test("the heavy and the light ball feel equal and opposite forces throughout", () => {
  const run = start(pair(100));
  for (const t of [0.52, 0.58, 0.66]) {
    const [before, after] = [t - 1e-5, t + 1e-5].map((time) => alongX(runTo(pair(100), time)));
    const forces = [1.5, 0.5].map((mass, i) => (mass * (after[i] - before[i])) / 2e-5);
    const expected = Math.sqrt(MU * 100) * Math.sin(Math.sqrt(100 / MU) * (t - 0.5));
    expect(forces).toEqual(near([-expected, expected], 5));
    run.advanceTo(t);
    expect(run.touches()).toMatchObject([{ a: 0, b: 1, force: expect.closeTo(expected, 7) }]);
  }
});

test.each([1, 0.5, 0])("fully squashed at e = %d, the bumper stores e² of ½ μ v²", (e) => {
  const sample = runTo(pair(100, e), 0.5 + (Math.PI / 2) * Math.sqrt(MU / 100)).sample();
  expect([sample.stored, sample.dissipated]).toEqual(
    near([e * e, 1 - e * e].map((s) => (s * MU) / 2)),
  );
});

test.each([1, 0.5, 0])("a glancing hit at e = %d tends to the instant one as 1/√k", (e) => {
  const instant = velocities(runTo(pair(null, e, 0.6), 3));
  const gaps = [1e4, 1e6, 1e8].map((k) => worstGap(velocities(runTo(pair(k, e, 0.6), 3)), instant));
  expect(gaps[2]).toBeLessThan(2e-4);
  expect([gaps[0] / gaps[1], gaps[1] / gaps[2]].map((ratio) => ratio / 10)).toEqual(
    near([1, 1], 1),
  );
});

test("a touching chain of three never tends to the cradle's one ball out", () => {
  // While both springs act, the squashes are sums of the modes ω and √3 ω. The first lets go
  // where sin τ + sin(√3 τ)/√3 = 0; the last two balls then part as a pair.
  const root3 = Math.sqrt(3);
  let tau = 2.5;
  for (let n = 0; n < 20; n++) {
    tau -=
      (Math.sin(tau) + Math.sin(root3 * tau) / root3) / (Math.cos(tau) + Math.cos(root3 * tau));
  }
  const first = 1 / 3 + Math.cos(tau) / 2 + Math.cos(root3 * tau) / 6;
  const mean = (1 - first) / 2;
  const half = Math.sqrt((1 - first * first) / 2 - mean * mean);
  expect(first).toBeCloseTo(-0.13, 2);
  for (const k of [1e2, 1e5, 1e8]) {
    expect(alongX(runTo(chain(k), 2))).toEqual(near([first, mean - half, mean + half], 7));
  }
});

test("at restitution 0 a chain moves off as one", () => {
  const run = runTo(chain(1e4, 0), 2);
  expect([...alongX(run), run.sample().dissipated]).toEqual(near([1 / 3, 1 / 3, 1 / 3, 1 / 3], 7));
  expect(run.impacts).toHaveLength(2);
});

test("a tilted wall returns its own restitution along its normal", () => {
  const [c, s] = [Math.cos(0.3), Math.sin(0.3)];
  const box = { size: [4, 40], position: [1, 2], angle: 0.3, restitution: 0.5 };
  const run = runTo({ bumper: { stiffness: 1e3 }, box, balls: [ball([1, 2], [2, 0])] }, 1.5);
  expect(velocities(run)).toEqual(near([2 - 3 * c * c, -3 * c * s]));
  expect(run.ledger().wallImpulse).toBeCloseTo(3 * c, 8);
});

test.each([0, 0.5, 0.9])("a ball dropped at e = %d comes to rest, its weight held", (e) => {
  const run = start(dropped(e));
  // Of the 5 J that it gains in falling.
  expect(audit(run, 12).energy / 5).toBeLessThan(1e-7);
  expect(velocities(run)).toEqual(near([0, 0], 10));
  expect(run.touches()).toMatchObject([{ force: expect.closeTo(10, 8) }]);
});

test("each bumper of a resting stack carries the weight above it", () => {
  const balls = [0, 1, 2].map((level) => ball([0, level - 1.5]));
  const run = runTo({ ...dropped(0.5), balls }, 20);
  expect(run.touches().map(({ force }) => force)).toEqual(near([20, 30, 10], 6));
});

test("neither a bullet nor the slightest graze is missed", () => {
  const bullet = pair(1e12);
  bullet.balls[0] = ball([-500, 0], [1e4, 0], { mass: 1.5 });
  expect(alongX(runTo(bullet, 1))).toEqual(near([5e3, 1.5e4], 4));
  expect(runTo(pair(1e6, 1, 1 - 1e-7), 3).impacts).toHaveLength(1);
  expect(runTo(pair(1e6, 1, 1 + 1e-7), 3).impacts).toHaveLength(0);
});

describe("a busy scene", () => {
  const busy = (restitution) => ({
    ...dropped(restitution, 2e3),
    balls: [
      ball([-1, -1.5], [0, 0], { force: { x: "3*sin(4*t) - vx" } }),
      ball([0, -1.5], [0, 0], { mass: 3 }),
      ball([0.4, 0.5], [-2, 1], { radius: 0.3, mass: 0.4 }),
      ball([-1, 1], [3, -1]),
    ],
    explosions: [{ time: 0.02, energy: 4 }],
  });

  test.each([1, 0.6, 0])("closes its ledger at e = %d, and no bumper pulls", (e) => {
    const run = start(busy(e));
    let least = Infinity;
    run.onForce = ({ force }) => (least = Math.min(least, force));
    const { energyError, px, py, angular } = audit(run, 3, 300);
    expect(run.stopped).toBeNull();
    expect(Math.max(energyError, px, py, angular)).toBeLessThan(1e-7);
    expect(least).toBe(0);
    expect(run.impacts.map(({ t }) => t)).toEqual(
      run.impacts.map(({ t }) => t).sort((a, b) => a - b),
    );
    expect(run.ledger().impactCount).toBe(run.impacts.length);
  });

  test("has the same bits however it is cut, paused or restored", () => {
    const whole = runTo(busy(0.6), 1.5);
    let run = start(busy(0.6));
    for (let look = 1; look <= 150; look++) {
      const options = { effort: 500, pauseAtImpact: true, pauseInTouch: look % 2 === 0 };
      while (run.advanceTo(look / 100, options) !== "arrived") run.sample();
      const { impacts, onImpact, setup } = run;
      run = Object.assign(new Simulation(setup, structuredClone(run.keyframe())), {
        impacts,
        onImpact,
      });
    }
    expect(whole.impacts.length).toBeGreaterThan(5);
    expect(bitsOf(run)).toBe(bitsOf(whole));
  });
});

test("a touch counts as an impact only once it has ended", () => {
  const { t } = runTo(pair(100), 1).impacts[0];
  const counts = [t, justAfter(t)].map((time) => runTo(pair(100), time).ledger().impactCount);
  expect(counts).toEqual([0, 1]);
});

test("a bumper too soft to keep the centres apart stops the run where it bottoms out", () => {
  const { stopped } = runTo(pair(MU), 4);
  // With ω = 1 the squash is sin(t − 0.5), and it reaches the radius of 0.5 m after π/6.
  expect(stopped.t).toBeCloseTo(0.5 + Math.PI / 6, 8);
  expect(stopped.reason).toMatch(/ball 1 and ball 2 is too soft/);
});

test.each([
  [pair(1e30), /too stiff to follow/],
  [{ ...dropped(1, 1e15), balls: [ball([0, -1.5])] }, /limit of 100,000 steps/],
  [
    { ...pair(100), balls: [ball([0, 0], [0, 0], { force: { x: "sqrt(1 - t)" } })] },
    /ball 1 has no/,
  ],
])("a run that cannot be followed stops and says why: %#", { timeout: 60_000 }, (scene, reason) => {
  expect(runTo(scene, 4).stopped.reason).toMatch(reason);
});

test("a bumper's squash is the overlap that the table of shapes gives", () => {
  const box = { size: [4, 4], angle: 0.3 };
  const balls = [ball([0, 0]), ball([0.2, 1.1], [0, 0], { radius: 0.3 })];
  const run = runTo(
    { gravity: [0, -9.81], restitution: 0, bumper: { stiffness: 1e4 }, box, balls },
    3,
  );
  expect(new Set(run.touches().map(({ b }) => b < 0))).toEqual(new Set([true, false]));
  for (const { a, b, squash } of run.touches()) {
    expect(contactPoints(run.setup, run.world(), a, b)[0].gap).toBeCloseTo(-squash, 10);
  }
});
