import { describe, expect, test } from "vitest";
import { runTo } from "../runs.ts";

const ENGINES = [
  ["with instant impacts", {}],
  ["with bumpers", { bumper: { stiffness: 1e7 } }],
];

/** Where one ball ends under the force along x, and how fast. */
function endOf(more, x, ball, duration) {
  const simulation = runTo({ duration, balls: [{ force: { x }, ...ball }], ...more }, duration);
  const [{ position, velocity }] = simulation.sample().balls;
  return { x: position[0], v: velocity[0], stopped: simulation.stopped };
}

describe.each(ENGINES)("%s", (_, more) => {
  test.each([
    ["a golf club's 0.2 ms", "16000*step(t-2)*step(2.0002-t)", 3.2],
    ["a difference of steps", "1e7*(step(t-2) - step(t-2-2^(-23)))", 1e7 * 2 ** -23],
    ["a triangle", "1e5*max(0, 1 - abs(t-2)/1e-5)", 1],
    ["a triangle made with min", "-1e5*min(0, ((t-2)/1e-5)^2 - 1)", 4 / 3],
    ["a Gaussian", "1e5*exp(-((t-2)/1e-5)^2)", Math.sqrt(Math.PI)],
    ["a Gaussian to base 2", "1e5*2^(-((t-2)/1e-5)^2)", Math.sqrt(Math.PI / Math.LN2)],
    ["a Lorentzian", "1e6/(1 + ((t-2)/1e-6)^2)", Math.atan(2e6) + Math.atan(1e6)],
    ["half a fast wave", "1e4*sin(pi*1e4*(t-2))*step(t-2)*step(2.0001-t)", 2 / Math.PI],
  ])("a pulse gives the area under it: %s", (_, force, impulse) => {
    const { v, stopped } = endOf(more, force, { mass: 0.046, radius: 0.021 }, 3);
    expect(stopped).toBeNull();
    expect((0.046 * v) / impulse).toBeCloseTo(1, 7);
  });

  test.each([0.5, 1, 2, 4, 5, 10, 20])("a drag of %f kg/s slows a ball exponentially", (drag) => {
    for (const mass of [0.5, 1, 2]) {
      for (const speed of [0.1, 1, 2]) {
        const { v } = endOf(more, `-${drag}*vx`, { mass, velocity: [speed, 0] }, 2);
        expect(v / speed).toBeCloseTo(Math.exp((-2 * drag) / mass), 7);
      }
    }
  });

  test("a ball nears its terminal speed, and the top of a hill, exponentially", () => {
    expect(endOf(more, "10 - vx", {}, 2).v).toBeCloseTo(10 * (1 - Math.exp(-2)), 7);
    const climbing = { position: [1, 0], velocity: [-1, 0] };
    expect(endOf(more, "x", climbing, 2).x).toBeCloseTo(Math.exp(-2), 7);
  });

  test("a force that is zero at every quarter of a second still has its effect", () => {
    // With u = t − ½ it is u⁶ − 5u⁴/16 + u²/64, whose integral is 1/448 − 1/256 + 1/768.
    const { v } = endOf(more, "t*(t-0.25)*(t-0.5)^2*(t-0.75)*(t-1)", {}, 1);
    expect(v).toBeCloseTo(1 / 448 - 1 / 256 + 1 / 768, 10);
  });

  test("a bullet loses the work of 5 cm of plank", () => {
    const bullet = { position: [-1, 0], velocity: [300, 0], mass: 0.01, radius: 0.005 };
    expect(endOf(more, "-5000*step(x)*step(0.05-x)", bullet, 0.1).v).toBeCloseTo(200, 6);
  });

  test("a thrown ball feels a thin layer that it only just reaches", () => {
    // It rises to x = 5, and the last millimetre doubles its deceleration, and so halves its time there.
    const { v } = endOf(more, "-10 - 10*step(x - 4.999)", { velocity: [10, 0] }, 2);
    expect(v).toBeCloseTo(-10 - Math.sqrt(0.02), 7);
  });

  test("a ball that creeps into a field is caught when it gets there", () => {
    const creeping = { position: [1 - 2 ** -20, 0], velocity: [2 ** -20, 0] };
    expect(endOf(more, "10*step(x - 1)", creeping, 2).v).toBeCloseTo(10 + 2 ** -20, 6);
  });

  test("a 2 kHz tone leaves the ball where it was after whole cycles", () => {
    const { x, v } = endOf(more, "cos(2*pi*2000*t)", {}, 0.05);
    // The swing is 8e-5 m/s and 6e-9 m.
    expect(Math.abs(v)).toBeLessThan(1e-11);
    expect(Math.abs(x)).toBeLessThan(1e-12);
  });

  test("a square wave moves the ball by a T²/4 a cycle", () => {
    expect(endOf(more, "sign(sin(2*pi*100*t))", {}, 1).x).toBeCloseTo(0.0025, 9);
  });

  test("a zero divisor that cancels is passed: ∫ sin t / t is the sine integral", () => {
    const [si1, si2] = [0.946083070367183, 1.605412976802695];
    expect(endOf(more, "sin(t-1)/(t-1)", {}, 3).v).toBeCloseTo(si1 + si2, 8);
  });

  test.each([
    ["an atom", 1e-11, 1.67e-27, 500, 1e-13],
    ["a planet", 1e11, 6e24, 6e10, 6e7],
  ])("%s on a spring moves as cos ωt", (_, amplitude, mass, k, duration) => {
    const ball = { position: [amplitude, 0], mass, radius: 5 * amplitude };
    const { x } = endOf(more, `-${k}*x`, ball, duration);
    expect(x / amplitude).toBeCloseTo(Math.cos(Math.sqrt(k / mass) * duration), 7);
  });

  test.each([
    ["stops in v²/2a, and stays", "-2*sign(vx)", { velocity: [2, 0] }, 10, [1, 0]],
    ["written with steps", "2*step(-vx) - 2*step(vx)", { velocity: [2, 0] }, 10, [1, 0]],
    ["holds until it is outpulled", "t - 2*sign(vx)", {}, 4, [4 / 3, 2]],
    // Each swing ends 2f/k nearer: 1.05, −0.85, 0.65, −0.45, 0.25, −0.05.
    ["ends a spring's swings", "-10*x - sign(vx)", { position: [1.05, 0] }, 10, [-0.05, 0]],
    ["follows a belt", "-2*sign(vx - sin(t))", {}, 1, [1 - Math.cos(1), Math.sin(1)]],
  ])("dry friction %s", (_, force, ball, duration, expected) => {
    const { x, v, stopped } = endOf(more, force, ball, duration);
    expect(stopped).toBeNull();
    expect([x, v]).toEqual(expected.map((value) => expect.closeTo(value, 8)));
  });

  test("friction that divides by the speed stops the run at rest, and says what to write", () => {
    const { x, stopped } = endOf(more, "-2*vx/sqrt(vx^2 + vy^2)", { velocity: [2, 0] }, 3);
    expect(x).toBeCloseTo(1, 8);
    expect(stopped.t).toBeCloseTo(1, 3);
    expect(stopped.reason).toMatch(/divides by its speed.*friction.*sign\(vx\)/);
  });

  test("a pulse too brief for the clock stops the run, and no division is blamed", () => {
    const { stopped } = endOf({ ...more, startTime: 1e9 }, "1e9*step(t - 1e9 - 1)", {}, 2);
    expect(stopped.reason).toMatch(/too brief for so late/);
  });
});

