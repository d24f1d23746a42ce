import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CrowdMemory } from "../../../physics/engines/granular/memory.ts";
import { Simulation } from "../../../physics/index.ts";
import { audit, bitsOf, runTo, start } from "../runs.ts";

const gravity = [0, -9.81];
const crowded = ({ engine }) => engine.crowd?.space.grains.count ?? 0;
const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);

/** A shower that lands as a heap several deep. */
const shower = (more = {}, gas = {}) => ({
  version: 2,
  gravity,
  restitution: 0.3,
  box: { size: [1.2, 3] },
  gas: [
    {
      count: 80,
      radius: [0.035, 0.05],
      mass: [1, 3],
      speed: 0.3,
      region: { position: [0, 0.6], size: [1.1, 1.5] },
      ...gas,
    },
  ],
  ...more,
});

const SCENERY = {
  "a bowl": { ramps: [{ from: [-0.59, -0.3], to: [0.59, -0.3], bend: 3 }] },
  "a funnel": {
    ramps: [-1, 1].map((side) => ({ from: [0.6 * side, -0.2], to: [0.12 * side, -0.7] })),
  },
  "a tilted block": {
    blocks: [{ size: [0.4, 0.3], position: [0.1, -1], angle: 0.5, fixed: true }],
  },
  "dull pegs": {
    balls: [-0.4, -0.2, 0, 0.2, 0.4].map((x) => ({
      position: [x, -0.4],
      radius: 0.03,
      fixed: true,
      restitution: 0.1,
    })),
  },
  "a box that is carried along": { box: { size: [1.2, 3], velocity: [2, 0.5] } },
  "a box that spins": { box: { size: [1.2, 3], spin: 1.5 } },
  "a bowl in the open": { box: undefined, ramps: [{ from: [-1, -0.2], to: [1, -0.2], bend: 2.5 }] },
};

describe.each(Object.entries(SCENERY))("grains that fall on %s", (_, scenery) => {
  test("keep their books and their shapes, and resume with the same bits", () => {
    const holds = (seed, restitution, broadPhase) => {
      const scene = shower({ ...scenery, restitution }, { seed });
      const whole = start(scene);
      const worst = audit(whole, 1.2, 24);
      expect(whole.stopped).toBeNull();
      expect(worst.energyError).toBeLessThan(1e-3);
      expect(Math.max(worst.px, worst.py)).toBeLessThan(1e-9);
      expect(worst.overlap / 0.035).toBeLessThan(0.01);

      let cut = start({ ...scene, broadPhase });
      let most = 0;
      for (const time of [0.4, 0.55, 0.7, 0.9, 1.2]) {
        while (cut.advanceTo(time, { effort: 2000 }) === "exhausted") cut.loads();
        most = Math.max(most, crowded(cut));
        const { setup, impacts, onImpact } = cut;
        const restored = new Simulation(setup, structuredClone(cut.keyframe()));
        cut = Object.assign(restored, { impacts, onImpact });
      }
      expect(most).toBeGreaterThan(20);
      expect(bitsOf(cut) === bitsOf(whole)).toBe(true);
    };
    const property = fc.property(
      fc.integer({ min: 1, max: 1e6 }),
      fc.constantFrom(0, 0.3, 0.5),
      fc.constantFrom("grid", "quadtree", "all-pairs"),
      holds,
    );
    fc.assert(property, { seed: 5, numRuns: 1, unbiased: true, endOnFailure: true });
  });
});

/** Five rows of balls of 1 kg, packed from wall to wall on the floor of a box 2 m square. */
const packed = (velocity = [0, 0]) => ({
  version: 2,
  gravity,
  restitution: 0.5,
  box: { size: [2, 2], velocity },
  balls: [10, 9, 10, 9, 10].flatMap((count, row) =>
    Array.from({ length: count }, (_, k) => ({
      position: [0.2 * k - 0.1 * (count - 1), -0.9 + 0.1 * Math.sqrt(3) * row],
      velocity,
    })),
  ),
});

