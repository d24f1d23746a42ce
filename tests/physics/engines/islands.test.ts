// Free balls in the calendar beside islands. Work is counted in steps of bodies, never timed.
import { describe, expect, test } from "vitest";
import { GrainCrowd } from "../../../physics/engines/granular/crowd.ts";
import { Simulation } from "../../../physics/index.ts";
import { audit, ball, bitsOf, runTo, start } from "../runs.ts";

const gravity = [0, -9.81];
const box = { size: [5.6, 5.6] };
const gas = [{ count: 150, radius: 0.1, speed: 1 }];
const slider = { kind: "slider", a: "block:0", direction: [1, 0] };
const pegs = [-2, -1, 0, 1, 2].map((x) => ({ position: [x, 0.3 * x], radius: 0.2, fixed: true }));

const COMPANIONS = {
  "a tilted box under gravity": { gravity, box: { ...box, angle: 0.3 } },
  "a spinning box": { box: { ...box, spin: 0.3 } },
  "a driven box": { box: { ...box, velocity: [0.5, 0.2] } },
  "a free box": { box: { ...box, mass: 50, spin: 0.2 } },
  "a die": { dice: [{ arm: 0.7, spin: 2, masses: [2, 1, 2, 3] }] },
  "a piston": { blocks: [{ size: [0.4, 5.5], mass: 30, velocity: [0.3, 0] }], joints: [slider] },
  "a paddle": { blocks: [{ size: [2, 0.2], fixed: true, spin: 1 }] },
  "pegs and ramps": {
    gravity,
    balls: pegs,
    ramps: [
      { from: [-2, -2], to: [1, -2], bend: 2 },
      { from: [-2, 2], to: [2, 1.6] },
    ],
  },
  "a ball on the floor": { gravity: [0, -0.1], balls: [{ position: [0, -2.7], radius: 0.1 }] },
  "a forced ball and a sprung one": {
    balls: [{ position: [-1, 0], force: { x: "3*sin(2*t)", y: "-y" } }, { position: [1, 1] }],
    joints: [{ kind: "spring", a: "ball:1", atB: [1, 0], stiffness: 20, length: 0.6 }],
  },
  "friction, spin and a ball of its own material": {
    friction: 0.3,
    box: { ...box, angle: 0.2 },
    balls: [{ position: [0, 0], spin: 20, restitution: 0.5, grip: 1 }],
  },
};

/** Runs to this time, and returns how many steps of one body that took. */
function bodySteps(simulation, until) {
  const { islands } = simulation.engine;
  const { step } = islands;
  let steps = 0;
  islands.step = (stepped, ...rest) => {
    for (const island of stepped) steps += island.bodySet.movableParts.length;
    return step.call(islands, stepped, ...rest);
  };
  const { advance } = GrainCrowd.prototype;
  GrainCrowd.prototype.advance = function (...rest) {
    advance.apply(this, rest);
    steps += this.space.grains.count;
  };
  simulation.advanceTo(until);
  islands.step = step;
  GrainCrowd.prototype.advance = advance;
  return steps;
}

describe.each(Object.entries(COMPANIONS))("a gas with %s", (_, more) => {
  const scene = { version: 2, box, gas, ...more };

  test("keeps its ledgers to 1e-8, and nothing overlaps", () => {
    const simulation = start(scene);
    const worst = audit(simulation, 2, 10);
    expect(simulation.stopped).toBeNull();
    expect(worst.energyError).toBeLessThan(1e-8);
    expect(Math.max(worst.px, worst.py, worst.angular) / 150).toBeLessThan(1e-8);
    expect(worst.overlap).toBeLessThan(1e-9);
    if (!scene.friction) expect(simulation.ledger().dissipated).toBeCloseTo(0, 9);
  });

  test("steps none of its free balls", () => {
    // Stepping the gas would take 150 for each of some 500 impacts.
    expect(bodySteps(start(scene), 1.5)).toBeLessThan(1500);
  });

  test("has the same bits when cut, restored and searched otherwise", () => {
    const whole = bitsOf(runTo(scene, 1));
    for (const broadPhase of ["quadtree", "all-pairs"]) {
      let cut = start({ ...scene, broadPhase });
      for (const time of [0.13, 0.5, 0.77, 1]) {
        while (cut.advanceTo(time, { effort: 200 }) === "exhausted") cut.sample();
        const { setup, impacts, onImpact } = cut;
        const restored = new Simulation(setup, structuredClone(cut.keyframe()));
        cut = Object.assign(restored, { impacts, onImpact });
      }
      expect(bitsOf(cut) === whole).toBe(true);
    }
  });
});

test("a slow piston that halves a thin gas's area doubles its energy, by the work that it does", () => {
  // In two dimensions E A is constant. The centres have 9.96 m, and the piston travels 4.98 m.
  // The balls' own area adds about 2η = 0.4% to that.
  const simulation = start({
    version: 2,
    box: { size: [12, 10] },
    gas: [{ count: 150, radius: 0.02, speed: 10, region: { position: [1, 0], size: [9.9, 9.9] } }],
    blocks: [{ size: [1, 12], position: [-4.5, 0], velocity: [0.1, 0], fixed: true }],
  });
  simulation.onImpact = null;
  const before = simulation.sample().kinetic;
  simulation.advanceTo(4.98 / 0.1);
  const { kinetic, work } = simulation.sample();
  expect(Math.abs(kinetic / before / 2 - 1)).toBeLessThan(0.02);
  expect(Math.abs(work / (kinetic - before) - 1)).toBeLessThan(1e-9);
});

