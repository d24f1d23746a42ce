// Recording and playing a scene in three dimensions.
import { describe, expect, test } from "vitest";
import "../../physics/space.ts";
import { solidStateOf } from "../../physics/index.ts";
import { readImpacts } from "../../src/run/impact-list.ts";
import { afterLoading } from "../../src/run/jobs.ts";
import { buffersOf } from "../../src/run/recording.ts";
import { createRunJobs } from "../../src/run/run-jobs.ts";
import { valueAt } from "../../src/run/trace.ts";
import { loadScene } from "../../src/scene/load.ts";
import { near } from "../scene/play.ts";
import { createRig, headOn, record, snapshotAt } from "./rig.ts";

const largest = (trace) => Math.max(...trace.filter((_, at) => at % 2).map(Math.abs));

/** A 2 kg ball, 0.5 m to the right, meets the front wall at 0.45 s. */
const ALONG_Z = {
  dimensions: 3,
  duration: 1,
  box: { size: [2, 2, 2] },
  balls: [{ position: [0.5, 0, 0], velocity: [0, 0, 2], spin: [3, 0, 0], mass: 2 }],
};

const TUMBLING = {
  dimensions: 3,
  duration: 1.5,
  gravity: [1, -9.81, 2],
  restitution: 0.8,
  friction: 0.3,
  box: { size: [2, 2, 2], spin: [0.3, 0.2, 0.5] },
  balls: [{ position: [0.5, 0, 0], force: { z: "-z", torque: [0.001, 0, 0] } }],
  blocks: [
    { size: [0.3, 0.4, 0.5], position: [-0.3, 0, 0], velocity: [0, 1, 2], spin: [1, 2, -1] },
  ],
};

test("a bounce along z is in the traces, the list of impacts and the path", () => {
  const { totals, bodies, impacts, forecast } = record(ALONG_Z).recording;
  const { z, vz, speed, spinX } = bodies[0].traces;
  expect([z, vz, speed, spinX].map((trace) => valueAt(trace, 0.7))).toEqual(near(0.4, -2, 2, 3));
  // L = r × p + I ω, with I = 0.4 × 2 × 0.1².
  const { zMomentum, zWalls, angularMomentumX, angularMomentumY, angularWallsY } = totals;
  const ofAll = [zMomentum, zWalls, angularMomentumX, angularMomentumY, angularWallsY];
  expect(ofAll.map((trace) => valueAt(trace, 0.7))).toEqual(near(-4, -8, 0.024, 2, 4));
  expect(readImpacts(impacts).map((hit) => [hit.t, hit.b, hit.z, hit.nz])).toEqual([
    near(0.45, -6, 1, -1),
  ]);
  expect(forecast[0].z).toHaveLength(forecast[0].points.length / 3);
  expect(Math.max(...forecast[0].z)).toBeCloseTo(0.9, 9);
});

test("through flights and impacts, the ledger explains every part of the momentum and the angular momentum, and the energy", () => {
  const { totals } = record(TUMBLING).recording;
  const errors = Object.keys(totals).filter((name) => name.includes("Error"));
  expect(errors).toHaveLength(7);
  for (const name of errors) expect(largest(totals[name]), name).toBeLessThan(1e-7);
  for (const name of ["zWalls", "zGravity", "zForces", "angularWallsX", "angularGravityY"]) {
    expect(largest(totals[name]), name).toBeGreaterThan(0.1);
  }
});

test("in a box that spins about a tilted axis, away from the origin, E − Ω·L is kept and E is not", () => {
  const position = [1, 2, 3];
  const box = { ...TUMBLING.box, position };
  const blocks = [{ ...TUMBLING.blocks[0], position }];
  const { jacobi, energy } = record({ dimensions: 3, duration: 4, box, blocks }).recording.totals;
  const change = (trace) => largest(trace.map((value) => value - trace[1]));
  expect(change(jacobi)).toBeLessThan(1e-7);
  expect(change(energy)).toBeGreaterThan(0.1);
});

