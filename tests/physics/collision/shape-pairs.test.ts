import fc from "fast-check";
import { expect, test } from "vitest";
import { contactPoints } from "../../../physics/index.ts";
import { pairShapes } from "../../../physics/collision/contact.ts";
import { BodySet } from "../../../physics/model/body-set.ts";
import { ball, start } from "../runs.ts";

const { setup } = start({
  box: { size: [10, 8], mass: 5 },
  balls: [ball([0.55, 0.6])],
  dice: [{ arm: 1, tipRadius: 0.1, masses: [3, 1, 2, 1] }, { position: [3, -2] }],
});
const [BALL, DIE, FLOOR] = [0, 1, -3];
const nearest = (a, b) => contactPoints(setup, setup.start, a, b).sort((p, q) => p.gap - q.gap)[0];
const close = (numbers) => numbers.map((number) => expect.closeTo(number, 12));

test("the gap between discs is the distance between their centres, less both radii", () => {
  const balls = [
    { position: [1, 1], radius: 1 },
    { position: [4, 5], radius: 2 },
  ];
  const { setup } = start({ balls });
  expect(contactPoints(setup, setup.start, 0, 1)[0].gap).toBe(2);
});

test("a ball in the angle of a die is nearest to the foot of its perpendicular on a stick", () => {
  const { gap, sides } = nearest(DIE, BALL);
  expect(gap).toBeCloseTo(0.05, 12);
  expect(sides).toMatchObject([
    { kind: "segment", centre: close([0, 0.6]) },
    { kind: "disc", centre: close([0.55, 0.6]), radius: 0.5 },
  ]);
});

test("a level die is nearest to the floor at its lowest tip", () => {
  const { gap, sides } = nearest(DIE, FLOOR);
  expect(gap).toBeCloseTo(2.9, 12);
  expect(sides).toMatchObject([
    { kind: "disc", index: 3, centre: close([0, -1]) },
    { kind: "half-plane", centre: close([0, -4]) },
  ]);
});

test("for every pair of shapes that pushes, the gradient gives the gap's true rate", () => {
  const { bodies, parts, walls } = BodySet.from(setup, setup.start);
  const groups = [...parts.map(({ shapes }) => shapes), walls];
  const contacts = groups
    .flatMap((mine, i) => groups.slice(i + 1).flatMap((theirs) => pairShapes(mine, theirs)))
    .filter(({ pair }) => pair.pushes);
  const number = fc.integer({ min: -3000, max: 3000 }).map((n) => n / 1000);
  const states = fc.array(number, { minLength: 6 * bodies.length, maxLength: 6 * bodies.length });

  const gapsAt = (state, t) => {
    const moved = state.map((value, k) => (k % 6 < 3 ? value + t * state[k + 3] : value));
    for (const body of bodies) body.read(moved);
    for (const contact of contacts) contact.measure();
    return contacts.map(({ gap }) => gap);
  };
  const holds = (state) => {
    const [before, after] = [-1e-7, 1e-7, 0].map((t) => gapsAt(state, t));
    contacts.forEach((contact, k) => {
      expect(contact.rate()).toBeCloseTo((after[k] - before[k]) / 2e-7, 5);
    });
  };
  fc.assert(fc.property(states, holds), { seed: 5, numRuns: 30, unbiased: true });
});
