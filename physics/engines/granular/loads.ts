import { createNumbers, grownIntegers, grownNumbers } from "../../math/numbers.ts";
import { NONE } from "../ballistic/flights.ts";

/** A contact's two sides, as in `Contacts`, and its force. */
export type GrainLoad = [first: number, second: number, force: number];

/** The loads that the last step left, by contact, for the next one to start from. */
export class Loads {
  private count = 0;
  /** By slot: the first load of which it is the lower side. */
  private readonly heads: Int32Array;
  /** By load: its higher side, and the next load of its lower one. */
  private links = new Int32Array(0);
  private forces = createNumbers(0);

  constructor(ballCount: number) {
    this.heads = new Int32Array(ballCount).fill(NONE);
  }

  add(first: number, second: number, force: number): void {
    const load = this.count++;
    if (load === this.forces.length) {
      this.forces = grownNumbers(this.forces, Math.ceil(1.2 * load) + 64);
      this.links = grownIntegers(this.links, 2 * this.forces.length);
    }
    const lower = Math.min(first, second);
    this.links[2 * load] = Math.max(first, second);
    this.links[2 * load + 1] = this.heads[lower];
    this.heads[lower] = load;
    this.forces[load] = force;
  }

  /** 0 for a contact that had no load. */
  find(first: number, second: number): number {
    const { links } = this;
    const higher = Math.max(first, second);
    let load = this.heads[Math.min(first, second)];
    while (load !== NONE && links[2 * load] !== higher) load = links[2 * load + 1];
    return load === NONE ? 0 : this.forces[load];
  }

  clear(): void {
    this.count = 0;
    this.heads.fill(NONE);
  }

  /** In the order of their sides. */
  list(): GrainLoad[] {
    const { heads, links, forces } = this;
    const loads: GrainLoad[] = [];
    heads.forEach((head, lower) => {
      for (let load = head; load !== NONE; load = links[2 * load + 1])
        loads.push([lower, links[2 * load], forces[load]]);
    });
    return loads.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  }
}
