import { describe, expect, test } from "vitest";
import { SHAPING } from "../../src/features/building/handles.ts";
import { anchorFrom, anchorOn } from "../../src/features/building/joining.ts";
import { changed } from "../../src/features/building/layout.ts";
import { aimedAtTarget, fitAmongPieces, resized } from "../../src/features/building/moving.ts";
import { PIECES, withCopy, withDrawnJoint } from "../../src/features/building/pieces.ts";
import { bendThrough, shifted, withEnd } from "../../src/features/building/ramps.ts";
import { patchBody } from "../../src/scene/edits/scene-edits.ts";
import { seededRandom } from "../../src/scene/gas/random.ts";
import { isLoaded } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";

const MAGNET = 0.04;
const BALL = { kind: "ball", index: 0 };
const BLOCK = { kind: "block", index: 0 };
const BOX = { size: [4, 2] };
const SLOPE = { from: [-1, 0.75], to: [1, -0.75] };
const PIPE = { from: [-1, 0], to: [0, -1], bend: Math.PI / 2 };

const sceneOf = (parts) => loadScene({ version: 2, gravity: [0, -9.81], ...parts }).scene;
const dragged = (scene, body, position) => fitAmongPieces({ position }, scene, body, MAGNET);
const close = (numbers) => numbers.map((number) => expect.closeTo(number, 12));
const drop = (place) => ({ place, unit: 0.1, magnet: MAGNET, selected: [] });
const aBlock = { size: [0.4, 0.2], position: [1.5, 0.5] };
const aBall = { position: [1.5, 0.5] };

test("a string drawn straight up from a block's centre is two that are parallel, and any other is one", () => {
  const scene = sceneOf({ blocks: [aBlock] });
  const drawn = (at, to) =>
    withDrawnJoint(scene, "string", { body: BLOCK, at }, { body: null, at: to }).joints;
  expect(drawn([0, 0], [1.5, 2])).toMatchObject([
    { atA: [-0.15, 0], atB: close([1.35, 2]) },
    { atA: [0.15, 0], atB: close([1.65, 2]) },
  ]);
  expect(drawn([0, 0.1], [1.5, 2])).toMatchObject([{ atA: [0, 0.1], atB: [1.5, 2] }]);
  expect(drawn([0, 0], [1, 2])).toHaveLength(1);
});

