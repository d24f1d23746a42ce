import { describe, expect, test } from "vitest";
import { generator } from "../random-scenes.ts";
import { invariants, start } from "../runs.ts";
import { block, endOf, expectNear, FLOATING, ROOM } from "../shapes/scenes.ts";

/**
 * Routh's and Stronge's rule by brute force, in small equal parts of normal impulse, for one body on
 * a fixed floor. `r` leads from its centre of mass to the contact. Friction always opposes the
 * present slip, so sticking appears as chatter.
 */
function bruteForce({
  mass,
  inertia,
  r: [rx, ry],
  velocity: [vx, vy],
  spin,
  friction,
  restitution,
}) {
  const part = (mass * Math.abs(vy + spin * rx)) / 4e5;
  let [absorbed, returned] = [0, 0];
  for (;;) {
    const rate = vy + spin * rx;
    if (rate < 0) absorbed -= rate * part;
    else if ((returned += rate * part) >= restitution ** 2 * absorbed) return [vx, vy, spin];
    const sideways = -Math.sign(vx - spin * ry) * friction * part;
    vx += sideways / mass;
    vy += part / mass;
    spin += (rx * part - ry * sideways) / inertia;
  }
}

/** A rod of 1 m whose lower corner touches the floor. */
function landingRod(angle, velocity, spin, material) {
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  const r = [-0.5 * c + 0.01 * s, -0.5 * s - 0.01 * c];
  const rod = block([1, 0.02], [0, -r[1]], { angle, velocity, spin });
  const scene = { ...FLOATING, ...material, box: ROOM, blocks: [rod] };
  return { scene, body: { mass: 1, inertia: 1.0004 / 12, r, velocity, spin, ...material } };
}

const motionOf = ({ velocity, spin }) => [...velocity, spin];

describe("a rod that lands on its end follows its slip", () => {
  test.each([
    ["skids forwards throughout", 1, [4, -1], 0.2],
    ["skids backwards throughout", 1, [-4, -1], 0.2],
    ["stops slipping in compression, and sticks", 1.2, [0.3, -1], 0.8],
    ["stops slipping in restitution, and sticks", 1.2, [-3, -1], 0.7],
    ["turns its slip round in compression", 0.8, [0.2, -1], 0.2],
    ["turns its slip round in restitution", 0.8, [1.2, -1], 0.2],
    ["starts with no slip, and cannot hold", 0.8, [0, -1], 0.2],
    ["is first driven harder into the floor (Painlevé)", 1.1, [-2, -0.2], 2],
  ])("it %s", (_, angle, velocity, friction) => {
    const { scene, body } = landingRod(angle, velocity, 0, { friction, restitution: 0.8 });
    const end = endOf(scene, 1e-6);
    expectNear(motionOf(end.blocks[0]), bruteForce(body), 2e-4);
    expectNear(
      [end.impacts[0].friction, end.impacts[0].impulse],
      [velocity[0] - end.blocks[0].velocity[0], end.blocks[0].velocity[1] - velocity[1]],
      1e-12,
    );
  });
});

test("where Newton's rule with friction creates energy, as Kane and Stronge showed, this loses it", () => {
  const { scene, body } = landingRod(0.8, [0.6, -1], 0, { friction: 1, restitution: 1 });
  // Whittaker's rule: no slip afterwards, and the approach reversed.
  const [rx, ry] = body.r;
  const [a, b, c] = [ry * ry, -rx * ry, rx * rx].map((arm) => arm / body.inertia);
  const determinant = (1 + a) * (1 + c) - b * b;
  const sideways = (-0.6 * (1 + c) - 2 * b) / determinant;
  const normal = (2 * (1 + a) + 0.6 * b) / determinant;
  expect(Math.abs(sideways)).toBeLessThan(normal);
  expect((sideways * 0.6) / 2).toBeGreaterThan(0.01);

  const end = endOf(scene, 1e-6);
  expectNear(motionOf(end.blocks[0]), bruteForce(body), 2e-4);
  expect(end.kinetic).toBeLessThan(0.68);
});

test("a pinned rod that strikes a rough floor rebounds as Stronge's pendulum does", () => {
  const [friction, restitution, angle] = [0.4, 0.9, 0.9];
  const { scene, body } = landingRod(angle, [0, 0], 0, { friction, restitution });
  const pivot = [0.5 * Math.cos(angle), 0.5 * Math.sin(angle)];
  Object.assign(scene.blocks[0], { spin: 1, velocity: [pivot[1], -pivot[0]] });
  const atB = [pivot[0], pivot[1] - body.r[1]];
  const end = endOf(
    { ...scene, joints: [{ kind: "pin", a: "block:0", atA: [0.5, 0], atB }] },
    1e-9,
  );
  // Friction adds to the normal's moment on the way in, and takes from it on the way out.
  const ratio = (friction * (pivot[1] - body.r[1])) / (pivot[0] - body.r[0]);
  expectNear(end.blocks[0].spin, -restitution * Math.sqrt((1 - ratio) / (1 + ratio)), 1e-9);
});

test("a superball thrown under a table comes back (Garwin)", () => {
  const ball = { position: [0, 0.5], velocity: [1, -3], radius: 0.1, grip: 1 };
  const scene = {
    ...FLOATING,
    friction: 2,
    box: { size: [40, 1], position: [0, 0.5] },
    balls: [ball],
  };
  const end = endOf(scene, 0.8);
  expect(end.impacts).toHaveLength(3);
  expectNear(end.balls[0].velocity, [-333 / 343, 3], 1e-12);
  expectNear([end.kinetic, end.dissipated], [5, 0], 1e-12);
});

