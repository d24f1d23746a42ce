import { describe, expect, test } from "vitest";
import { Cameras } from "../../components/stage/core/framing.ts";
import { Viewpoint } from "../../components/stage/core/viewpoint.ts";
import { startDrag } from "../../components/stage/solid/drags.ts";
import { SolidFraming } from "../../components/stage/solid/framing.ts";
import { crossing, hullOf, solidAt } from "../../components/stage/solid/rays.ts";
import { copyWorld, setSolidState, turnAbout } from "../../physics/index.ts";
import { nudgeSolid } from "../../src/features/accessibility/body-keys.ts";
import { describeBody } from "../../src/features/accessibility/words.ts";
import { cornersOf, solidOf, solidsOf } from "../../src/scene/edits/space-framing.ts";
import { BOX } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";

const DIE = { pips: true, size: [0.2, 0.2, 0.2] };
const [WIDTH, HEIGHT] = [880, 560];

/** A stage that is framed on a scene, with its first body moved to `position` if one is given. */
function stageOf(parts, position) {
  const { scene, setup } = loadScene({ version: 2, dimensions: 3, ...parts });
  const world = copyWorld(setup.start);
  const [first] = solidsOf(setup, world);
  if (position) setSolidState(world, first.body.kind, 0, { ...first, position });
  const view = Object.assign(new Viewpoint(), { width: WIDTH, height: HEIGHT });
  const framing = new SolidFraming(view, new Cameras());
  view.perspective = framing.camera;
  const lab = { scene, setup, present: { world }, forecast: [], sceneEpoch: 0, noise: null };
  framing.update(lab, 0);
  return { view, lab, framing, camera: framing.camera, solids: solidsOf(setup, world) };
}

const isOnStage = ([x, y]) => x > 0 && x < WIDTH && y > 0 && y < HEIGHT;

describe("framing", () => {
  test("a spinning box is in view at every angle, and at some it fills the height", () => {
    const spin = [0.3, 0.2, 1.2];
    const { view, lab } = stageOf({ box: { size: [2, 2, 2], spin }, blocks: [DIE] });
    const box = solidOf(lab.setup, lab.setup.start, BOX);
    const pixels = Array.from({ length: 100 }, (_, k) => turnAbout(spin, 0.0628 * k))
      .flatMap((orientation) => cornersOf({ ...box, orientation }))
      .map((corner) => view.toScreen(...corner));
    const heights = pixels.map(([, y]) => y);
    expect(pixels.every(isOnStage)).toBe(true);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.9 * HEIGHT);
  });

  test("the box stays in view wherever the camera orbits", () => {
    const { view, lab, framing, camera } = stageOf({ box: { size: [4, 1, 2] }, blocks: [DIE] });
    const corners = cornersOf(solidOf(lab.setup, lab.setup.start, BOX));
    for (const eye of [
      [1, 0, 0],
      [1, 1, 0],
      [0.02, 1, 0],
      [-1, 2, -1],
    ]) {
      camera.position.set(...eye);
      camera.lookAt(0, 0, 0);
      framing.update(lab, 0);
      expect(
        corners.every((corner) => isOnStage(view.toScreen(...corner))),
        eye.join(),
      ).toBe(true);
    }
  });

  test.each([
    ["a vast box", { box: { size: [40, 10, 40], position: [0, 5, 0] } }],
    ["open space", {}],
  ])("in %s a die stays in view and large, however far it goes", (_, room) => {
    for (const position of [undefined, [15, 4, -12]]) {
      const { view, solids } = stageOf(
        { ...room, blocks: [{ ...DIE, position: [0, 1, 0] }] },
        position,
      );
      expect(cornersOf(solids[0]).every((at) => isOnStage(view.toScreen(...at)))).toBe(true);
      expect(0.2 * view.scale).toBeGreaterThan(40);
    }
  });
});

describe("picking", () => {
  test("a ray along x crosses a cube turned by 45° from edge to edge, and a ball by its chord", () => {
    const orientation = turnAbout([0, 1, 0], Math.PI / 4);
    const cube = { size: [2, 2, 2], position: [0, 0, 0], orientation };
    const ball = { size: null, reach: 5, position: [0, -3, 0], orientation };
    const ray = { from: [-10, 0, 0], way: [1, 0, 0] };
    const near = (values) => values.map((value) => expect.closeTo(value, 12));
    expect(crossing(ray, cube)).toEqual(near([10 - Math.SQRT2, 10 + Math.SQRT2]));
    expect(crossing(ray, ball)).toEqual(near([6, 14]));
    expect(crossing({ ...ray, from: [-10, 1.01, 0] }, cube)).toBeNull();
  });

  test("of two bodies in one line of sight the nearer is taken, and beside them neither", () => {
    const box = { size: [4, 4, 4] };
    const toEye = stageOf({ box, blocks: [DIE] })
      .camera.position.clone()
      .normalize()
      .toArray();
    const { view, solids } = stageOf({
      box,
      balls: [{ radius: 0.3 }],
      blocks: [{ ...DIE, position: toEye }],
    });
    const [x, y] = view.toScreen(0, 0, 0);
    const kindAt = (metres) => solidAt(view, solids, [x + metres * view.scale, y], 0)?.body.kind;
    expect([0, 0.25, 0.4].map(kindAt)).toEqual(["block", "ball", undefined]);
  });

  test("a silhouette leaves out the corners that lie within it", () => {
    const square = [
      [0, 0],
      [4, 0],
      [4, 4],
      [0, 4],
    ];
    expect(hullOf([[1, 2], ...square.toReversed(), [2, 0]])).toEqual(square);
  });
});

