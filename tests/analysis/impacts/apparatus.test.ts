import { renderToString } from "katex";
import { describe, expect, test } from "vitest";
import { BALLISTIC, BAT, bounce, FLOOR, hitOnPinnedRod } from "../apparatus.ts";
import { inspectorOf, slipsIn } from "./reading.ts";

const LOST = "K_{\\text{lost}}";

function first(scene, options) {
  const printed = inspectorOf(scene).inspect(0, options);
  expect(slipsIn(printed.equations)).toEqual([]);
  for (const piece of printed.equations.flat()) renderToString(piece, { strict: "error" });
  expect(JSON.stringify([printed.equations, printed.words, printed.findings])).not.toMatch(
    /NaN|Infinity|undefined/,
  );
  return printed;
}

const near = (value) => expect.closeTo(value, 5);

test("a driven bat sends a ball back at (1 + e) V + e u, and does the work", () => {
  const { law, result, findings } = first(BAT);
  expect(law).toBe("line");
  expect(Math.abs(result("v_{\\text{ball}}"))).toEqual(near(6.5));
  expect(parseFloat(findings["Work by Block 1"])).toEqual(near(0.145 * 10.5 * 3));
});

test("a peg that is listed first is still the one that cannot move", () => {
  const balls = [
    { fixed: true },
    { position: [-1, 0], velocity: [2, 0], mass: 3, restitution: 0.5 },
  ];
  const { law, result, table } = first({ version: 2, duration: 1, balls });
  expect([law, result("J"), result(LOST)]).toEqual(["line", 9, 4.5]);
  expect(table.before.map(({ body }) => body.label)).toEqual(["Ball 2"]);
});

test("a ramp bounces a ball at the smaller of their two restitutions", () => {
  const ramps = [{ from: [-1, 1], to: [1, -1], restitution: 0.5, name: "Chute" }];
  const balls = [{ position: [0, 1], velocity: [0, -2], restitution: 0.8 }];
  const { result, words } = first({ version: 2, duration: 1, ramps, balls });
  expect(result("J")).toEqual(near(1.5 * Math.SQRT2));
  expect(words).toContain("Chute");
});

test("a free rod that is hit off centre takes 2u / (1/m + 1/M + d²/I)", () => {
  const balls = [{ position: [-1, 0.7], velocity: [2, 0], mass: 0.5 }];
  const blocks = [{ size: [0.05, 2], mass: 2 }];
  const { law, result } = first({ version: 2, duration: 1, balls, blocks });
  const inertia = (2 * (0.05 ** 2 + 2 ** 2)) / 12;
  expect([law, result("\\lambda")]).toEqual(["gradient", near(4 / (2.5 + 0.49 / inertia))]);
});

describe("with friction", () => {
  test("a fast, shallow ball skids throughout, and loses μ(1 + e)v of its speed", () => {
    const { result, words } = first(
      bounce({ friction: 0.15, restitution: 0.7 }, { velocity: [5, -1] }),
    );
    expect(words).toContain("skid throughout");
    expect(result("\\mathbf v'_{\\text{ball}}")).toEqual([near(5 - 0.255), near(0.7)]);
    expect(result("\\omega'_{\\text{ball}}")).toEqual(near((-0.255 * 0.1) / 0.004));
  });

  test("a steep sphere grips, and leaves rolling at 5/7 of its speed", () => {
    const { result, words } = first(
      bounce({ friction: 0.5, restitution: 0.8 }, { velocity: [1, -2] }),
    );
    expect(words).toContain("grip");
    expect(result("\\mathbf v'_{\\text{ball}}")).toEqual([near(5 / 7), near(1.6)]);
    expect(result(LOST)).toEqual(near(2 * (1 - 0.64) + 1 / 7));
  });

  test("an ideal superball keeps 3/7 of its speed, and all its energy", () => {
    const { result } = first(bounce({ friction: 1, grip: 1 }, { velocity: [1, -3] }));
    expect(result("\\mathbf v'_{\\text{ball}}")).toEqual([near(3 / 7), near(3)]);
    expect(result(LOST)).toEqual(near(0));
  });

  /** Follows a thin rod's corner through its impact, in small parts of the normal impulse. */
  function inSmallSteps({ friction, restitution }, [vx, vy], [rx, ry], inertia) {
    const part = 1e-5;
    let [spin, taken, given, normal] = [0, 0, 0, 0];
    while (given === 0 || given < restitution ** 2 * taken) {
      const along = -friction * Math.sign(vx - spin * ry) * part;
      const rising = vy + spin * rx;
      if (rising < 0) taken -= rising * part;
      else given += rising * part;
      [vx, vy, normal] = [vx + along, vy + part, normal + part];
      spin += (rx * part - ry * along) / inertia;
    }
    return normal;
  }

  test.each([
    ["skid throughout", 0.1, 6],
    ["grip", 0.9, 0.5],
    ["reverses", 0.2, 0.3],
  ])("a tilted rod's surfaces: %s", (course, friction, vx) => {
    const surfaces = { friction, restitution: 0.7 };
    const [c, s] = [Math.cos(1), Math.sin(1)];
    const blocks = [{ size: [1, 0.02], position: [0, 0.6], angle: 1, velocity: [vx, -2] }];
    const { law, words, result } = first({
      version: 2,
      duration: 0.12,
      box: FLOOR,
      blocks,
      ...surfaces,
    });
    const corner = [-0.5 * c + 0.01 * s, -0.5 * s - 0.01 * c];
    expect(law).toBe("friction");
    expect(words).toContain(course);
    expect(result("J")).toBeCloseTo(inSmallSteps(surfaces, [vx, -2], corner, 1.0004 / 12), 3);
  });
});

