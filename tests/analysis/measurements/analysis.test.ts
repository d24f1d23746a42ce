import { expect, test } from "vitest";
import { analyseRun } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { carts, dropped, headOn, motion, pucks, record } from "./experiments.ts";

const analyse = (bodies, sampling, choices) => analyseRun(record(bodies, sampling), choices);
const times = ({ impacts }) => impacts.map(({ t }) => Number(t.value.toFixed(2)));

test.each([0, 0.5, 0.95])("a launch and a catch are not impacts, and e = %f is found", (e) => {
  const analysis = analyse(carts(e), { duration: 3.2 }, { masses: [0.5, 0.25] });
  expect(times(analysis)).toEqual([1.41]);
  expect(analysis.warnings).toEqual([]);
  const [{ restitution, velocities, momentum, energy, massRatio }] = analysis.impacts;
  const [v1, v2] = headOn([0.5, 0.25], [0.6, 0], e);
  expect(restitution.value).toBeCloseTo(e, 2);
  expect(velocities[0].before[0].value).toBeCloseTo(0.6, 2);
  expect(velocities[1].after[0].value).toBeCloseTo(v2, 2);
  expect(momentum.after[0].value).toBeCloseTo(0.3, 2);
  expect(energy.after.value).toBeCloseTo(0.25 * v1 ** 2 + 0.125 * v2 ** 2, 3);
  expect(massRatio.value).toBeCloseTo(2, 1);
});

/**
 * The standard error of a parabola's slope at 1.41 s, for 450 points over 0.9 s with a noise of
 * 0.5 mm: that of its mean slope, and that of its curvature carried from the window's middle.
 */
function slopeError(middle) {
  const mean = Math.sqrt(12 / 450) / 0.9;
  const curvature = Math.sqrt(180 / 450) / 0.9 ** 2;
  return 0.0005 * Math.hypot(mean, 2 * curvature * (1.41 - middle));
}

test("a velocity's uncertainty is the standard error of a parabola's slope at the impact", () => {
  const windows = [{ before: [0.495, 1.395], after: [1.495, 2.395] }];
  const [{ velocities }] = analyse(carts(0.5), { duration: 3, rate: 500 }, { windows }).impacts;
  expect(velocities[0].before[0].uncertainty / slopeError(0.945)).toBeCloseTo(1, 1);
});

test.each([0, 0.9])("a sensor that faces back is flipped, at e = %f too", (e) => {
  const bodies = carts(e, { facing: -1 });
  const analysis = analyse(bodies, { duration: 3.2 });
  expect(times(analysis)).toEqual([1.41]);
  expect(analysis.impacts[0].restitution.value).toBeCloseTo(e, 2);
  expect(analysis.warnings).toEqual([expect.stringContaining("sensor 2 was flipped")]);
  const unflipped = analyse(bodies, { duration: 3.2 }, { flipped: false });
  expect(unflipped.warnings[0]).toContain("is not flipped");
});

test("a sensor that is set the wrong way keeps the windows, and is named as the cause", () => {
  const [right, wrong] = [false, true].map((flipped) =>
    analyse(carts(0.5), { duration: 2.5 }, { flipped, masses: [0.5, 0.25] }),
  );
  expect(wrong.windows).toEqual(right.windows);
  expect(wrong.warnings.join()).toContain("Check which way the sensors face");
});

test("a cart at rest keeps its small uncertainty, however it shakes after the hit", () => {
  const [first, second] = carts(0.5);
  const shaken = { x: (t) => second.x(t) + (t > 1.41 ? 0.005 * Math.sin(1e5 * t * t) : 0) };
  const windows = [{ before: [0.495, 1.395], after: [1.495, 2.395] }];
  const [{ velocities }] = analyse(
    [first, shaken],
    { duration: 3, rate: 500 },
    { windows },
  ).impacts;
  expect(velocities[1].before[0].uncertainty / slopeError(0.945)).toBeLessThan(1.15);
  // A sine's standard deviation is its amplitude over √2.
  expect(velocities[1].after[0].uncertainty / slopeError(1.945)).toBeCloseTo(
    Math.hypot(1, 10 / Math.SQRT2),
    0,
  );
});

test("pucks that glance give e along the line of centres", () => {
  const [{ restitution, normal }] = analyse(pucks(0.8), { duration: 1, rate: 100 }).impacts;
  expect(restitution.value).toBeCloseTo(0.8, 1);
  expect(Math.abs(restitution.value - 0.8)).toBeLessThan(3 * restitution.uncertainty);
  expect(Math.atan2(-normal[1], -normal[0])).toBeCloseTo(Math.PI / 6, 1);
});

