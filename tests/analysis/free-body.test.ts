import { expect, test } from "vitest";
import { freeBody } from "../../src/analysis/free-body.ts";
import { riseBy } from "../../src/analysis/rise.ts";
import { LAB } from "../../src/frames/frame.ts";
import { startSimulation } from "../../src/run/replay.ts";
import { startSnapshot } from "../../src/run/snapshot.ts";
import { loadScene } from "../../src/scene/load.ts";

const G = 9.81;

/** The kind and the parts of each force on the first body of a kind. */
function forcesAt(time, parts, kind) {
  const { setup } = loadScene({ version: 2, gravity: [0, -G], ...parts });
  const simulation = startSimulation(setup);
  simulation.advanceTo(time);
  const present = { ...startSnapshot(setup), world: simulation.world(), loads: simulation.loads() };
  const forces = freeBody({ setup, present, time, referenceFrame: LAB }, { kind, index: 0 });
  return forces.map((own) => [own.kind, ...own.force]);
}

const force = (kind, x, y) => [kind, expect.closeTo(x, 6), expect.closeTo(y, 6)];

test("a sliding block has one normal force mg, and one friction μmg", () => {
  const blocks = [{ size: [0.4, 0.2], position: [0, -0.9], velocity: [2, 0], mass: 2 }];
  expect(forcesAt(0.1, { box: { size: [4, 2] }, friction: 0.3, blocks }, "block")).toEqual([
    force("weight", 0, -2 * G),
    force("normal", 0, 2 * G),
    force("friction", -0.6 * G, 0),
  ]);
});

test("a clump on a string has the weight of all its parts, and the string bears it", () => {
  const balls = [{ position: [0, -1] }, { position: [0, -1.2], mass: 2 }];
  const joints = [{ kind: "string", a: "ball:0" }];
  const parts = { balls, joints, restitution: 0, stick: true, stuck: [[0, 1]] };
  expect(forcesAt(0.1, parts, "ball")).toEqual([
    force("weight", 0, -3 * G),
    force("tension", 0, 3 * G),
  ]);
});

test("a throw's rise is v² / 2g although no point of its path is at the top", () => {
  const at = (t) => [t, t, 3 * t - (G * t * t) / 2];
  const points = Float64Array.from([0, 1, 2, 3, 4, 5, 6].flatMap((step) => at(0.09 * step)));
  const climb = ({ low, high }) => high - low;
  expect(climb(riseBy(points, at(0.5)))).toBeCloseTo(9 / (2 * G), 12);
  expect(climb(riseBy(points, at(0.1)))).toBeCloseTo(at(0.1)[2], 12);
});

test("a slider bears a block by a normal force, and a rod from below is in compression", () => {
  const blocks = [{ size: [0.4, 0.2], position: [0, 1] }];
  const kindsWith = (joint) =>
    forcesAt(0.01, { blocks, joints: [{ a: "block:0", ...joint }] }, "block");
  expect(kindsWith({ kind: "slider", direction: [1, 0] })[1]).toEqual(force("normal", 0, G));
  expect(kindsWith({ kind: "rod" })[1]).toEqual(force("compression", 0, G));
  expect(kindsWith({ kind: "pin", atB: [0, 1] })[1]).toEqual(force("pin", 0, G));
});