describe("through joints", () => {
  const ABOUT_PIN = (2 * (0.04 ** 2 + 1.2 ** 2)) / 12 + 2 * 0.6 ** 2;

  test("a string that snaps taut takes the velocity along it, and its energy", () => {
    const balls = [{ position: [0, -0.6], velocity: [2, 0], mass: 3 }];
    const joints = [{ kind: "string", a: "ball:0", length: 1 }];
    const { law, result, words } = first({ version: 2, duration: 0.6, balls, joints });
    expect([law, result("J"), result(LOST)]).toEqual(["line", near(4.8), near(3.84)]);
    expect(words).toContain("snaps taut");
  });

  test("a string between two balls leaves them with one speed", () => {
    const balls = [{ mass: 3 }, { position: [0.5, 0], velocity: [2, 0] }];
    const joints = [{ kind: "string", a: "ball:0", b: "ball:1", length: 1 }];
    const { result } = first({ version: 2, duration: 0.6, balls, joints });
    expect([result("v_{1}"), result("v_{2}")].map(Math.abs)).toEqual([near(0.5), near(0.5)]);
  });

  test("a pinned rod takes 2u / (1/m + h²/I)", () => {
    const { law, result } = first(hitOnPinnedRod(1.1));
    expect([law, result("J")]).toEqual(["held", near(4 / (2 + 1.21 / ABOUT_PIN))]);
  });

  test("from a frame in which the pin moves, the working stays the lab's and says so", () => {
    const { result, caveats } = first(hitOnPinnedRod(1.1), { frame: { kind: "centre of mass" } });
    expect(result(LOST)).toEqual(near(0));
    expect(caveats).toContain("in the lab frame");
  });

  test("a pin takes no impulse from a hit at the centre of percussion", () => {
    const { table } = first(hitOnPinnedRod(ABOUT_PIN / (2 * 0.6)));
    const place = table.columns.findIndex(({ symbol }) => symbol === "p");
    expect(parseFloat(table.change[place])).toBe(0);
  });

  test("clay on a pinned rod keeps its angular momentum about the pin", () => {
    const { law, result } = first(hitOnPinnedRod(1.1, { sticky: true }));
    const inertia = ABOUT_PIN + 0.5 * (1.1 ** 2 + 0.07 ** 2);
    expect([law, result("\\omega")]).toEqual(["held stick", near(1.1 / inertia)]);
  });

  test("a ballistic pendulum sets off at mv / (m + M), and loses the share M / (m + M)", () => {
    const { result, findings } = first(BALLISTIC);
    expect(Math.abs([result("V") ?? result("\\mathbf V")].flat()[0])).toEqual(near(3 / 2.01));
    expect(parseFloat(findings["Energy lost"])).toBeCloseTo((450 * 2) / 2.01, 4);
  });

  test("a hit on one end of a slanting dumbbell shows no two-body formula", () => {
    const balls = [{ position: [-1, 0], velocity: [2, 0] }, {}, { position: [0.6, 0.8] }];
    const joints = [{ kind: "rod", a: "ball:1", b: "ball:2" }];
    const { law, caveats, table } = first({ version: 2, duration: 0.6, balls, joints });
    expect(law).toBe("together");
    expect(caveats).toContain("no two-body formula");
    expect(table.before).toHaveLength(4);
  });
});

test("a name never reaches the TeX", () => {
  const balls = [{ position: [-1, 0], velocity: [2, 0], name: "$\\bad{7" }, { name: "}_^" }];
  const { equations, words } = first({ version: 2, duration: 1, balls });
  expect(equations.join()).not.toContain("bad");
  expect(words).toContain("$\\bad{7");
});
