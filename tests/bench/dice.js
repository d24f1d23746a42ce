import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/project.js";
import { timesRealTime } from "./timing.js";

const TABLE = {
  version: 2,
  dimensions: 3,
  gravity: [0, -9.81, 0],
  restitution: 0.5,
  friction: 0.4,
};
const CUBE = [0.016, 0.016, 0.016];

const SHAKEN = {
  ...TABLE,
  box: {
    size: [0.12, 0.1, 0.1],
    mass: 2,
    force: {
      x: "30*sin(6*pi*t) - 2000*x - 60*vx",
      y: "m*g + 60*sin(10*pi*t) - 2000*y - 60*vy",
      z: "-2000*z - 60*vz",
      torqueX: "-2*omegax",
      torqueY: "-2*omegay",
      torqueZ: "-2*omegaz",
    },
  },
  blocks: Array.from({ length: 10 }, (_, k) => ({
    pips: true,
    size: CUBE,
    mass: 0.005,
    position: [0.022 * ((k % 5) - 2), 0.003 * k - 0.02, k < 5 ? -0.02 : 0.02],
    spin: [k, 5 - k, 3],
  })),
};

const TELL_CPU = `process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))`;

/** Throws a die of 5 g from 10 cm onto a table, by the command line. */
function roll(size, throws) {
  const scene = {
    ...TABLE,
    box: { size: [2, 1, 2], position: [0, 0.5, 0] },
    blocks: [
      {
        pips: true,
        size,
        mass: 0.005,
        position: [0, 0.1, 0],
        velocity: [0.5, 0, 0],
        spin: [0, 0, 30],
      },
    ],
  };
  const command = [join(root, "dist/cli.js"), "roll", "-", "--throws", throws, "--format", "json"];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${TELL_CPU}`, ...command],
    { input: JSON.stringify(scene), encoding: "utf8" },
  );
  if (status !== 0) throw new Error(stderr);
  const { user, system } = JSON.parse(stderr);
  return { ...JSON.parse(stdout), seconds: (user + system) / 1e6 };
}

export function* dice() {
  const { faces, cocked, seconds } = roll(CUBE, 3000);
  const expected = (3000 - cocked) / 6;
  yield { name: "Throws of a cube in a second of one core", value: 3000 / seconds, least: 30 };
  yield {
    name: "3,000 throws of a cube: χ², at the 1% level",
    value: faces.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0),
    most: 15.09,
    detail: `${faces.join(" ")}, and ${cocked} cocked`,
  };

  // Faces 1 and 6 are the largest, and 3 and 4 the smallest.
  const brick = roll([0.013, 0.02, 0.023], 1000).faces;
  const [large, middle, small] = [0, 1, 2].map((k) => brick[k] + brick[5 - k]);
  const lead = (more, fewer) => (more - fewer) / Math.sqrt(more + fewer);
  yield {
    name: "13 × 20 × 23 mm brick: larger face's least lead, in σ",
    value: Math.min(lead(large, middle), lead(middle, small)),
    least: 2,
    detail: `${large}, ${middle} and ${small}, from the largest pair of faces`,
  };
  yield {
    name: "Ten dice in a shaken box: × real time",
    value: timesRealTime(SHAKEN, 5),
    least: 1,
  };
}
