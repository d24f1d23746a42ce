import { describe, expect, test } from "vitest";
import { runTo, start } from "../runs.ts";
import {
  arc,
  block,
  DOWN,
  endOf,
  expectNear,
  G,
  integral,
  ramp,
  ROOM,
  speedOf,
} from "../shapes/scenes.ts";

const ROUGH = { ...DOWN, restitution: 0, box: ROOM };
const brick = (more = {}) => block([0.4, 0.1], [0, 0.05], more);

/** A level floor under gravity that leans by this angle is a slope. */
const leaning = (angle) => [G * Math.sin(angle), -G * Math.cos(angle)];

describe("static friction", () => {
  const material = { friction: 0.3, staticFriction: 0.6 };

  test("holds a block just below tan θ = μs, with no creep", () => {
    const gravity = leaning(Math.atan(0.6 - 1e-5));
    const end = endOf({ ...ROUGH, ...material, gravity, blocks: [brick()] }, 60);
    expectNear([...end.blocks[0].position, speedOf(end.blocks[0])], [0, 0.05, 0], 1e-9);
    expectNear(end.dissipated, 0, 1e-12);
  });

  test("lets it go as a whole just above, and then it slides at μk", () => {
    const gravity = leaning(Math.atan(0.6 + 1e-5));
    const end = endOf({ ...ROUGH, ...material, gravity, blocks: [brick()] }, 1);
    expectNear(end.blocks[0].velocity, [gravity[0] + 0.3 * gravity[1], 0], 1e-7);
  });

  test("gives way when a growing push reaches μs m g", () => {
    const run = start({ ...ROUGH, ...material, blocks: [brick({ force: { x: "5*t" } })] });
    const away = (0.6 * G) / 5;
    for (const time of [0.3001, 0.7002, away - 1e-5]) {
      run.advanceTo(time);
      expectNear(
        [run.sample().blocks[0].position[0], speedOf(run.sample().blocks[0])],
        [0, 0],
        1e-7,
      );
    }
    run.advanceTo(2);
    expectNear(
      run.sample().blocks[0].velocity[0],
      2.5 * (4 - away * away) - 0.3 * G * (2 - away),
      1e-6,
    );
  });

  test("a tall block topples where a low one slides", () => {
    const scene = { ...ROUGH, friction: 0.4, gravity: leaning(Math.atan(0.45)) };
    const low = endOf({ ...scene, blocks: [block([0.2, 0.45], [0, 0.225])] }, 1).blocks[0];
    const [along, down] = scene.gravity;
    expectNear([low.angle, low.velocity[0]], [0, along + 0.4 * down], 1e-7);

    const tall = endOf({ ...scene, friction: 0.8, blocks: [block([0.2, 0.6], [0, 0.3])] }, 0.4)
      .blocks[0];
    const [c, s] = [Math.cos(tall.angle), Math.sin(tall.angle)];
    expect(tall.angle).toBeLessThan(-0.1);
    expectNear(tall.position, [0.1 - 0.1 * c - 0.3 * s, 0.3 * c - 0.1 * s], 1e-8);
    const fallen = along * tall.position[0] + down * (tall.position[1] - 0.3);
    expectNear((0.4 / 3 / 2) * tall.spin ** 2, fallen, 1e-5);
  });

  test.each([
    [1.001, true],
    [0.999, false],
  ])("a ladder with %s of the friction that it needs stands: %s", (share, stands) => {
    const [c, s] = [Math.cos(1), Math.sin(1)];
    // From its centre to its foot, on the floor, and to its top, on the wall.
    const foot = [-c + 0.01 * s, -s - 0.01 * c];
    const top = [c + 0.01 * s, s - 0.01 * c];
    // With both ends about to slip, the moments about the centre give a quadratic in μ.
    const half = (top[1] - foot[1]) / 2;
    const friction = (share * (Math.sqrt(half * half - top[0] * foot[0]) - half)) / top[0];
    const ladder = block([2, 0.02], [20 - top[0], -foot[1]], { angle: 1 });
    const { angle } = endOf({ ...ROUGH, friction, blocks: [ladder] }, 1).blocks[0];
    if (stands) expectNear(angle, 1, 1e-9);
    else expect(angle).toBeLessThan(1 - 1e-3);
  });

  test("a wedge in a rough groove stays there against a pull", () => {
    const corners = [
      [-0.1, 0],
      [0.1, 0],
      [0.15, 0.5],
      [-0.15, 0.5],
    ];
    const ramps = [-1, 1].map((side) => ramp([0.05 * side, -0.5], [0.2 * side, 1]));
    const wedge = { corners, position: [0, 0], force: { y: "9*sin(3*t)" } };
    const end = endOf({ ...DOWN, restitution: 0, friction: 0.5, ramps, blocks: [wedge] }, 2);
    expectNear([...end.blocks[0].position, end.blocks[0].angle], [0, 0, 0], 1e-8);
  });
});

