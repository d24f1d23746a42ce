import { join } from "node:path";
import { runnerImport } from "vite";
import { createSimulation } from "../../dist/library.js";
import { root } from "../../scripts/project.js";
import { timesRealTime } from "./timing.js";

const gravity = [0, -9.81];

const SPINNING_BOX = {
  gravity,
  box: {
    size: [4, 4],
    mass: 20,
    force: { x: "-400*x - 40*vx", y: "m*g - 400*y - 40*vy", torque: "30 - 20*omega" },
  },
  dice: [{ position: [0.2, 0.5], angle: 0.3 }],
};

const THREE_DICE = {
  gravity,
  restitution: 0.6,
  box: { size: [4, 4], spin: 1.5 },
  dice: [-1.2, 0, 1.2].map((x) => ({ position: [x, 0], angle: x + 0.3 })),
};

const HEAP = {
  gravity,
  restitution: 0.5,
  box: { size: [3, 2.6] },
  gas: [{ count: 300, radius: [0.045, 0.06], mass: [0.08, 0.14], speed: 0.5 }],
};

function motionLeftInHeap(seconds) {
  const simulation = createSimulation(HEAP);
  const { potential } = simulation.sample();
  simulation.advanceTo(seconds);
  const end = simulation.sample();
  return end.kinetic / (potential - end.potential);
}

async function builtInApparatus() {
  const { module } = await runnerImport(join(root, "src/scene/built-in/index.ts"));
  return module.BUILT_IN_SCENES.filter(({ input }) =>
    ["friction", "blocks", "ramps", "joints"].some((field) => field in input),
  );
}

export async function* stepped() {
  // Lets the engine be compiled before it is timed, as the races do.
  timesRealTime(SPINNING_BOX, 60);
  yield {
    name: "Die in a spinning box: × real time",
    value: timesRealTime(SPINNING_BOX, 60),
    least: 200,
  };
  yield {
    name: "Three lossy dice for 120 s: × real time",
    value: timesRealTime(THREE_DICE, 120),
    least: 1,
  };
  yield { name: "Heap of 300, first 5 s: × real time", value: timesRealTime(HEAP, 5), least: 1 };
  yield {
    name: "Heap of 300 at 10 s: motion ÷ energy released",
    value: motionLeftInHeap(10),
    most: 1e-6,
  };
  for (const { name, input } of await builtInApparatus()) {
    yield { name: `${name}: × real time`, value: timesRealTime(input, input.duration), least: 5 };
  }
}