test("a heap in a rising lift is read as still at every instant, with each ball's weight carried", () => {
  const simulation = start(packed([0, 0.7]));
  for (const time of [1, 1.001, 1.002, 1.003, 1.004, 1.005]) {
    simulation.advanceTo(time);
    expect(crowded(simulation)).toBe(48);
    // Gravity gives 0.06 m/s in one step.
    for (const { velocity } of simulation.sample().balls)
      expect(Math.hypot(velocity[0], velocity[1] - 0.7)).toBeLessThan(1e-3);
    expect(simulation.sample().work / (48 * 9.81 * 0.7 * time)).toBeCloseTo(1, 4);
  }
  const loads = simulation.loads();
  for (let ball = 0; ball < 48; ball++) {
    const on = (part) => sum(loads, (load) => load[part] * ((load.a === ball) - (load.b === ball)));
    expect(Math.hypot(on("fx"), on("fy") - 9.81)).toBeLessThan(0.01 * 9.81);
  }
  expect(simulation.impacts).toEqual([]);
});

test("a heap slides over the seams between flush blocks with no snag", () => {
  const speed = 2;
  const { balls } = runTo(shower({}, { region: { size: [1.1, 1.2] } }), 0).sample();
  const simulation = start({
    version: 2,
    gravity,
    restitution: 0,
    blocks: Array.from({ length: 30 }, (_, k) => ({
      size: [0.4, 0.2],
      position: [0.4 * k - 5, -0.75],
      fixed: true,
    })),
    balls: balls.map(({ position }) => ({ position, velocity: [speed, 0], radius: 0.035 })),
  });
  simulation.advanceTo(0.45);
  expect(crowded(simulation)).toBeGreaterThan(40);
  simulation.advanceTo(0.8);
  const mean = sum(simulation.sample().balls, ({ velocity }) => velocity[0]) / balls.length;
  expect(mean).toBeCloseTo(speed, 3);
});

test("grains lose energy as fast as the same balls do in an island", () => {
  // A die that lies far off, behind a partition, keeps the balls from being grains.
  const apart = { box: { size: [1.2, 3] }, ramps: [{ from: [-0.6, 1.36], to: [0.6, 1.36] }] };
  const die = { position: [0, 1.43], arm: 0.03, tipRadius: 0.01 };
  const lostBy = (time, dice) =>
    sum([1, 2, 3], (seed) => {
      const simulation = runTo(shower({ ...apart, dice }, { seed }), time);
      expect(crowded(simulation) > 0).toBe(dice.length === 0);
      return simulation.sample().dissipated;
    });
  expect(Math.abs(lostBy(0.7, []) / lostBy(0.7, [die]) - 1)).toBeLessThan(0.02);
});

test("a few balls collapse exactly beside a crowd of grains", () => {
  const stack = [0, 1, 2, 3].map((k) => ({ position: [14, -1.2 + 0.11 * k], radius: 0.05 }));
  const region = { position: [-14, -0.7], size: [1.1, 1.5] };
  const beside = shower({ box: { size: [30, 3] }, balls: stack }, { region });
  const [crowd, alone] = [beside, { ...beside, gas: [] }].map((scene) => runTo(scene, 0.45));
  expect(crowded(crowd)).toBeGreaterThan(0);
  const own = ({ impacts }) => impacts.filter(({ a }) => a < stack.length).slice(0, 40);
  expect(own(alone)).toHaveLength(40);
  expect(own(crowd).map(({ t }) => t)).toEqual(own(alone).map(({ t }) => expect.closeTo(t, 9)));
});

test("a fast ball does not get into a heap that is awake", () => {
  const scene = {
    ...packed([0, 1e-3]),
    box: { size: [2, 200], position: [0, 99], velocity: [0, 1e-3] },
  };
  const bullet = { position: [0.03, 150], velocity: [0, -300] };
  const simulation = start({ ...scene, balls: [...scene.balls, bullet] });
  simulation.advanceTo(0.49);
  expect(crowded(simulation)).toBe(48);
  let deepest = 0;
  for (let look = 1; look <= 100; look++) {
    simulation.advanceTo(0.49 + look / 5000);
    const { balls } = simulation.sample();
    const [x, y] = balls[48].position;
    const apart = balls
      .slice(0, 48)
      .map(({ position }) => Math.hypot(position[0] - x, position[1] - y));
    deepest = Math.max(deepest, 0.2 - Math.min(...apart));
  }
  expect(simulation.impacts.some(({ b }) => b === 48)).toBe(true);
  expect(deepest).toBeLessThan(0.01 * 0.1);
});