describe("sticking and slipping by turns", () => {
  test("a sprung block loses 2 μ m g / k a swing, and stops where static friction can hold it", () => {
    const spring = { kind: "spring", a: "block:0", atB: [-2, 0.05], length: 2, stiffness: 40 };
    const blocks = [brick({ position: [0.5, 0.05] })];
    const end = endOf(
      { ...ROUGH, friction: 0.2, staticFriction: 0.5, blocks, joints: [spring] },
      3,
    );
    let [x, heat] = [0.5, 0];
    while (40 * Math.abs(x) > 0.5 * G) {
      const next = (Math.sign(x) * 0.4 * G) / 40 - x;
      [x, heat] = [next, heat + 0.2 * G * Math.abs(next - x)];
    }
    expectNear(
      [end.blocks[0].position[0], speedOf(end.blocks[0]), end.dissipated],
      [x, 0, heat],
      1e-6,
    );
  });

  test("a sprung block on a belt is carried, breaks away and is caught again", () => {
    const [speed, rate] = [0.5, 5];
    const belt = { size: [20, 0.2], position: [0, -0.1], velocity: [speed, 0], fixed: true };
    const blocks = [brick({ velocity: [speed, 0], force: { x: "-25*x" } }), belt];
    const scene = { ...DOWN, restitution: 0, friction: 0.2, staticFriction: 0.5, blocks };
    const [centre, reach] = [(0.2 * G) / 25, (0.3 * G) / 25];
    const away = (centre + reach) / speed;
    const swing = (2 * Math.PI - 2 * Math.atan2(reach * rate, speed)) / rate;
    const period = swing + (2 * reach) / speed;
    const run = runTo(scene, away + period + 0.4);
    const x = centre + reach * Math.cos(0.4 * rate) + (speed / rate) * Math.sin(0.4 * rate);
    expectNear(run.sample().blocks[0].position[0], x, 1e-5);
  });

  test("a conveyor does twice the work that a parcel keeps", () => {
    const belt = { size: [20, 0.2], position: [0, -0.1], velocity: [2, 0], fixed: true };
    const run = runTo({ ...DOWN, friction: 0.4, blocks: [brick(), belt] }, 1);
    const { work, heat, dissipated } = run.ledger();
    expectNear([run.sample().kinetic, work, heat, dissipated], [2, 4, 2, 2], 1e-7);
  });
});

