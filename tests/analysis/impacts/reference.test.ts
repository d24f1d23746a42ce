import { readdirSync, readFileSync } from "node:fs";
import { renderToString } from "katex";
import { expect, test } from "vitest";
import { column, inspectorOf, isArithmetic, slipsIn } from "./reading.ts";

const folder = new URL("../../reference/cases/", import.meta.url);
const FRAMES = ["lab", "centre of mass", "box", "ball"].map((kind) => ({ kind, index: 0 }));
/** Of a case with thousands of impacts, this many are read. */
const MOST_READ = 40;
/** In s. Bodies that come to rest have had their first impacts by then. */
const LONGEST_REST = 3;
const WITHOUT_IMPACTS = [
  "friction-backspin.json",
  "friction-bowling.json",
  "friction-hold.json",
  "friction-roll.json",
  "friction-slab.json",
  "friction-slip.json",
  "friction-up-and-down.json",
  "joints-damped-spring.json",
  "joints-pendulum.json",
  "rest-elastic-slide.json",
  "rest-stack.json",
  "shapes-dome.json",
  "shapes-wedge.json",
];

function load(file) {
  const reference = JSON.parse(readFileSync(new URL(file, folder), "utf8"));
  const duration = Math.min(reference.until, file.startsWith("rest") ? LONGEST_REST : Infinity);
  return { reference, ...inspectorOf({ ...reference.scene, duration }) };
}

function expectNear(got, want, tolerance) {
  // The working prints eight figures.
  const allowed = (tolerance + 1e-7) * Math.max(1, Math.abs(want));
  expect(Math.abs(got - want), `${got} is not ${want}`).toBeLessThanOrEqual(allowed);
}

// solid.test.ts reads the cases in space.
const inPlane = readdirSync(folder).filter((name) => !name.startsWith("solid-"));

for (const file of inPlane.filter((name) => !WITHOUT_IMPACTS.includes(name))) {
  test(`${file.replace(".json", "")}: the printed working adds up, in every frame`, () => {
    const { reference, count, inspect } = load(file);
    const { impacts } = reference.expect;
    expect(count).toBeGreaterThan(0);
    if (impacts) expect(count).toBe(impacts.length);

    for (let index = 0; index < Math.min(count, MOST_READ); index++) {
      for (const frame of FRAMES) {
        const { equations, result, law, caveats, findings } = inspect(index, { frame });
        expect(equations.filter((chain) => isArithmetic(chain.at(-2)))).not.toEqual([]);
        expect(slipsIn(equations)).toEqual([]);
        if (law === "together") expect(caveats).toMatch(/does not apply|no two-body formula/);
        if (law === "gradient") {
          expect(result("\\varphi")).toBe(0);
          const [gain, loss] = [result("H^+ - H^-"), result("K_{\\text{lost}}")];
          expectNear(gain + loss, result("W") ?? 0, 1e-7 * loss);
          expectNear(result("H^-") + gain, result("H^+"), 1e-7 * Math.abs(gain));
        }
        if (!impacts) continue;
        expectNear(result("J") ?? result("\\lambda"), impacts[index].impulse, reference.tolerance);
        expectNear(
          parseFloat(findings.Impulse ?? findings["Normal impulse"]),
          impacts[index].impulse,
          reference.tolerance,
        );
      }
    }
    for (const link of inspect(0).equations.flat()) renderToString(link, { strict: "error" });
  }, 60_000);
}

test.each(["balls-glancing", "balls-head-on", "balls-symmetric-split", "dice-moving-wall"])(
  "%s: the table ends with the reference's velocities",
  (name) => {
    const { reference, inspect } = load(`${name}.json`);
    const { table } = inspect(0);
    const speeds = column(table, table.after, "vx");
    reference.expect.balls.forEach(({ velocity }, ball) => {
      expect(speeds[ball]).toBeCloseTo(velocity[0], 5);
    });
  },
);