test("a deep heap that is woken while another is awake goes on pressing with its weight", () => {
  const rows = Array.from({ length: 41 }, (_, row) => 4 - (row % 2));
  const heap = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, k) => ({
      position: [0.2 * k - 0.1 * (count - 1) - 1.6, -4.9 + 0.1 * Math.sqrt(3) * row],
    })),
  );
  // It nudges the heap at 1.3 s, when a shower has just landed beyond the other partition.
  const slider = { position: [-1.1 + 0.26, -4.9], velocity: [-0.2, 0], mass: 0.1 };
  const simulation = start(
    shower(
      {
        restitution: 0,
        box: { size: [4, 20], position: [0, 5] },
        ramps: [
          { from: [-1.2, -5], to: [-1.2, 4] },
          { from: [0.8, -5], to: [0.8, 4] },
        ],
        balls: [...heap, slider],
      },
      { region: { position: [1.4, -3.5], size: [1.1, 1.5] }, mass: 1 },
    ),
  );
  simulation.advanceTo(1.29);
  const before = crowded(simulation);
  expect(before).toBeGreaterThan(0);
  expect(before).toBeLessThanOrEqual(80);
  for (let look = 1; look <= 50; look++) {
    simulation.advanceTo(1.29 + look / 1000);
    const fromOutside = simulation.loads().filter(({ a, b }) => a < heap.length && b < 0);
    expect(sum(fromOutside, ({ fy }) => fy) / (9.81 * heap.length)).toBeCloseTo(1, 1);
  }
  expect(crowded(simulation)).toBeGreaterThan(heap.length);
});

test("a pack of balls that lands at restitution 0 is never read as bouncing", () => {
  const rows = Array.from({ length: 11 }, (_, row) => 6 - (row % 2));
  const balls = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, k) => ({
      position: [0.2001 * (k - (count - 1) / 2), -8.9 + 0.1753 * row],
    })),
  );
  const simulation = start({ gravity, restitution: 0, box: { size: [1.2007, 20] }, balls });
  let [lost, most] = [0, 0];
  for (let look = 0; look < 200; look++) {
    simulation.advanceTo(0.44 + 0.0007 * look);
    const { momentum, dissipated } = simulation.sample();
    // It lands at 4.4 m/s, and gravity gives 0.06 m/s in one step.
    expect(momentum[1] / balls.length).toBeLessThan(0.03);
    expect(dissipated).toBeGreaterThanOrEqual(lost * (1 - 1e-3));
    [lost, most] = [Math.max(lost, dissipated), Math.max(most, crowded(simulation))];
  }
  expect(most).toBe(balls.length);
});

/** Balls of 4 cm that land to the left of the middle, and slide across. */
function pourOn(ramps) {
  const region = { position: [-0.3, 0.6], size: [0.9, 1.7] };
  const gas = { seed: 2, count: 70, radius: 0.04, mass: 1, speed: 1, region };
  return start(shower({ restitution: 0, box: { size: [1.6, 3] }, ramps }, gas));
}

test.each([8, 40, 240])("grains do not sink into a bowl of %i straight ramps", (count) => {
  const pointAt = (k) => {
    const angle = (Math.PI * k) / count;
    return [-0.8 * Math.cos(angle), -0.3 - 0.8 * Math.sin(angle)];
  };
  const ramps = Array.from({ length: count }, (_, k) => ({ from: pointAt(k), to: pointAt(k + 1) }));
  const simulation = pourOn(ramps);
  expect(audit(simulation, 0.9, 90).overlap / 0.04).toBeLessThan(0.01);
  expect(crowded(simulation)).toBeGreaterThan(40);
});

test.each([1.5, 4.1])("a shower does not sink into cups of %d times a ball's radius", (ratio) => {
  const width = 2 * ratio * 0.04;
  const ramps = Array.from({ length: Math.floor(1.5 / width) }, (_, k) => ({
    from: [width * k - 0.79, -1],
    to: [width * (k + 1) - 0.79, -1],
    bend: 3.14,
  }));
  const simulation = pourOn(ramps);
  expect(audit(simulation, 0.9, 90).overlap / 0.04).toBeLessThan(0.01);
});

test("grains that are wedged in a narrow tube give no more heat than their fall released", () => {
  const ramps = [-1, 1].flatMap((side) => [
    { from: [0.8 * side, -0.1], to: [0.06 * side, -0.5] },
    { from: [0.06 * side, -0.5], to: [0.045 * side, -1.3] },
  ]);
  const region = { position: [0, 0.7], size: [1.5, 1.5] };
  const gas = { seed: 59, count: 90, radius: [0.015, 0.055], mass: [0.1, 2.9], speed: 2, region };
  const simulation = start(shower({ restitution: 0.5, box: { size: [1.6, 3] }, ramps }, gas));
  const { energy } = audit(simulation, 5, 5);
  expect(energy / simulation.sample().dissipated).toBeLessThan(2e-3);
});

