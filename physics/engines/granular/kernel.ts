import { LimitReached } from "../../model/tolerances.ts";
import { KERNEL_BYTES } from "./kernel-bytes.js";

/** What kernel/index.ts exports, apart from its variables. Each function is described where it is written. */
export interface Kernel {
  sortStrips(count: number, width: number): void;
  distanceToNearest(ball: number, limit: number): number;
  findWithin(left: number, bottom: number, right: number, top: number): number;
  addPegs(count: number, largestRadius: number, reach: number): number;
  findPairs(largestRadius: number, reach: number): number;
  leadOutside(): number;
  takePairs(memberCount: number): number;
  setBox(x: number, y: number, vx: number, vy: number, spin: number): void;
  addWall(wall: number, nx: number, ny: number, distance: number, reach: number): number;
  addFixed(
    ball: number,
    side: number,
    nx: number,
    ny: number,
    gap: number,
    surface: number,
  ): number;
  give(contact: number, impulse: number): void;
  setStep(step: number, speed: number, acceleration: number, resting: number, slop: number): void;
  resolveImpacts(leastRounds: number): number;
  restitutionOf(contact: number): number;
  carryLoads(time: number): number;
  setLifts(time: number): number;
  keepLoads(time: number): number;
  setLoad(load: number, first: number, second: number, force: number): void;
  findLoad(first: number, second: number): number;
  takeVisits(): number;
}

/** The library is typed for any host, so it names the little of WebAssembly that it needs. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Kernel & Variables };
};

type Variables = Record<string, { value: number }>;

export const PAGE_BYTES = 65_536;

let compiled: object | undefined;

/** A kernel with its own memory, of at least this many bytes. */
export function startKernel(bytes: number) {
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(KERNEL_BYTES));
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
    return { exports, buffer: memory.buffer };
  } catch (error) {
    throw new LimitReached(
      `Balls that jam, as in a heap, need WebAssembly, which could not be started here. ` +
        `Allow it in the browser's security settings, or try another browser. (${String(error)})`,
    );
  }
}
