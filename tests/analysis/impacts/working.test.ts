import { expect, test } from "vitest";
import { headOn } from "../../run/rig.ts";
import { column, inspectorOf, slipsIn } from "./reading.ts";

const LOST = "K_{\\text{lost}}";

function first(scene, options) {
  const printed = inspectorOf({ version: 1, duration: 2, ...scene }).inspect(0, options);
  if (options?.moreDigits !== false) expect(slipsIn(printed.equations)).toEqual([]);
  return printed;
}

/** The line of centres is at asin 0.6 to the path. */
function glancing(more) {
  const balls = [
    { position: [-1, 0.12], velocity: [1.5, 0], radius: 0.1 },
    { position: [0, 0], radius: 0.1 },
  ];
  return { balls, ...more };
}

test("the reader of printed arithmetic catches a slip", () => {
  const sum = ["x", "\\frac{(1 - 3) \\times 2^2}{4} + (1,\\ 2) \\cdot (3,\\ 4)"];
  expect(slipsIn([[...sum, "9"]])).toEqual([]);
  expect(slipsIn([[...sum, "9.0001"]])).toHaveLength(1);
});

test.each([
  [1, "0 J", 0.5, 1.5],
  [0.5, "0.140625 J", 0.625, 1.125],
  [0, "0.1875 J", 0.75, 0.75],
])("1.5 kg at 1 m/s on a resting 0.5 kg at e = %s loses %s", (restitution, loss, v1, v2) => {
  const { findings, result, table } = first(headOn({ restitution }), { moreDigits: false });
  expect(findings["Energy lost"]).toBe(loss);
  expect([result("v_{1}"), result("v_{2}"), result(LOST)]).toEqual([v1, v2, parseFloat(loss)]);
  expect(column(table, table.before, "px")).toEqual([1.5, 0, 1.5]);
  expect(column(table, table.after, "px")[2]).toBe(1.5);
});

test.each([1, 0.99, 0.5, 0])("equal masses part at a right angle only at e = 1: e = %s", (e) => {
  const { findings, table } = first(glancing({ restitution: e }));
  // The struck ball leaves along the line; the other keeps 0.9 m/s across it and (1 − e) 0.6 along.
  const between = (Math.atan2(0.9, 0.6 * (1 - e)) * 180) / Math.PI;
  expect(parseFloat(findings["Angle between paths"])).toBeCloseTo(between, 5);
  expect(findings["Angle between paths"] === "90°").toBe(e === 1);
  const [striker, struck] = column(table, table.after, "angle");
  expect(struck).toBeCloseTo((-Math.asin(0.6) * 180) / Math.PI, 3);
  expect(striker - struck).toBeCloseTo(between, 3);
});

test("the centre of mass sees no momentum and the same loss", () => {
  const frame = { kind: "centre of mass" };
  const { table, findings, caveats } = first(headOn({ restitution: 0.5 }), { frame });
  expect(column(table, table.before, "px")).toEqual([0.375, -0.375, 0]);
  expect(column(table, table.after, "px")).toEqual([-0.1875, 0.1875, 0]);
  expect(findings["Energy lost"]).toBe("0.140625 J");
  expect(caveats).toBe("");
});

test("a ball's frame is held to its velocity before the impact, and says so", () => {
  const { table, caveats } = first(headOn(), { frame: { kind: "ball", index: 0 } });
  expect(column(table, table.before, "vx").slice(0, 2)).toEqual([0, -1]);
  expect(column(table, table.after, "vx").slice(0, 2)).toEqual([-0.5, 0.5]);
  expect(caveats).toContain("inertial frame");
});

test("a wall that moves at 2 m/s gives a resting 1 kg ball 8 J", () => {
  const balls = [{ position: [4.5, 2], radius: 0.5 }];
  const { findings, result } = first({ box: { size: [10, 10], spin: 1 }, balls, duration: 0.5 });
  expect(findings).toMatchObject({ "Work by the wall": "8 J", "Energy lost": "0 J" });
  expect(result("W")).toBe(8);
});

test("a cradle hands the impulse on, one pair at a time", () => {
  const balls = [-1, 0, 0.25, 0.5].map((x) => ({ position: [x, 0], radius: 0.125 }));
  balls[0].velocity = [1, 0];
  const { inspect } = inspectorOf({ version: 1, duration: 2, balls });
  const { table, caveats, result, findings } = inspect(1);
  expect(findings["Energy lost (all 3)"]).toBe("0 J");
  expect(caveats).toContain("3 impulses act at this one instant");
  expect(["u_{2}", "v_{2}", "v_{3}"].map(result)).toEqual([1, 0, 1]);
  expect(column(table, table.after, "px")).toEqual([0, 0, 0, 1, 1]);
});

test("a ball that splits a pair is not given the two-body formula", () => {
  const balls = [
    { position: [-1, 0], velocity: [1, 0], radius: 0.1 },
    { position: [0, 0.1], radius: 0.1 },
    { position: [0, -0.1], radius: 0.1 },
  ];
  const { law, caveats, result } = first({ balls });
  expect(law).toBe("together");
  expect(caveats).toContain("two-body formula does not apply");
  // It comes back at a fifth of its speed.
  expect(result("\\Delta\\mathbf p_{1}")).toEqual([-1.2, 0]);
});

test("like impacts far apart at one instant are each worked alone", () => {
  const pairAt = (y) =>
    headOn().balls.map((ball) => ({ ...ball, position: [ball.position[0], y] }));
  const { inspect } = inspectorOf({ version: 1, duration: 2, balls: [...pairAt(0), ...pairAt(3)] });
  expect([inspect(0).result("v_{2}"), inspect(1).result("v_{4}")]).toEqual([1.5, 1.5]);
  expect(inspect(1).caveats).toBe("");
});

