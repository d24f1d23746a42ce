import { expect, test } from "vitest";
import { bitsOf, runTo, start } from "../runs.ts";
import { arc, block, DOWN, expectNear, G, ROOM, speedOf } from "../shapes/scenes.ts";

function total(run, kind) {
  const loads = run.loads().filter((load) => load.kind === kind && load.a === 0);
  return ["fx", "fy"].map((axis) => loads.reduce((sum, load) => sum + load[axis], 0));
}

test("a ball that lies on the floor bears its weight from the start, and one in the air nothing", () => {
  const balls = [{ position: [0, 0.1], mass: 2 }, { position: [1, 1] }];
  const loads = start({ ...DOWN, box: ROOM, balls }).loads();
  expect(loads.map(({ kind, a }) => [kind, a])).toEqual([["normal", 0]]);
  expectNear([loads[0].x, loads[0].y, loads[0].fx, loads[0].fy], [0, 0, 0, 2 * G], 1e-9);
});

test("friction matches a growing push, and drops when the block breaks away", () => {
  const blocks = [block([0.4, 0.1], [0, 0.05], { force: { x: "1 + 5*t" } })];
  const run = start({ ...DOWN, friction: 0.3, staticFriction: 0.6, box: ROOM, blocks });
  for (const [time, friction] of [
    [0, 1],
    [0.5003, 3.5015],
    [0.977, 5.885],
    [0.978, 0.3 * G],
  ]) {
    run.advanceTo(time);
    expectNear([...total(run, "friction"), ...total(run, "normal")], [-friction, 0, 0, G], 1e-8);
  }
});

test("a ball in a bowl is pressed by its weight and its turning, and rubbed by 2/7 of the rest", () => {
  const balls = [{ position: [0.9 * Math.sin(0.8), -0.9 * Math.cos(0.8)] }];
  const run = start({ ...DOWN, friction: 0.5, ramps: [arc([0, 0], 1, -3, -0.1)], balls });
  for (const time of [0, 0.2345, 0.8]) {
    run.advanceTo(time);
    const [ball] = run.sample().balls;
    const [sine, cosine] = [ball.position[0] / 0.9, -ball.position[1] / 0.9];
    const got = ["normal", "friction"].map((kind) => Math.hypot(...total(run, kind)));
    expectNear(got, [G * cosine + speedOf(ball) ** 2 / 0.9, (2 / 7) * G * Math.abs(sine)], 5e-5);
  }
});

test("a rod between a pushed block and a rough one bears the second's friction and inertia", () => {
  const blocks = [
    block([0.4, 0.1], [0, 0.05], { friction: 0, force: { x: "6 + t" } }),
    block([0.4, 0.1], [-1, 0.05], { friction: 0.2 }),
  ];
  const run = start({
    ...DOWN,
    box: ROOM,
    blocks,
    joints: [{ kind: "rod", a: "block:0", b: "block:1" }],
  });
  for (const time of [0, 0.3333]) {
    run.advanceTo(time);
    expectNear(run.sample().joints[0].tension, (6 + time + 0.2 * G) / 2, 1e-8);
  }
});

test("the table's friction opposes the path", () => {
  const run = start({
    version: 2,
    table: { friction: 0.5 },
    balls: [{ position: [0, 0], velocity: [3, 4] }],
  });
  expectNear(total(run, "friction"), [-0.3 * G, -0.4 * G], 1e-9);
  run.advanceTo(2);
  expect(run.loads()).toEqual([]);
});

test("reading the loads changes no bit of the run", () => {
  const scene = {
    ...DOWN,
    friction: 0.3,
    staticFriction: 0.5,
    restitution: 0.3,
    box: ROOM,
    balls: [{ position: [-1, 0.1], velocity: [3, 0] }],
    blocks: [block([0.4, 0.3], [0, 0.15], { force: { x: "4*t" } })],
    joints: [{ kind: "spring", a: "block:0", atB: [2, 1], stiffness: 5 }],
  };
  const run = start(scene);
  for (let look = 0; look <= 60; look++) {
    run.advanceTo(look / 40);
    run.loads();
  }
  expect(bitsOf(run)).toBe(bitsOf(runTo(scene, 1.5)));
});
