import { NONE } from "../ballistic/flights.ts";
import type { CrowdMemory } from "./memory.ts";

/** A contact's two sides, as in `Contacts`, and its force. */
export type GrainLoad = [first: number, second: number, force: number];

/** The loads that the last step left, by contact, for the next one to start from. */
export class Loads {
  /** How many the kernel holds. */
  count = 0;
  /** Those of a keyframe or of an island, until there is room for them in the kernel. */
  private waiting: GrainLoad[] | null = null;
  private readonly memory: CrowdMemory;

  constructor(memory: CrowdMemory) {
    this.memory = memory;
    this.clear();
  }

  add(load: GrainLoad): void {
    (this.waiting ??= []).push(load);
  }

  /** For how many the kernel must have room. */
  roomNeeded(): number {
    return this.count + (this.waiting?.length ?? 0);
  }

  admitWaiting(): void {
    if (!this.waiting) return;
    for (const load of this.waiting) this.memory.kernel.setLoad(this.count++, ...load);
    this.waiting = null;
  }

  /** 0 for a contact that had no load. */
  find(first: number, second: number): number {
    return this.memory.kernel.findLoad(first, second);
  }

  clear(): void {
    this.count = 0;
    this.memory.arrays.firstLoads.fill(NONE);
  }

  /** Each with its lower side first, in the order of their sides. */
  list(): GrainLoad[] {
    const { firstLoads, links, forces } = this.memory.arrays;
    const loads = [...(this.waiting ?? [])];
    firstLoads.forEach((head, lower) => {
      for (let load = head; load !== NONE; load = links[2 * load + 1])
        loads.push([lower, links[2 * load], forces[load]]);
    });
    return loads.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  }
}