test("a ball meets a spinning wall where the two closed forms cross", () => {
  // The ball stays at (1, 0). The right wall's normal has turned by Ωt, so they touch when
  // 1 cos(θ₀ + Ωt) + r = 1.05, and the wall there closes at Ω sin of that angle.
  const scene = {
    box: { size: [2.1, 40], angle: -0.6, spin: 2 },
    balls: [ball([1, 0], [0, 0], { radius: 0.1 })],
  };
  const angle = Math.acos(0.95);
  const [{ t, impulse }] = runTo(scene, 0.2).impacts;
  expect(t).toBeCloseTo((0.6 - angle) / 2, 13);
  expect(impulse).toBeCloseTo(2 * 2 * Math.sin(angle), 11);
});

test("two balls that strike a die at one instant leave it still, and each other's mirror image", () => {
  const balls = [-1, 1].map((side) => ball([2 * side, 0], [-3 * side, 0], { radius: 0.2 }));
  const after = runTo({ dice: [{ arm: 1, tipRadius: 0.1 }], balls }, 0.5).sample();
  expect(after.dice[0].velocity[0]).toBeCloseTo(0, 13);
  expect(after.balls.map(({ velocity }) => velocity[0])).toEqual([
    expect.closeTo(-3, 13),
    expect.closeTo(3, 13),
  ]);
});

test("a bystander, however fast or forced, changes no bit of an island", () => {
  const scene = {
    gravity,
    restitution: 0.6,
    box: { size: [100, 4] },
    dice: [{ position: [-40, 0], angle: 0.3, spin: 1 }],
  };
  const bystanders = [
    ball([40, 0], [0, 30], { radius: 0.05 }),
    ball([30, 0], [0, 0], { radius: 0.05, force: { y: "50*sin(40*t)" } }),
  ];
  const [alone, watched] = [[], bystanders].map((balls) =>
    runTo({ ...scene, balls }, 1.5).sample(),
  );
  expect(watched.dice).toEqual(alone.dice);
});

test("a ball that is knocked off the floor goes back to the calendar", () => {
  const balls = [ball([0, -4.5]), ball([-0.5, -3], [1, -8], { mass: 5 })];
  const simulation = runTo({ gravity: [0, -1], box: { size: [100, 10] }, balls }, 0.01);
  expect(bodySteps(simulation, 1)).toBeGreaterThan(0);
  expect(simulation.sample().balls[0].position[1]).toBeGreaterThan(-4);
  expect(bodySteps(simulation, 3)).toBe(0);
});

describe("a settled heap", () => {
  const heap = {
    gravity,
    restitution: 0.3,
    box: { size: [0.73, 200], position: [0, 100] },
    gas: [
      { count: 45, radius: 0.05, speed: 0.2, region: { position: [0, -99.4], size: [0.7, 1.15] } },
    ],
  };

  test("takes no steps, and the floor still carries its weight", () => {
    const simulation = start(heap);
    const { energyError } = audit(simulation, 5, 5);
    const before = simulation.ledger();
    expect(bodySteps(simulation, 1005)).toBe(0);
    const after = simulation.ledger();
    const weight = 45 * simulation.setup.masses[0] * 9.81;
    expect((after.walls.y - before.walls.y) / 1000 / weight).toBeCloseTo(1, 10);
    // The side walls are pressed too.
    expect((after.wallImpulse - before.wallImpulse) / 1000 / weight).toBeGreaterThan(1);
    expect(energyError).toBeLessThan(1e-3);
  });

  test("wakes when a ball falls on it, with the same bits from a keyframe", () => {
    // From 180 m the ball takes 6 s.
    const scene = { ...heap, balls: [{ position: [0.02, 180], radius: 0.05, mass: 0.001 }] };
    const whole = runTo(scene, 5.5);
    expect(bodySteps(whole, 5.9)).toBe(0);
    const restored = new Simulation(whole.setup, structuredClone(whole.keyframe()));
    const { energyError, overlap } = audit(whole, 6.5, 1);
    restored.advanceTo(6.5);
    expect(whole.impacts.some(({ a, b }) => a === 0 && b > 0)).toBe(true);
    expect(energyError).toBeLessThan(1e-3);
    expect(overlap).toBeLessThan(0.01 * 0.05);
    expect(restored.sample()).toEqual(whole.sample());
  });
});

test("a ball that slides at a micrometre a second does not sleep", () => {
  const balls = [ball([0, -4.5], [1e-6, 0])];
  const after = runTo({ gravity, box: { size: [10, 10] }, balls }, 100).sample();
  expect(after.balls[0].position[0] / 1e-4).toBeCloseTo(1, 9);
});

test("a lossy gas loses the same in the calendar as in islands", () => {
  // A force that is never felt makes each ball an island.
  const scene = { restitution: 0.8, box: { size: [3, 3] }, gas: [{ count: 40, radius: 0.1 }] };
  const listed = start(scene).sample().balls;
  const lostWith = (more) => {
    const balls = listed.map((state) => ({ ...state, radius: 0.1, ...more }));
    return runTo({ ...scene, gas: [], balls }, 1).sample().dissipated;
  };
  expect(lostWith({ force: { x: "step(t - 1e6)" } }) / lostWith({})).toBeCloseTo(1, 7);
});
