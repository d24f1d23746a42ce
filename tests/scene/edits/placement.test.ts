import fc from "fast-check";
import { expect, test } from "vitest";
import { addBody, addGas } from "../../../src/scene/edits/additions.ts";
import { distance, placeBody, rotate } from "../../../src/scene/edits/placement.ts";
import { patchBody, removeBody } from "../../../src/scene/edits/scene-edits.ts";
import { setMotion } from "../../../src/scene/edits/scene-edits.ts";
import { ontoTrack, withBoxKind } from "../../../src/scene/edits/world-edits.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { loadScene } from "../../../src/scene/load.ts";

const FIRST = { kind: "ball", index: 0 };
const sceneOf = (fields) => loadScene({ version: 1, ...fields }).scene;
const row = (...places) => places.map((x) => ({ position: [x, 0], radius: 0.5 }));

test("wherever a ball is dragged, at any scale, the layout that results is valid", () => {
  const share = fc.double({ min: -3, max: 3, noNaN: true });
  const scale = fc.constantFrom(1e-3, 1, 1e3);
  let placed = 0;
  fc.assert(
    fc.property(share, share, share, scale, (x, y, angle, metres) => {
      const balls = [-1.5, 0, 0.7, 1.6].map((along) => ({
        position: rotate([along * metres, 0], angle),
        radius: 0.3 * metres,
      }));
      const scene = sceneOf({ box: { size: [4 * metres, 2 * metres], angle }, balls });
      const position = placeBody(scene, FIRST, [x * metres, y * metres], 0.03 * metres);
      if (!position) return;
      placed++;
      expect(() => loadScene(patchBody(scene, FIRST, { position }))).not.toThrow();
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(placed).toBeGreaterThan(450);
});

test("a third ball dragged near two that touch makes an equilateral triangle", () => {
  const scene = sceneOf({ balls: row(5, -0.5, 0.5) });
  expect(distance(placeBody(scene, FIRST, [0.02, 0.88], 0.05), [0, Math.sqrt(3) / 2])).toBeLessThan(
    1e-14,
  );
});

test("a die dragged into a wall stops with its tips against it", () => {
  const dice = [{ angle: Math.PI / 4, arm: 0.5, tipRadius: 0.05 }];
  const scene = sceneOf({ box: { size: [4, 4] }, dice });
  const [x] = placeBody(scene, { kind: "die", index: 0 }, [9, 0], 0);
  expect(x).toBeCloseTo(2 - 0.5 * Math.SQRT1_2 - 0.05, 14);
});

test("removing a ball leaves explosions and stuck groups on the same balls", () => {
  const scene = sceneOf({
    balls: row(-5, 0, 1),
    stuck: [[1, 2]],
    explosions: [
      { time: 1, energy: 1, balls: [1, 2] },
      { time: 2, energy: 1, balls: [0, 1] },
    ],
  });
  const { stuck, explosions } = loadScene(removeBody(scene, FIRST)).scene;
  expect(stuck).toEqual([[0, 1]]);
  expect(explosions).toEqual([{ time: 1, energy: 1, balls: [0, 1] }]);
});

test("stuck balls are aimed together, and come apart when one is moved", () => {
  const scene = sceneOf({ balls: row(0, 1), stuck: [[0, 1]] });
  expect(setMotion(scene, FIRST, { velocity: [2, 1] }).balls[1].velocity).toEqual([2, 1]);
  expect(setMotion(scene, FIRST, { position: [-3, 0] }).stuck).toEqual([]);
});

test("balls above one another are parted when put on a track", () => {
  const balls = [0, 2].map((y) => ({ position: [0, y], velocity: [1, 1], radius: 0.5 }));
  const tracked = loadScene(ontoTrack(sceneOf({ balls }))).scene;
  expect(tracked.balls.map(({ position, velocity }) => [...position, ...velocity])).toEqual([
    [0, 0, 1, 0],
    [1, 0, 1, 0],
  ]);
});

test.each(BUILT_IN_SCENES)(
  "$name takes another ball, die or gas, and any kind of box",
  ({ input }) => {
    const { scene, setup } = loadScene(input);
    if (setup.radii.length > 200)
      return expect(loadScene(addBody(scene, "ball")).scene.balls).not.toEqual([]);
    const kinds = scene.track ? ["none", "fixed"] : ["none", "fixed", "driven", "free"];
    const edits = [
      (start) => addBody(start, "ball"),
      ...(scene.track ? [] : [(start) => addBody(start, "die")]),
      ...(scene.track || scene.dimensions === 3 ? [] : [(start) => addGas(start, setup)]),
      ...kinds.map((kind) => (start) => withBoxKind(start, setup, kind)),
    ];
    for (const edit of edits) expect(() => loadScene(edit(scene))).not.toThrow();
  },
);

test("a new body goes where it is wanted, or as near as the walls and other bodies allow", () => {
  const { scene } = loadScene({ box: { size: [4, 2] }, balls: [{ radius: 0.2 }] });
  const placed = (wanted, from = scene) =>
    loadScene(addBody(from, "ball", wanted)).scene.balls[1].position;
  expect(placed([1.23, -0.4])).toEqual([1.23, -0.4]);
  expect(placed([9, 0.5])).toEqual([1.8, 0.5]);
  expect(Math.hypot(...placed([0.05, 0]))).toBeCloseTo(0.4, 12);
  expect(placed([1, 0.5], { ...scene, track: true })).toEqual([1, 0]);
});
