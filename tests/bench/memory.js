import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createSimulation } from "../../dist/library.js";
import { gasScene, play } from "./timing.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

export function heldBytes() {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function bytesABall(count) {
  const before = heldBytes();
  const simulation = createSimulation(gasScene({ count }));
  simulation.sample();
  play(simulation, 0.5);
  const bytes = heldBytes() - before;
  return bytes / (simulation.positions().length / 2);
}

/** In s: short enough that few spells hold a collection, which would shrink the heap. */
const SPELL = 0.2;

/** The heap only grows between collections, so the median change over short spells is allocation. */
function bytesAnImpact() {
  const scene = gasScene({ count: 10_000 });
  let impactsASecond = 0;
  createSimulation(scene, { onImpact: () => impactsASecond++ }).advanceTo(1);
  const simulation = createSimulation(scene);
  simulation.advanceTo(20);
  const growths = Array.from({ length: 21 }, () => {
    const before = getHeapStatistics().used_heap_size;
    simulation.advanceTo(simulation.time + SPELL);
    return Math.abs(getHeapStatistics().used_heap_size - before);
  });
  return growths.sort((a, b) => a - b)[10] / (impactsASecond * SPELL);
}

export function* memory() {
  yield { name: "Bytes held a ball, of 100,000", value: bytesABall(100_000), most: 400 };
  // The smallest thing that can be allocated, a boxed number, takes 16.
  yield { name: "Bytes allocated an impact", value: bytesAnImpact(), most: 1 };
}
