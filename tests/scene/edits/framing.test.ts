import { expect, test } from "vitest";
import { copyWorld } from "../../../physics/index.ts";
import { boundsAt, homeBounds, span } from "../../../src/scene/edits/framing.ts";
import { positionAt } from "../../../src/run/path-points.ts";
import { loadScene } from "../../../src/scene/load.ts";

const setupOf = (fields) => loadScene({ version: 1, ...fields }).setup;

function straightPath(speed) {
  const points = Array.from({ length: 101 }, (_, i) => [i / 10, (speed * i) / 10, 0]);
  return [{ body: 0, points: Float64Array.from(points.flat()) }];
}

test("a spinning box is framed by the circle that its corners sweep", () => {
  const bounds = homeBounds(setupOf({ box: { size: [8, 6], spin: 1 } }), []);
  expect(bounds).toEqual({ left: -5, right: 5, bottom: -5, top: 5 });
});

test("the camera travels with a driven box", () => {
  const setup = setupOf({ box: { size: [4, 2], velocity: [1, 0] } });
  const later = copyWorld(setup.start);
  later.box[0] = 30;
  expect(boundsAt(homeBounds(setup, []), setup, later)).toMatchObject({ left: 28, right: 32 });
});

test("open space shows a short run whole, and never shrinks a ball to a speck", () => {
  const setup = setupOf({ balls: [{ radius: 0.1 }] });
  expect(homeBounds(setup, straightPath(0.3)).right).toBeGreaterThan(3.1);
  expect(span(homeBounds(setup, straightPath(500)))).toBeLessThan(100 * 0.1);
});

test("the camera draws back from a ball that flies off", () => {
  const setup = setupOf({ balls: [{ radius: 0.1 }] });
  const later = copyWorld(setup.start);
  later.balls[0] = 40;
  expect(boundsAt(homeBounds(setup, []), setup, later).right).toBeGreaterThan(40.1);
});

test("a path is read between its points, and not past its end", () => {
  const points = Float64Array.of(0, 0, 0, 1, 2, 4, 3, 0, 4);
  expect([0.5, 2, 3.5].map((time) => positionAt(points, time))).toEqual([[1, 2], [1, 4], null]);
});