test("only balls grip, and a pair takes the smaller of the values that its members set", () => {
  const ball = { position: [0, 0.2], velocity: [1, -1], radius: 0.1, inertiaRatio: 1 };
  const slipAfter = (scene, own, box) => {
    const all = { ...FLOATING, ...scene, box: { ...ROOM, ...box }, balls: [{ ...ball, ...own }] };
    const [{ velocity, spin }] = endOf(all, 0.2).balls;
    return velocity[0] + 0.1 * spin;
  };
  expectNear(slipAfter({ friction: 0.1 }, {}, {}), 0.6, 1e-12);
  expectNear(slipAfter({ friction: 0.1 }, { friction: 0.2 }, {}), 0.2, 1e-12);
  expectNear(slipAfter({}, { friction: 0.2 }, { friction: 0.05 }), 0.8, 1e-12);
  expectNear(slipAfter({ friction: 1, grip: 0.9 }, { grip: 0.5 }, { grip: 0.7 }), -0.5, 1e-12);

  const flat = block([0.4, 0.1], [0, 0.1], { velocity: [0.5, -1] });
  const end = endOf({ ...FLOATING, friction: 1, grip: 1, box: ROOM, blocks: [flat] }, 0.1);
  expectNear(motionOf(end.blocks[0]), [0, 1, 0], 1e-9);
});

describe("impacts at one instant", () => {
  test.each([
    [3, 3 - 0.3 * 1.5],
    [0.2, 0],
    [0, 0],
  ])("a block that lands flat at %s m/s sideways leaves flat", (before, after) => {
    const flat = block([0.4, 0.2], [0, 0.2], { velocity: [before, -1] });
    const scene = { ...FLOATING, friction: 0.3, restitution: 0.5, box: ROOM, blocks: [flat] };
    expectNear(motionOf(endOf(scene, 0.2).blocks[0]), [after, 0.5, 0], 1e-9);
  });

  test("a ball that splits a rough pair goes straight on, and they mirror each other", () => {
    const balls = [
      { position: [-1, 0], velocity: [2, 0] },
      { position: [0, 0.12] },
      { position: [0, -0.12] },
    ];
    const end = endOf({ ...FLOATING, friction: 0.3, restitution: 0.9, balls }, 1);
    const [cue, [vx, vy, spin], lower] = end.balls.map(motionOf);
    expectNear([...cue.slice(1), ...lower], [0, 0, vx, -vy, -spin], 1e-12);
    expect(Math.abs(spin)).toBeGreaterThan(0.01);
  });

  test("a ball driven into a narrow rough groove stays in it", () => {
    const ramps = [-1, 1].map((side) => ({ from: [0, 0], to: [0.2 * side, 1] }));
    const balls = [{ position: [0, 0.9], velocity: [0, -2] }];
    const end = endOf({ ...FLOATING, friction: 0.5, restitution: 0.9, ramps, balls }, 1);
    expectNear([...motionOf(end.balls[0]), end.dissipated], [0, 0, 0, 2], 1e-8);
  });
});

test("no impact creates energy, or passes its friction's limit", () => {
  const random = generator(14);
  const between = (low, high) => low + (high - low) * random();
  let impacts = 0;
  for (let trial = 0; trial < 60; trial++) {
    const body = (x, y) => ({
      position: [x, y],
      velocity: [between(-3, 3), between(-3, 3)],
      spin: between(-15, 15),
      angle: between(0, 6),
    });
    const friction = between(0, 1.5) ** 2;
    const run = start({
      ...FLOATING,
      friction,
      grip: [0, 1, random()][trial % 3],
      restitution: trial % 2 ? 1 : random(),
      box: { size: [1.4, 1.4] },
      balls: [
        {
          ...body(-0.35, -0.35),
          radius: 0.2,
          mass: 10 ** between(-1, 1),
          inertiaRatio: between(0.1, 1),
        },
      ],
      blocks: [
        { ...body(0.35, 0.35), mass: 10 ** between(-1, 1), size: [0.6, between(0.05, 0.2)] },
      ],
      dice: [{ ...body(0.35, -0.35), arm: 0.25, tipRadius: 0.04 }],
    });
    let { kinetic } = run.sample();
    const { energy } = invariants(run);
    for (let hit = 0; hit < 8 && run.advanceTo(1, { pauseAtImpact: true }) === "impact"; hit++) {
      expect(run.sample().kinetic).toBeLessThanOrEqual(kinetic * (1 + 1e-11));
      ({ kinetic } = run.sample());
    }
    expect(run.stopped).toBeNull();
    expectNear(invariants(run).energy, energy, 1e-6 * energy);
    for (const one of run.impacts)
      expect(Math.abs(one.friction)).toBeLessThanOrEqual(friction * one.impulse * (1 + 1e-9));
    impacts += run.impacts.length;
  }
  expect(impacts).toBeGreaterThan(250);
});

test("a ball dropped into the middle of a rough groove bounces straight up every time", () => {
  const ramps = [-1, 1].map((x) => ({ from: [x, 1], to: [0, 0] }));
  const balls = [{ position: [0, 1], radius: 0.1 }];
  const end = endOf({ ...FLOATING, gravity: [0, -9.81], friction: 0.5, ramps, balls }, 2);
  expect(end.impacts.length).toBeGreaterThan(8);
  expectNear([end.balls[0].position[0], end.balls[0].spin], [0, 0], 1e-9);
});