describe("rolling", () => {
  const ball = (position, more = {}) => ({ position, radius: 0.1, ...more });

  test("a skid turns to a roll at 2 v / 7 μ g, with its heat right at every time", () => {
    const run = start({ ...ROUGH, friction: 0.2, balls: [ball([0, 0.1], { velocity: [4, 0] })] });
    const rolls = 8 / (7 * 0.2 * G);
    for (const time of [0.1234, rolls - 1e-6, rolls + 1e-6, 1]) {
      run.advanceTo(time);
      const lost = 0.2 * G * Math.min(time, rolls);
      const heat = 4 * lost - 1.75 * lost * lost;
      expectNear([run.sample().balls[0].velocity[0], run.ledger().heat], [4 - lost, heat], 1e-9);
    }
  });

  test("a ball rolls in a bowl with the period of a pendulum 7/5 as long, and makes no heat", () => {
    const from = 0.8;
    const balls = [ball([0.9 * Math.sin(from), -0.9 * Math.cos(from)])];
    const modulus = Math.sin(from / 2);
    const elliptic = integral(
      (u) => 1 / Math.sqrt(1 - (modulus * Math.sin(u)) ** 2),
      0,
      Math.PI / 2,
    );
    const quarter = Math.sqrt((1.4 * 0.9) / G) * elliptic;
    const scene = { ...DOWN, friction: 0.5, ramps: [arc([0, 0], 1, -3, -0.1)], balls };
    const end = endOf(scene, 3 * quarter);
    const speed = Math.sqrt((2 * G * 0.9 * (1 - Math.cos(from))) / 1.4);
    expectNear([...end.balls[0].position, ...end.balls[0].velocity], [0, -0.9, speed, 0], 2e-5);
    expectNear(end.balls[0].angle, (0.9 * from) / 0.1, 2e-4);
    expect(end.dissipated).toBeLessThan(1e-12);
  });

  test("a ball rolls on a dome, slips, and leaves, as its equations integrated finely say", () => {
    const friction = 0.4;
    // The angle from the top, its rate, and the ball's surface speed.
    let [angle, rate, surface, time] = [0.3, 0, 0, 0];
    const pressing = () => G * Math.cos(angle) - 1.1 * rate * rate;
    for (let slips = false; pressing() > 0; time += 1e-6) {
      const needed = (2 / 7) * G * Math.sin(angle);
      slips ||= needed > friction * pressing();
      const force = slips ? friction * pressing() : needed;
      rate += (1e-6 * (G * Math.sin(angle) - force)) / 1.1;
      surface += 2.5e-6 * force;
      angle += 1e-6 * rate;
    }
    const balls = [ball([1.1 * Math.sin(0.3), 1.1 * Math.cos(0.3)])];
    const end = endOf({ ...DOWN, friction, ramps: [arc([0, 0], 1, 0.1, 3)], balls }, time + 0.1);
    const leaving = [1.1 * rate * Math.cos(angle), -1.1 * rate * Math.sin(angle) - 0.1 * G];
    expectNear([...end.balls[0].velocity, -0.1 * end.balls[0].spin], [...leaving, surface], 3e-5);
  });

  test("a ball that skids onto a loose slab shares its momentum with it", () => {
    const slab = block([6, 0.1], [0, 0.05], { mass: 2 });
    const balls = [ball([-2, 0.2], { velocity: [3, 0] })];
    const end = endOf(
      { ...ROUGH, box: { ...ROOM, friction: 0 }, friction: 0.3, blocks: [slab], balls },
      1,
    );
    const impulse = 3 / (1 + 2.5 + 0.5);
    const got = [end.balls[0].velocity[0], end.balls[0].spin, end.blocks[0].velocity[0]];
    expectNear(got, [3 - impulse, -25 * impulse, impulse / 2], 1e-7);
  });

  test.each([
    ["follows", -20, 4 / 7],
    ["draws back", 20, -4 / 7],
  ])("a cue ball %s at 2/7 of its spin, and the other rolls off at 5/7", (_, spin, after) => {
    const balls = [ball([-0.2, 0.1], { velocity: [2, 0], spin }), ball([0, 0.1])];
    const end = endOf({ ...DOWN, box: { ...ROOM, friction: 0.2 }, balls }, 1);
    expectNear(
      end.balls.map(({ velocity }) => velocity[0]),
      [after, 10 / 7],
      1e-8,
    );
  });

  test("a torque drives a wheel until it spins", () => {
    const balls = [ball([0, 0.1], { inertiaRatio: 0.5, force: { torque: "-0.6*t" } })];
    const end = endOf({ ...ROUGH, friction: 0.3, staticFriction: 0.4, balls }, 1.5);
    // Rolling, friction is two thirds of the torque over the radius.
    const away = (0.4 * G) / 4;
    const speed = 2 * away * away + 0.3 * G * (1.5 - away);
    const spin = -(0.3 * 1.5 * 1.5 - 0.1 * speed) / 0.005;
    expectNear([end.balls[0].velocity[0], end.balls[0].spin / 10], [speed, spin / 10], 1e-5);
  });

  test("a ball pressed into the corner of a spinning box stays there, and a block on its wall does not creep", () => {
    const carried = ([x, y]) => ({ position: [x, y], velocity: [-3 * y, 3 * x], spin: 3 });
    const scene = {
      version: 2,
      friction: 0.5,
      box: { size: [2, 2], spin: 3 },
      balls: [{ ...carried([0.9, 0.9]), radius: 0.1 }],
      blocks: [{ ...carried([0.3, -0.95]), size: [0.3, 0.1] }],
    };
    const end = endOf(scene, (2 * Math.PI) / 3);
    expectNear([...end.balls[0].position, ...end.blocks[0].position], [0.9, 0.9, 0.3, -0.95], 1e-7);
    expectNear(end.dissipated, 0, 1e-8 * end.kinetic);
  });
});

test.each([1.5, 3])(
  "a rod pushed along on its end at μ = %s jams and jumps, and gains nothing (Painlevé)",
  (friction) => {
    const [c, s] = [Math.cos(1.1), Math.sin(1.1)];
    const rod = block([1, 0.02], [0, 0.5 * s + 0.01 * c], { angle: 1.1, velocity: [-3, 0] });
    const run = start({ ...ROUGH, friction, blocks: [rod] });
    const energyOf = ({ kinetic, potential }) => kinetic + potential;
    const first = energyOf(run.sample());
    let last = first;
    for (let look = 1; look <= 100; look++) {
      run.advanceTo(look / 100);
      expect(energyOf(run.sample())).toBeLessThanOrEqual(last + 1e-5 * first);
      last = energyOf(run.sample());
    }
    expect(run.stopped).toBeNull();
    expectNear(last + run.ledger().dissipated, first, 1e-4 * first);
  },
);