describe("a dragged body", () => {
  test("a tilted block lies flat on the floor", () => {
    const scene = sceneOf({ box: BOX, blocks: [{ ...aBlock, angle: 0.3 }] });
    const patch = dragged(scene, BLOCK, [0.5, -0.83]);
    expect(patch).toEqual({ position: close([0.5, -0.9]), angle: 0 });
  });

  test.each([0.13, 0.05, -0.03])("a block %f m above a 3-4-5 slope lies on it", (height) => {
    const scene = sceneOf({ ramps: [SLOPE], blocks: [aBlock] });
    const patch = dragged(scene, BLOCK, [0.6 * height, 0.8 * height]);
    expect(patch).toEqual({
      position: close([0.06, 0.08]),
      angle: expect.closeTo(-Math.atan(3 / 4), 12),
    });
  });

  test("a block that overhangs the foot of a curve does not sink into it", () => {
    const scene = sceneOf({ box: BOX, ramps: [PIPE], blocks: [aBlock] });
    const patch = dragged(scene, BLOCK, [0.03, -0.94]);
    expect(() => loadScene(patchBody(scene, BLOCK, patch))).not.toThrow();
  });

  test("a ball rests inside a curve, its own radius short of the curve's", () => {
    const scene = sceneOf({ ramps: [PIPE], balls: [aBall] });
    expect(dragged(scene, BALL, [-0.57, -0.76]).position).toEqual(close([-0.54, -0.72]));
  });

  test("a block in a curve stands on two corners", () => {
    const scene = sceneOf({ ramps: [PIPE], blocks: [aBlock] });
    const { position } = dragged(scene, BLOCK, [-0.54, -0.72]);
    expect(Math.hypot(...position)).toBeCloseTo(Math.sqrt(1 - 0.2 ** 2) - 0.1, 12);
  });

  test("a ball settles in the nook between the floor and a block", () => {
    const blocks = [{ size: [0.4, 0.4], position: [0, -0.8] }];
    const scene = sceneOf({ box: BOX, blocks, balls: [aBall] });
    expect(dragged(scene, BALL, [-0.32, -0.88]).position).toEqual(close([-0.3, -0.9]));
  });

  test("a bullet lines up with its target, and is free beyond the magnet", () => {
    const scene = sceneOf({ blocks: [aBlock], balls: [{}] });
    expect(dragged(scene, BALL, [-1, 0.53]).position).toEqual([-1, 0.5]);
    expect(dragged(scene, BALL, [-1, 0.55]).position).toEqual([-1, 0.55]);
  });

  test("a throw that nearly hits is aimed to fall through the target's centre", () => {
    const scene = sceneOf({ blocks: [aBlock], balls: [{}] });
    // The flight takes 0.5 s, so vy = 0.5 / 0.5 + 9.81 × 0.5 / 2.
    expect(aimedAtTarget(scene, BALL, [3, 3.4], 0.1)).toEqual(close([3, 3.4525]));
    expect(aimedAtTarget(scene, BALL, [3, 3], 0.1)).toEqual([3, 3]);
  });

  test("a bob keeps to its arc at whole degrees, and hangs exactly plumb", () => {
    const joints = [{ kind: "string", a: "ball:0" }];
    const scene = sceneOf({ balls: [{ position: [0, -2] }], joints });
    expect(dragged(scene, BALL, [0.502, -0.866]).position).toEqual(close([1, -Math.sqrt(3)]));
    expect(dragged(scene, BALL, [0.03, -2.2]).position).toEqual([0, -2]);
  });

  test("a block on two strings swings without turning", () => {
    const scene = PIECES.string.add(sceneOf({ blocks: [aBlock] }), drop([1.5, 0.5]));
    expect(scene.joints.map(({ atB }) => atB)).toEqual([close([1.35, 1.5]), close([1.65, 1.5])]);
    expect(dragged(scene, BLOCK, [3, 1.5])).toEqual({ position: close([2.5, 1.5]) });
  });

  test("wherever it is let go among apparatus, the scene loads", () => {
    const random = seededRandom(14);
    const scene = sceneOf({
      box: BOX,
      ramps: [
        { from: [-1.8, 0], to: [-0.8, -1], bend: Math.PI / 2 },
        { from: [0, 0.2], to: [1.6, -0.6] },
      ],
      blocks: [aBlock, { size: [0.4, 0.4], position: [0, -0.8] }],
      balls: [{ position: [0.5, 0.7] }, { position: [-0.5, 0.3] }],
    });
    let placed = 0;
    for (let trial = 0; trial < 200; trial++) {
      const body = trial % 2 ? BALL : BLOCK;
      const wanted = [4 * random() - 2, 2 * random() - 1];
      let patch;
      try {
        patch = dragged(scene, body, wanted);
      } catch (error) {
        expect(error.message).toBe("There is no room for it there.");
        continue;
      }
      expect(() => loadScene(patchBody(scene, body, patch)), String(wanted)).not.toThrow();
      placed++;
    }
    expect(placed).toBeGreaterThan(190);
  });
});