test("balls that stick off centre spin, and lose only the energy of their approach", () => {
  const { law, result } = first(glancing({ restitution: 0, stick: true }));
  expect(law).toBe("stick");
  expect(result("\\mathbf V")).toEqual([0.75, 0]);
  // 0.9 m/s across a 0.2 m line of centres, and ½ μ (1.2 m/s)² along it.
  expect(result("\\omega")).toBeCloseTo(-4.5, 7);
  expect(result(LOST)).toBeCloseTo(0.36, 7);
});

test("a clump meets a wall as one rigid body", () => {
  const scene = glancing({ restitution: 0, stick: true, box: { size: [3, 3], restitution: 1 } });
  const { law, table, equations, findings } = inspectorOf({
    version: 1,
    duration: 4,
    ...scene,
  }).inspect(1);
  expect(law).toBe("gradient");
  expect(table.after.map(({ body }) => body.label)).toEqual(["Balls 1+2"]);
  expect(slipsIn(equations)).toEqual([]);
  expect(findings["Energy lost"]).toBe("0 J");
  expect(column(table, table.after, "K")[0]).toBeCloseTo(1.125 - 0.36, 5);
});

test("an explosion releases its energy and keeps the momentum", () => {
  const balls = [0, 0.25].map((x, k) => ({ position: [x, 0], radius: 0.125, mass: 1 + 2 * k }));
  const { law, findings, table } = first({ balls, explosions: [{ time: 0.5, energy: 6 }] });
  expect(law).toBe("explosion");
  expect(findings["Energy released"]).toBe("6 J");
  expect(column(table, table.after, "px")).toEqual([-3, 3, 0]);
});

test("fixed steps apply the same law along the overlap's own line of centres", () => {
  const { law, caveats, result } = first(glancing({ method: "fixed-step", step: 0.05 }));
  expect(law).toBe("line");
  expect(caveats).toContain("Fixed steps");
  // The overlap is found at 0.6 s, with the centres (0.1, −0.12) apart.
  expect(result("v_{2}")).toBeCloseTo((1.5 * 0.1) / Math.hypot(0.1, 0.12), 7);
});

test("a die's working holds under fixed steps too", () => {
  const dice = [{ position: [0, 0], velocity: [2, 0], angle: 0.3, spin: 1 }];
  const { law, findings } = first({
    method: "fixed-step",
    step: 0.02,
    box: { size: [3, 3] },
    dice,
  });
  expect(law).toBe("gradient");
  expect(findings["Energy lost"]).toBe("0 J");
});

test("an elastic bumper touches for π√(μ/k), and gives the instant impact's impulse", () => {
  const { law, result, findings, table } = first(headOn({ bumper: { stiffness: 600 } }));
  const lasts = Math.PI * Math.sqrt(0.375 / 600);
  expect(law).toBe("soft");
  expect(result("\\Delta t")).toBeCloseTo(lasts, 7);
  expect(result("\\bar F")).toBeCloseTo(0.75 / lasts, 5);
  expect(findings).toMatchObject({ Impulse: "0.75 N·s", "Energy lost": "0 J" });
  expect(column(table, table.before, "vx").slice(0, 2)).toEqual([1, 0]);
  expect(column(table, table.after, "vx").slice(0, 2)).toEqual([0.5, 1.5]);
});

test("a damped bumper loses what the instant impact does", () => {
  const { findings, result } = first(headOn({ restitution: 0.5, bumper: { stiffness: 600 } }));
  expect(parseFloat(findings["Energy lost"])).toBeCloseTo(0.140625, 6);
  expect(result("\\Delta t")).toBeUndefined();
});

test("gravity acts during a soft bounce, so its impulse is more than the change of momentum", () => {
  const scene = { gravity: [0, -10], box: { size: [2, 2] }, bumper: { stiffness: 4000 } };
  const { findings, result, words } = first({
    ...scene,
    balls: [{ position: [0, 0], radius: 0.2 }],
  });
  // It lands at 4 m/s.
  expect(result("\\Delta\\mathbf p_{\\text{ball}}")[1]).toBeCloseTo(8, 5);
  expect(parseFloat(findings.Impulse)).toBeCloseTo(8 + 10 * parseFloat(findings.Lasts), 5);
  expect(words).toContain("other contacts or forces");
});

test("the table of balls that stick off centre gives their spin, and keeps L", () => {
  const balls = [
    { position: [-1.5, -0.18], velocity: [1, 0], radius: 0.25, mass: 1 },
    { position: [1, 0.18], velocity: [-0.6, 0], radius: 0.25, mass: 1 },
  ];
  const { table } = first({ version: 1, duration: 3, restitution: 0, stick: true, balls });
  const column = (side, symbol) =>
    table[side].map(({ cells }) => cells[table.columns.findIndex((one) => one.symbol === symbol)]);
  // ω = v b / d² = 1.6 × 0.36 / 0.5² rad/s, and L = 0.18 × (1 + 0.6).
  const spin = expect.closeTo((2.304 * 180) / Math.PI, 3);
  expect(column("after", "ω").slice(0, 2).map(Number)).toEqual([spin, spin]);
  expect(column("before", "ω")).toEqual(["", "", ""]);
  expect(["before", "after"].map((side) => Number(column(side, "L")[2]))).toEqual([0.288, 0.288]);
});