describe("dragging", () => {
  const start = { position: [0.2, 0.4, 0], velocity: [1, 0.5, 0], spin: [0, 0, 2] };
  const scene = { box: { size: [2, 2, 2] }, blocks: [{ ...DIE, ...start }] };
  const near = (values) => values.map((value) => expect.closeTo(value, 1.7));
  function drag(part, from, to, { view, solids } = stageOf(scene)) {
    const seconds = view.arrowScale / view.scale;
    const [pressed, pixel] = [from, to].map((at) =>
      typeof at === "function" ? view.toScreen(...at(seconds)) : at,
    );
    return startDrag(view, solids[0], part, pressed, 6)(pixel);
  }
  const centre = () => start.position;

  test("a pull sets the level part of the velocity, and leaves the climb", () => {
    const { velocity } = drag("body", centre, (s) => [0.2 - 0.7 * s, 0.4, 0.9 * s]);
    expect(velocity).toEqual([...near([-0.7]), 0.5, ...near([0.9])]);
  });

  test("an arrow's tip stays under the pointer, and a part near 0 snaps to it", () => {
    const tip = (s) => [0.2 + s, 0.4 + 0.5 * s, 0];
    const { velocity } = drag("tip", tip, (s) => [0.2 + 0.01 * s, 0.4 + 0.5 * s, -0.8 * s]);
    expect(velocity).toEqual([0, 0.5, ...near([-0.8])]);
  });

  test("from a level camera a pull aims in the upright plane", () => {
    const stage = stageOf(scene);
    stage.camera.position.set(0, 0, stage.camera.position.length());
    stage.camera.lookAt(0, 0, 0);
    stage.camera.updateMatrixWorld();
    const { velocity } = drag("body", centre, (s) => [0.2 + 0.6 * s, 0.4 - s, 0], stage);
    expect(velocity).toEqual([...near([0.6, -1]), 0]);
  });

  test("Move keeps the height, and Height and Aim up change nothing but y", () => {
    expect(drag("grip", centre, () => [-0.5, 0.4, 0.6]).position).toEqual([
      ...near([-0.5]),
      0.4,
      ...near([0.6]),
    ]);
    const lowered = drag("height", centre, () => [0.2, 0.1, 0]);
    expect(lowered).toEqual({ position: [0.2, expect.closeTo(0.1, 1.5), 0] });
    const raised = drag("climb", centre, (s) => [0.2, 0.4 + 0.3 * s, 0]);
    expect(raised).toEqual({ velocity: [1, expect.closeTo(0.8, 1.5), 0] });
  });

  test("Spin carries the near side along with the drag", () => {
    expect(drag("dial", [300, 300], [360, 300]).spin).toEqual([0, ...near([3]), 2]);
    const [aboutX, aboutY] = drag("dial", [300, 300], [300, 240]).spin;
    expect([Math.sign(aboutX), aboutY]).toEqual([-1, 0]);
  });
});

describe("keys and words", () => {
  const steps = { length: 0.01, speed: 0.1, angle: 1, spin: 5 };
  const now = { position: [1, 2, 3], velocity: [3, 4, 0] };

  test("keys reach z, and steering left turns from +x away from the viewer", () => {
    expect(nudgeSolid(now, "move", [0, 0, -10], steps)).toEqual({ position: [1, 2, 2.9] });
    expect(nudgeSolid(now, "aim", [0, 0, 1], steps)).toEqual({ velocity: [3, 4, 0.1] });
    expect(nudgeSolid(now, "steer", [-90, 0, 0], steps)).toEqual({ velocity: [0, 4, -3] });
    expect(nudgeSolid(now, "steer", [0, 50, 0], steps)).toEqual({ velocity: [6, 8, 0] });
    expect(nudgeSolid(now, "turn", [36, 0, 0], steps)).toEqual({ spin: [0, Math.PI, 0] });
  });

  test("a die is described by three parts, and by the face that is up", () => {
    // A quarter turn about x takes its own −z, which is face 4, to +y.
    const orientation = turnAbout([1, 0, 0], Math.PI / 2);
    const { lab, solids } = stageOf({ blocks: [{ ...DIE, ...now, orientation }] });
    expect(describeBody({ ...lab, hiddenBall: null }, solids[0].body)).toBe(
      "Die 1: 1 kilogram, 0.2 by 0.2 by 0.2 metres, at x 1, y 2, z 3 metres, " +
        "moving at x 3, y 4, z 0 metres per second, not spinning, face 4 uppermost.",
    );
  });
});