test("each bounce of a dropped ball is found, with gravity allowed for", () => {
  const { impacts } = analyse([{ y: dropped(0.8) }], { duration: 2.5, rate: 30 });
  const fall = Math.sqrt(2 / 9.8);
  const expected = [1, 2.6, 3.88, 4.904].map((falls) => expect.closeTo(falls * fall, 2));
  expect(impacts.map(({ t }) => t.value)).toEqual(expected);
  for (const { restitution } of impacts) expect(restitution.value).toBeCloseTo(0.8, 1);
  expect(impacts[0].closing.value).toBeCloseTo(Math.sqrt(2 * 9.8), 1);
});

test("a magnetic bumper that pushes for 0.4 s is one impact, left out of the windows", () => {
  const bodies = [
    {
      x: motion([
        [1, 0.3],
        [0.4, 0.3, -0.75],
        [1, 0],
      ]),
    },
    {
      x: motion([
        [1, 0],
        [0.4, 0, 0.75],
        [1, 0.3],
      ]),
    },
  ];
  const analysis = analyse(bodies, { duration: 2.4, noise: 0.0002 });
  expect(times(analysis)).toEqual([1.2]);
  expect(analysis.impacts[0].restitution.value).toBeCloseTo(1, 2);
});

test("friction is allowed for, and lowers e within its uncertainty if lines are asked for", () => {
  const bodies = [
    {
      x: motion([
        [1.51, 0.4, -0.04],
        [2, 0],
      ]),
    },
    {
      x: motion([
        [1.51, 0],
        [2, 0.9 * 0.3396, -0.04],
      ]),
    },
  ];
  const [{ restitution: byLines }] = analyse(bodies, { duration: 3 }, { friction: false }).impacts;
  expect(byLines.value).toBeLessThan(0.88);
  expect(0.9 - byLines.value).toBeLessThan(2.2 * byLines.uncertainty);
  const [{ restitution }] = analyse(bodies, { duration: 3 }).impacts;
  expect(restitution.value).toBeCloseTo(0.9, 2);
});

test.each([
  [
    "a cart that rolls up a slope and back",
    [
      {
        x: motion([
          [0.5, 0],
          [4, 1, -0.5],
        ]),
      },
    ],
  ],
  ["a ball on a wavy track", [{ x: (t) => t, y: (t) => 0.1 * Math.cos(6 * t) }]],
  ["a sensor that loses its target", [{ x: (t) => (t < 2 ? 2 - 0.8 * t : 0.5 * t + 1) }]],
  ["carts that never meet", [{ x: (t) => 0.1 * t * t }, { x: (t) => 0.3 * t }]],
  [
    "carts pushed apart from rest",
    [-1, 1].map((v) => ({
      x: motion([
        [1, 0],
        [9, v],
      ]),
    })),
  ],
  ["bodies at rest", [{ x: () => 1 }, { x: () => 2 }]],
])("%s has no impact", (_, bodies) => {
  const none = { windows: [], warnings: [], absence: expect.stringMatching(/velocity/) };
  expect(analyse(bodies, { duration: 5 })).toMatchObject(none);
});

test("wrong masses, a gain of speed and a record cut short are each warned of", () => {
  const warned = (...given) => analyse(...given).warnings.join();
  expect(warned(carts(0.5), { duration: 3 }, { masses: [0.5, 0.5] })).toMatch(/not conserved.*50%/);
  expect(warned(carts(1.3), { duration: 3 })).toContain("exceeds 1");
  expect(warned([{ y: dropped(0.8) }], { duration: 0.5, rate: 30 })).toContain(
    "too few points after",
  );
  expect(analyse(carts(0.5), { duration: 0.1 }).absence).toContain("too few points to find");
  const windows = [{ before: [1, 1.01], after: [1.5, 2] }];
  expect(warned(carts(0.5), { duration: 3 }, { windows })).toContain("each needs 3");
});

test("frames in which a body was not marked are skipped", () => {
  const run = record(pucks(0.8), { duration: 1, rate: 100, noise: 0 });
  for (const row of [0, 1, 20, 49, 77]) run.tracks[row % 2].x[row] = NaN;
  expect(analyseRun(run).impacts[0].restitution.value).toBeCloseTo(0.8, 9);
});

test("a cart that rattles between another and an end stop is not passed off as one impact", () => {
  const bodies = [
    {
      x: motion([
        [1.01, 0.13],
        [0.13, -0.48],
        [0.14, 0.39],
        [9, -0.16],
      ]),
    },
    {
      x: motion(
        [
          [1.01, -0.36],
          [0.27, -0.05],
          [9, 0.23],
        ],
        1,
      ),
    },
  ];
  const { impacts, questions } = analyse(bodies, { duration: 2.5, rate: 25 });
  expect(impacts).toEqual([]);
  expect(questions[0].text).toContain("more than one impact");
});
