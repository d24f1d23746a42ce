import { solidOverlaps } from "../../../physics/collision/solid-overlaps.ts";
import { measureAll, solidSample } from "../../../physics/index.ts";
import "../../../physics/space.ts";
import { generator } from "../random-scenes.ts";
import { start as startAny } from "../runs.ts";

export const G = 9.81;
export const DOWN = { gravity: [0, -G, 0] };
/** Its floor is at y = 0. */
export const ROOM = { ...DOWN, box: { size: [40, 10, 40], position: [0, 5, 0] } };

export const start = (scene) => startAny({ version: 2, dimensions: 3, ...scene });

export function runTo(scene, time) {
  const run = start(scene);
  run.advanceTo(time);
  return run;
}

export const endOf = (scene, time) => solidSample(runTo(scene, time));

export function bitsOf(run) {
  return JSON.stringify([solidSample(run), run.ledger(), run.stopped, run.impacts]);
}

/** Each total, less what the ledger says came in. */
function invariants(run) {
  const totals = measureAll(run.setup, run.world());
  const { work, dissipated, walls, gravity, forces } = run.ledger();
  const given = (part) => walls[part] + gravity[part] + forces[part];
  return {
    energy: totals.kinetic + totals.potential - work + dissipated,
    momentum: [totals.px - given("x"), totals.py - given("y"), totals.pz - given("z")],
    angular: [
      totals.angularMomentumX - given("angularX"),
      totals.angularMomentumY - given("angularY"),
      totals.angularMomentum - given("angular"),
    ],
    dissipated,
    energyScale: Math.max(totals.kinetic, Math.abs(work), dissipated),
    mass: totals.mass,
  };
}

/**
 * Looks at the run `looks` times, and returns the worst of each fault that it saw. The overlap is in
 * m. The others are relative to the run's largest energy, and to the momentum that goes with it.
 */
export function audit(run, until, looks = 20) {
  const first = invariants(run);
  const worst = { energy: 0, momentum: 0, angular: 0, created: 0, overlap: 0 };
  const note = (fault, size) => (worst[fault] = Math.max(worst[fault], size));
  let [last, scale] = [first, first.energyScale];
  for (let look = 1; look <= looks && !run.stopped; look++) {
    run.advanceTo((until * look) / looks);
    const now = invariants(run);
    note("energy", Math.abs(now.energy - first.energy));
    note("created", last.dissipated - now.dissipated);
    for (const fault of ["momentum", "angular"])
      note(fault, Math.hypot(...now[fault].map((part, k) => part - first[fault][k])));
    for (const { depth } of solidOverlaps(run.setup, run.world(), 0)) note("overlap", depth);
    [last, scale] = [now, Math.max(scale, now.energyScale)];
  }
  const momentum = Math.sqrt(2 * first.mass * scale);
  return {
    energy: worst.energy / scale,
    created: worst.created / scale,
    momentum: worst.momentum / momentum,
    angular: worst.angular / momentum,
    overlap: worst.overlap,
  };
}

/** Up to six bodies, each in a cell of its own, in a box of 1.5 m. */
export function randomSolids(seed) {
  const random = generator(seed);
  const between = (low, high) => low + (high - low) * random();
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const vector = (most) => [0, 0, 0].map(() => between(-most, most));
  const cells = Array.from({ length: 27 }, (_, cell) => ({ cell, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ cell }) => [cell % 3, Math.floor(cell / 3) % 3, Math.floor(cell / 9)]);
  const body = () => ({
    position: cells.pop().map((place) => (place - 1) / 2),
    velocity: vector(2),
    spin: vector(pick(1, 10)),
    mass: pick(1, 1, 0.2, 10),
    ...pick({}, {}, {}, { restitution: pick(0, 0.5, 1) }, { friction: pick(0, 1.2) }),
    ...(random() < 0.1 && { force: { x: "m*sin(5*t) - m*vx", torqueY: "-0.01*m*omegay" } }),
  });
  const block = () => {
    const turn = [...vector(1), between(-1, 1)];
    const size = pick(
      [0.28, 0.28, 0.28],
      [0.05, 0.3, 0.35],
      [0, 0, 0].map(() => between(0.1, 0.28)),
    );
    const load = { mass: 0.5, position: size.map((side) => side * between(-0.4, 0.4)) };
    return {
      ...body(),
      size,
      orientation: turn.map((part) => part / Math.hypot(...turn)),
      ...pick({}, {}, { pips: true, load }, { orientation: [0, 0, 0, 1], spin: [0, 0, 0] }),
    };
  };
  const ball = () => ({ ...body(), radius: between(0.08, 0.24), grip: pick(0, 0, 0.7) });
  const force = { x: "-4000*x + 900*sin(9*t)", y: "m*g - 4000*y - 100*vy", z: "-4000*z" };
  const friction = pick(0, 0.1, 0.4, 0.8);
  return {
    gravity: pick([0, -G, 0], [0, -G, 0], [2, -9, 1], [0, 0, 0]),
    restitution: pick(0, 0.3, 0.6, 0.9, 1),
    friction,
    staticFriction: friction * pick(1, 1.5),
    box: {
      size: [1.5, 1.5, 1.5],
      ...pick(
        {},
        {},
        { spin: vector(2) },
        { velocity: vector(1) },
        { mass: 5 },
        { mass: 40, force },
      ),
    },
    blocks: Array.from({ length: pick(1, 2, 3, 4) }, block),
    balls: Array.from({ length: pick(0, 1, 2) }, ball),
  };
}