test("heights are measured along gravity, whichever way it points", () => {
  const falling = { ...ALONG_Z, gravity: [0, 0, -10], duration: 2 };
  expect(record(falling).recording.datum.potential).toBeCloseTo(2 * 10 * -0.9, 6);
  const balls = Array.from({ length: 25 }, (_, i) => ({
    position: [(i % 5) / 5, i / 50, 0],
    radius: 0.02,
  }));
  const { datum } = record({ ...falling, duration: 0.01, balls }).recording;
  expect(datum).toEqual({ at: "floor", potential: expect.closeTo(25 * 10 * -1) });
});

test("a plane run has every channel of space, at 0, so that it can be laid over a run in space", () => {
  const { recording } = record(headOn());
  const traces = [recording.totals.zMomentum, recording.bodies[0].traces.z];
  expect(traces.map((trace) => [trace[0], trace.at(-2), largest(trace)])).toEqual([
    [0, 2, 0],
    [0, 2, 0],
  ]);
  expect(readImpacts(recording.impacts)[0]).not.toHaveProperty("z");
  expect(() => structuredClone(recording, { transfer: buffersOf(recording) })).not.toThrow();
});

test("a pin in space is recorded in the lab, though the stage is seen from a ball", () => {
  const reports = [];
  const input = { scene: loadScene(ALONG_Z).scene, frame: { kind: "ball", index: 0 } };
  const work = createRunJobs().record(input, {
    report: (news) => reports.push(news),
    now: () => 0,
  });
  while (work.next().value !== "wait");
  expect(reports.at(-1).recording).toEqual(record(ALONG_Z).recording);
});

test("scrubbing back through keyframes gives the bits of a run from the start", () => {
  const rig = createRig();
  rig.start(TUMBLING);
  rig.settle();
  const { setup } = loadScene(TUMBLING);
  for (const time of [1.4, 0.5, 1.1]) {
    expect(rig.seek(time).world).toEqual(snapshotAt(setup, time).world);
  }
  expect(solidStateOf(rig.state.present.world, "block", 0).position[2]).not.toBe(0);
});

describe("a worker", () => {
  const start = (id, scene) => ({ id, start: "record", input: { scene } });
  const settled = () => new Promise((resolve) => setImmediate(resolve));

  function serve() {
    const [loads, taken, failed] = [[], [], []];
    const load = () => new Promise((resolve, reject) => loads.push({ resolve, reject }));
    const table = { record() {} };
    const onDemand = { solid: load, occasional: async () => ({ sweep() {} }) };
    const send = afterLoading(
      table,
      onDemand,
      ({ id }) => taken.push(id),
      (reply) => failed.push(reply),
    );
    return { table, loads, taken, failed, send };
  }

  test("loads the engine for space once, when it is first needed, and keeps its orders in turn", async () => {
    const { loads, taken, send } = serve();
    [start(1, {}), start(2, ALONG_Z), start(3, {}), start(4, ALONG_Z)].forEach(send);
    await settled();
    expect(taken).toEqual([1]);
    loads[0].resolve();
    await settled();
    send(start(5, ALONG_Z));
    expect([taken, loads.length]).toEqual([[1, 2, 3, 4, 5], 1]);
  });

  test("fetches a job that it lacks without the engine for space", async () => {
    const { table, loads, taken, send } = serve();
    send({ id: 1, start: "sweep", input: { scenes: [{}] } });
    await settled();
    expect([Object.keys(table), taken, loads]).toEqual([["record", "sweep"], [1], []]);
  });

  test("that cannot fetch it says so, and goes on serving the plane", async () => {
    const { loads, taken, failed, send } = serve();
    [{ id: 1, start: "sweep", input: { scenes: [{}, ALONG_Z] } }, start(2, {})].forEach(send);
    await settled();
    loads[0].reject(new Error("offline"));
    await settled();
    expect(failed).toEqual([{ id: 1, error: expect.stringMatching(/could not be fetched/) }]);
    expect(taken).toEqual([2]);
  });
});
