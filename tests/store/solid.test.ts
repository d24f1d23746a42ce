// Editing a scene in three dimensions.
import { beforeEach, expect, test } from "vitest";
import { ball, openTab } from "./tab.ts";
import { EMPTY_BOXES } from "../../src/features/gallery/cards.ts";
import { dieToThrow } from "../../src/features/throws/throws.ts";
import { withBounce } from "../../src/scene/edits/bounces.ts";
import { makeRoom } from "../../src/scene/edits/placement.ts";
import { boxKind } from "../../src/scene/edits/scene-edits.ts";
import { readEarlierBoxes, withBoxKind } from "../../src/scene/edits/world-edits.ts";
import { bodyColor } from "../../src/scene/kinds/index.ts";
import { near } from "../scene/play.ts";

const DIE = { kind: "block", index: 0 };
const SCENE = {
  dimensions: 3,
  box: { size: [2, 2, 2] },
  balls: [{ position: [0.5, 0, 0], velocity: [0, 0, 0.5] }],
  blocks: [
    { size: [0.2, 0.2, 0.2], position: [-0.5, 0, 0], spin: [0, Math.PI / 2, 0], pips: true },
  ],
};

let tab;
const done = (refusal) => expect(refusal).toBeNull();
const move = (body, patch) =>
  tab.lab.editMotion(
    body,
    () => patch,
    (wish, scene) => makeRoom(wish, scene, body, 0),
  );

beforeEach(async () => {
  tab = await openTab();
  await import("../../physics/space.ts");
  done(tab.lab.openScene(SCENE));
});

test("a body that is moved or turned stays inside the box, and may lie on its floor", () => {
  done(move(DIE, { position: [0, -5, 5] }));
  expect(tab.lab.scene.blocks[0].position).toEqual(near(0, -0.9, 0.9));
  done(move(DIE, { orientation: [0, 0, Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)] }));
  expect(tab.lab.scene.blocks[0].position).toEqual(near(0, 0.1 * Math.SQRT2 - 1, 0.9));
  expect(move(DIE, { position: [0.5, 0, 0] })).toMatch(/Ball 1 and Die 1 would overlap/);
});

test("aiming in mid-run goes on from every body's place and turn, and can be undone", () => {
  const built = tab.lab.scene;
  tab.seek(1);
  done(move(ball(0), { velocity: [0, 1, -1] }));
  const { balls, blocks } = tab.lab.scene;
  expect(balls[0]).toMatchObject({ position: near(0.5, 0, 0.5), velocity: [0, 1, -1] });
  expect(blocks[0].orientation).toEqual(near(0, Math.SQRT1_2, 0, Math.SQRT1_2));
  done(tab.lab.editBody(DIE, { size: [0.1, 0.2, 0.3], load: { mass: 1, position: [0, 0, 0.1] } }));
  tab.lab.restart();
  expect(tab.lab.scene.blocks[0]).toMatchObject({
    size: [0.1, 0.2, 0.3],
    orientation: [0, 0, 0, 1],
  });
  for (let step = 0; step < 3; step++) tab.lab.undo();
  expect(tab.lab.scene).toBe(built);
});

test("in the gallery's empty box, a die has room to be thrown beside the bodies added after it", () => {
  done(tab.lab.openScene(EMPTY_BOXES[1].scene));
  for (const kind of ["die", "ball", "block"]) done(tab.lab.addBody(kind));
  expect(dieToThrow(tab.lab.scene, tab.lab.setup)).toBe(0);
});

test("dice dropped on one spot of the floor lie side by side on it, and keep their colours", () => {
  for (let count = 0; count < 3; count++) done(tab.lab.addBody("die", [0, -1, 0]));
  const { blocks } = tab.lab.scene;
  expect(blocks.slice(1).map(({ position, pips }) => [position[1], pips])).toEqual(
    Array(3).fill([expect.closeTo(-0.9), true]),
  );
  expect(tab.lab.selected).toEqual([{ kind: "block", index: 3 }]);
  const second = bodyColor(tab.lab.scene, { kind: "block", index: 1 });
  done(tab.lab.removeBodies([DIE]));
  expect(bodyColor(tab.lab.scene, DIE)).toBe(second);
  done(tab.lab.addBody("ball"));
  done(tab.lab.addBody("block"));
  expect(tab.lab.scene.blocks.at(-1)).not.toHaveProperty("pips");
});

test("the box can be taken away, put back round the bodies, driven, freed and fixed", () => {
  for (const kind of ["none", "driven", "free", "fixed"]) {
    done(tab.lab.editScene((scene, setup) => withBoxKind(scene, setup, kind)));
    expect(boxKind(tab.lab.scene.box)).toBe(kind);
  }
  const { box } = tab.lab.scene;
  expect(readEarlierBoxes({ last: box })).toEqual({ last: box });
});

test("nothing sticks in space, so Sticky is a hit with no bounce", () => {
  done(tab.lab.editScene((scene) => withBounce(scene, "Sticky")));
  expect(tab.lab.scene).toMatchObject({ restitution: 0, stick: false, box: { restitution: 1 } });
});

test("an edited scene comes back after a reload", async () => {
  done(move(DIE, { spin: [1, 2, 3] }));
  const { scene } = tab.lab;
  expect((await tab.reload()).lab.scene).toEqual(scene);
});