test("smooth balls that spin in a still heap go on spinning", () => {
  const { balls, ...scene } = packed();
  const simulation = runTo({ ...scene, balls: balls.map((ball) => ({ ...ball, spin: 3 })) }, 2);
  for (const ball of simulation.sample().balls)
    expect(ball).toMatchObject({ spin: 3, angle: expect.closeTo(6, 9) });
  expect(simulation.sample().dissipated).toBeCloseTo(0, 6);
});

test("a smooth peg goes on turning under a heap that has gone to sleep", () => {
  const { balls, ...scene } = packed();
  const peg = { ...balls[4], fixed: true, spin: 3 };
  const simulation = runTo({ ...scene, balls: balls.with(4, peg) }, 2);
  expect(simulation.engine.islands.queue.all()).toMatchObject([{ asleep: true }]);
  expect(simulation.sample().balls[4].angle).toBeCloseTo(6, 9);
});

/** Small balls between large ones have more contacts than there is room for at first. */
const mixed = shower({}, { count: 150, radius: [0.015, 0.055], mass: 1 });

test("a crowd that outgrows the kernel's memory keeps its bits", () => {
  const expected = bitsOf(runTo(mixed, 1.5));
  const { reserve } = CrowdMemory.prototype;
  let moves = 0;
  const spy = vi.spyOn(CrowdMemory.prototype, "reserve").mockImplementation(function (count) {
    if (count <= this.sizes.capacity) return false;
    moves++;
    this.shared.started = null;
    return reserve.call(this, count);
  });
  onTestFinished(() => spy.mockRestore());
  expect(bitsOf(runTo(mixed, 1.5))).toEqual(expected);
  expect(moves).toBeGreaterThan(0);
});

test("a listener that advances another crowd is refused", () => {
  const [run, other] = [start(shower()), runTo(shower(), 0.8)];
  run.advanceTo(0.8);
  run.onImpact = () => other.advanceTo(other.time + 0.01);
  expect(() => run.advanceTo(1)).toThrow("Another run was advanced");
});

test("crowds that are run in turns have the same bits as each has alone", () => {
  const scenes = [shower(SCENERY["dull pegs"]), mixed, shower(SCENERY["a bowl"], { count: 40 })];
  const runs = scenes.map((scene) => start(scene));
  let mostContacts = 0;
  let together = 0;
  for (let look = 1; look <= 150; look++) {
    for (const run of runs) run.advanceTo(look / 100);
    mostContacts = Math.max(mostContacts, runs[1].engine.crowd?.space.contacts.count ?? 0);
    together += Number(runs.every((run) => crowded(run) > 0));
  }
  expect(mostContacts).toBeGreaterThan(3 * 150);
  expect(together).toBeGreaterThan(20);
  expect(runs.map(bitsOf)).toEqual(scenes.map((scene) => bitsOf(runTo(scene, 1.5))));
});

test("a fast ball that skims an awake heap shortens its steps only where it could touch", () => {
  const stepBeside = (clearance) => {
    const heap = packed([0, 1e-3]);
    const top = Math.max(...heap.balls.map(({ position }) => position[1]));
    const skimming = { position: [0, top + 0.2 + clearance], velocity: [20, 0] };
    const simulation = runTo({ ...heap, balls: [...heap.balls, skimming] }, 0.02);
    expect(crowded(simulation)).toBeGreaterThanOrEqual(48);
    return simulation.engine.crowd.space.survey.step;
  };
  // Within a radius of the heap it may go 0.4 of its radius, 0.1 m, in a step.
  expect(stepBeside(0.05)).toBeCloseTo((0.4 * 0.1) / 20, 5);
  expect(stepBeside(0.45)).toBeGreaterThan((2 * 0.4 * 0.1) / 20);
});

test("balls that have left a large crowd are jammed as early as if it were still around them", () => {
  const { engine } = runTo(packed(), 3);
  const [island] = engine.islands.queue.all();
  expect(island.asleep).toBe(true);
  expect(island.stepper.start.history.company).toBe(48);
});