test("two sliding blocks that stick go on for v²/2a", () => {
  const force = { x: "-sign(vx)" };
  const balls = [
    { velocity: [3, 0], force },
    { position: [2.7, 0], force },
  ];
  // They meet at 1 s at 2 m/s, and leave at 1 m/s.
  const [{ position, velocity }] = runTo({ balls, stick: true, restitution: 0 }, 5).sample().balls;
  expect(position[0]).toBeCloseTo(3, 9);
  expect(velocity[0]).toBeCloseTo(0, 9);
});

test("a brake stops a die's spin, and a short torque starts it", () => {
  // I = 0.25 kg·m².
  const force = { torque: "-0.5*sign(omega) + 1e5*step(t-3)*step(3.00001-t)" };
  const simulation = runTo({ dice: [{ spin: 4, force }] }, 2.9);
  expect(simulation.sample().dice[0].angle).toBeCloseTo(4, 9);
  simulation.advanceTo(4);
  expect(simulation.sample().dice[0].spin).toBeCloseTo(2, 7);
});

test("a force that grows from nothing does not carry a ball through another", () => {
  const balls = [{ force: { x: "6000*t" } }, { position: [8.2, 0] }];
  expect(runTo({ balls }, 0.21).impacts[0].t).toBeCloseTo(0.2, 9);
});

test("a wave too fast to follow stops the run, and names the force", () => {
  expect(endOf({}, "sin(1e12*t)", {}, 3).stopped.reason).toMatch(/ball 1.*too fast to follow/);
});

const kick = { x: "1e4*step(t-1)*step(1.0002-t)" };

test.each([
  ["the ball beside it", { balls: [{ force: kick }, { position: [0.2, 0] }] }, 2 / 2],
  [
    "a ball against the box's wall",
    { box: { size: [4, 4], mass: 10, force: kick }, balls: [{ position: [-1.9, 0] }] },
    2 / 11,
  ],
])("a kick of 2 N·s is shared with %s", (_, scene, speed) => {
  const { balls } = runTo(scene, 2).sample();
  for (const { velocity } of balls) expect(velocity[0]).toBeCloseTo(speed, 8);
});
