import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { Ball, Space } from "../../app/library.ts";

const near = (...values) => values.map((value) => expect.closeTo(value, 9));

function expectClear(balls, [width, height]) {
  balls.forEach(({ pos: [x, y], size }, index) => {
    expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(size - 1e-6);
    const gaps = balls
      .slice(0, index)
      .map((other) => Math.hypot(x - other.pos[0], y - other.pos[1]) - size - other.size);
    expect(Math.min(...gaps)).toBeGreaterThan(-1e-6);
  });
}

test("a ball has its defaults", () => {
  const defaults = { pos: [0, 0], vel: [0, 0], size: 10, mass: 10, color: [200, 200, 200] };
  expect(new Ball()).toEqual(defaults);
});

test("a ball bounces part way through an update, however fast it is", () => {
  const slow = new Ball({ pos: [85, 20], vel: [8, 0] });
  const fast = new Ball({ pos: [50, 70], vel: [1610, 0] });
  new Space([slow, fast], [100, 100]).update();
  expect([...slow.pos, ...slow.vel]).toEqual(near(87, 20, -8, 0));
  // There and back is 160 pixels.
  expect([...fast.pos, ...fast.vel]).toEqual(near(60, 70, 1610, 0));
});

test("unequal masses leave a head-on hit as the textbook says", () => {
  const heavy = new Ball({ pos: [100, 50], vel: [4, 0], mass: 30 });
  const light = new Ball({ pos: [122, 50] });
  new Space([heavy, light], [400, 100]).update();
  expect([heavy.vel[0], light.vel[0], heavy.pos[0], light.pos[0]]).toEqual(near(2, 6, 103, 125));
});

test.each([
  [2, 10],
  [20, 10],
  [1100, 10],
  [2000, 3],
])("%d balls of size %d at one corner are moved clear", (count, size) => {
  const balls = Array.from({ length: count }, () => new Ball({ size }));
  expectClear(new Space(balls, [800, 600]).balls, [800, 600]);
});

test.each([
  ["at one corner", () => [0, 0]],
  ["overlapping in a line", (index) => [18 * index, 50]],
])("balls %s that would just span the canvas are not made into a wedged row", (_, place) => {
  const balls = Array.from({ length: 5 }, (__, i) => new Ball({ pos: place(i), vel: [1, 0] }));
  const space = new Space(balls, [100, 100]);
  for (let frame = 0; frame < 10; frame++) space.update();
  expectClear(balls, [100, 100]);
});

test("a ball that is already clear stays put while a pile is spread", () => {
  const pile = Array.from({ length: 50 }, () => new Ball());
  const apart = new Ball({ pos: [700, 500] });
  expect(new Space([...pile, apart], [800, 600]).balls[50].pos).toEqual([700, 500]);
});

test("changes between updates take effect, made in place or by assignment", () => {
  const ball = new Ball({ pos: [50, 50], vel: [1, 0] });
  const space = new Space([ball], [200, 200]);
  space.update();
  ball.vel[1] += 2;
  space.update();
  expect(ball.pos).toEqual(near(52, 52));
  ball.pos = [150, 150];
  space.update();
  expect(ball.pos).toEqual(near(151, 152));

  ball.size = 30;
  space.balls.push(new Ball({ pos: [70, 70] }));
  space.size = [120, 120];
  space.update();
  expectClear(space.balls, [120, 120]);
});

test("misuse is refused by name, and the space works again once it is mended", () => {
  const ball = new Ball({ pos: [50, 50] });
  expect(() => new Ball({ position: [1, 1] })).toThrow(/unknown key, "position"/);
  expect(() => new Ball({ mass: 0 })).toThrow(/mass.*positive/);
  expect(() => new Space([ball], [15, 100])).toThrow(/do not fit/);
  expect(() => new Space([ball, ball], [100, 100])).toThrow(/same Ball twice/);
  expect(() => new Space([ball])).toThrow(/size is missing/);

  const space = new Space([ball], [100, 100]);
  ball.vel = [NaN, 0];
  expect(() => space.update()).toThrow(/Ball 1's vel .* not NaN/);
  ball.vel = [1, 0];
  space.update();
  expect(ball.pos).toEqual(near(51, 50));
});

test("the manual's canvas example draws moving balls that never overlap", () => {
  const manual = readFileSync(new URL("../../docs/command-line.md", import.meta.url), "utf8");
  const example = manual.split(/```(?:js)?/).find((block) => block.includes("getContext"));
  expect(example.trim().split("\n").length).toBeLessThanOrEqual(20);

  let drawn = [];
  let nextFrame;
  const context = {
    clearRect: () => (drawn = []),
    beginPath() {},
    arc: (x, y, size) => drawn.push({ pos: [x, y], size }),
    fill: () => (drawn.at(-1).color = context.fillStyle),
  };
  const canvas = { width: 800, height: 600, getContext: () => context };
  runInNewContext(example.replace('import { Ball, Space } from "impact-lab";', ""), {
    Ball,
    Space,
    document: { querySelector: () => canvas },
    requestAnimationFrame: (callback) => (nextFrame = callback),
  });
  nextFrame();
  const first = drawn;
  for (let frame = 0; frame < 600; frame++) nextFrame();

  expect(drawn).toHaveLength(40);
  expect(drawn[0].color).toBe("rgb(0, 114, 178)");
  expect(drawn[0].pos).not.toEqual(first[0].pos);
  expectClear(drawn, [800, 600]);
});

test("a colour that the canvas would ignore is refused", () => {
  let style = "#000000";
  const context = {
    get fillStyle() {
      return style;
    },
    set fillStyle(color) {
      if (/^(#|rgb|red$)/.test(color)) style = color;
    },
    beginPath() {},
    arc() {},
    fill() {},
  };
  const ball = new Ball({ color: "red" });
  const space = new Space([ball], [100, 100]);
  space.draw(context);
  expect(style).toBe("red");
  for (const color of ["rde", [255, 0]]) {
    ball.color = color;
    expect(() => space.draw(context)).toThrow(/Ball 1's color/);
  }
});