describe("a ramp", () => {
  const flat = { from: [0, 0], to: [2, 0] };

  test("a curve's end meets another ramp, and bends to its tangent", () => {
    const scene = sceneOf({ ramps: [flat, { from: [-1, 1], to: [-0.4, 0.3], bend: 0.5 }] });
    const bend = expect.closeTo(Math.PI / 2, 12);
    expect(withEnd(scene, 1, "to", [0.02, 0.03], MAGNET)).toEqual({
      from: [-1, 1],
      to: [0, 0],
      bend,
    });
  });

  test("two straight ramps keep a plain corner", () => {
    const scene = sceneOf({ ramps: [flat, { from: [-1, 1], to: [-0.4, 0.3] }] });
    expect(withEnd(scene, 1, "to", [0.02, 0.03], MAGNET)).toMatchObject({ to: [0, 0], bend: 0 });
  });

  test("a straight ramp that is brought to a curve's end turns to run on from it", () => {
    const scene = sceneOf({ ramps: [PIPE, { from: [1, 1], to: [1.8, 0.4] }] });
    expect(shifted(scene, 1, [-0.98, -2.01], MAGNET)).toMatchObject({
      from: [0, -1],
      to: close([1, -1]),
    });
  });

  test("a ramp that ends on the floor bends to meet it smoothly", () => {
    const scene = sceneOf({ box: BOX, ramps: [{ from: [-1, -0.25], to: [0, -1] }] });
    expect(bendThrough(scene, 0, [-0.61, -0.78], MAGNET)).toBeCloseTo(2 * Math.atan(3 / 4), 12);
  });

  test("a sag of half the chord is a half circle, and a slight one is straight", () => {
    const scene = sceneOf({ ramps: [flat] });
    expect(bendThrough(scene, 0, [1, -1.02], MAGNET)).toBe(Math.PI);
    expect(bendThrough(scene, 0, [1, 0.03], MAGNET)).toBe(0);
  });
});

describe("a joint's end", () => {
  const scene = sceneOf({ box: BOX, blocks: [{ size: [0.4, 0.2], position: [1, 0] }] });

  test.each([
    ["centre", [1.07, 0.02], [0, 0]],
    ["corner", [1.18, 0.11], [0.2, 0.1]],
    ["edge", [1.1, 0.12], [0.1, 0.1]],
  ])("takes a block's %s", (_, point, at) => {
    expect(anchorOn(scene, BLOCK, point, MAGNET).at).toEqual(close(at));
  });

  test("has its handle clear of a bob, which can still be dragged", () => {
    const pendulum = PIECES.string.add(sceneOf({}), drop([0, 0]));
    const [end] = SHAPING.joint.handles(pendulum, { kind: "joint", index: 0 }, 0.15);
    expect(end.at).toEqual(close([0, 0.15]));
  });

  test("hangs exactly plumb from the ceiling", () => {
    const anchor = anchorFrom(scene, { body: BLOCK, at: [0.2, 0.1] }, [1.23, 0.98], MAGNET);
    expect(anchor).toEqual({ body: null, at: close([1.2, 1]) });
  });
});

describe("shaping and copying", () => {
  const standing = sceneOf({ box: BOX, blocks: [{ size: [0.4, 0.2], position: [0, -0.9] }] });

  test("a block's corner moves, and the opposite one stays on the floor", () => {
    const corner = SHAPING.block
      .handles(standing, BLOCK, 0.1)
      .find(({ at }) => at[0] > 0 && at[1] > -0.9);
    const [block] = changed(standing, corner.drag([0.402, -0.499], MAGNET)).blocks;
    expect(block).toMatchObject({ size: [0.6, 0.5], position: close([0.1, -0.75]) });
  });

  test.each([0.1, 0.6])("a block made %f m high stays on the floor", (height) => {
    const [block] = resized(standing, BLOCK, { size: [0.4, height] }).blocks;
    expect(block.position).toEqual(close([0, height / 2 - 1]));
  });

  test("copies of a hung ball make a cradle", () => {
    let scene = PIECES.string.add(sceneOf({}), drop([0, 0]));
    for (let copy = 0; copy < 2; copy++) scene = withCopy(scene, BALL);
    expect(scene.balls.map(({ position }) => position)).toEqual([0, 0.2, 0.4].map((x) => [x, 0]));
    expect(scene.joints.map(({ a, atB }) => [a, atB])).toEqual(
      [0, 0.2, 0.4].map((x, i) => [`ball:${i}`, [x, 1]]),
    );
  });

  test("every piece finds its own place in one box, and the wedge is held by its centre of mass", () => {
    const all = Object.values(PIECES).reduce(
      (scene, piece) => loadScene(piece.add(scene, drop())).scene,
      sceneOf({ box: { size: [6, 3] } }),
    );
    expect([all.ramps.length, all.joints.length]).toEqual([2, 6]);
    expect(isLoaded(all, { kind: "block", index: 1 })).toBe(false);
  });
});
