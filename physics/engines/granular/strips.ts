import { X, Y, type Grains } from "./grains.ts";
import { FIELDS, type CrowdMemory } from "./memory.ts";
import type { Survey } from "./survey.ts";

/** With more balls than this to insert, it is quicker to sort them all afresh. */
const MOST_INSERTED = 200;

/** The balls that the crowd's broad phase lists, which kernel/strips.ts keeps in order. */
export class Strips {
  count = 0;
  private readonly memory: CrowdMemory;
  private readonly isListed: Uint8Array;
  private readonly grains: Grains;
  private readonly survey: Survey;

  constructor(memory: CrowdMemory, grains: Grains, survey: Survey) {
    this.memory = memory;
    this.grains = grains;
    this.survey = survey;
    this.isListed = new Uint8Array(grains.ground);
  }

  list(): Int32Array {
    return this.memory.arrays.listed.subarray(0, this.count);
  }

  /** Lists the balls that the survey has marked, where they now are. */
  update(): void {
    const wanted = this.survey.isListed;
    const { isListed } = this;
    const { listed: balls } = this.memory.arrays;
    let count = 0;
    for (let k = 0; k < this.count; k++) {
      const ball = balls[k];
      balls[count] = ball;
      count += isListed[ball] = wanted[ball];
    }
    const kept = count;
    for (let ball = 0; ball < wanted.length; ball++) {
      if (wanted[ball] === isListed[ball]) continue;
      isListed[ball] = 1;
      balls[count++] = ball;
    }
    this.count = count;
    const { place } = this.grains;
    if (count - kept > MOST_INSERTED) {
      const across = (ball: number) => this.stripOf(place[FIELDS * ball + X]);
      const up = (ball: number) => place[FIELDS * ball + Y];
      this.list().sort((one, other) => across(one) - across(other) || up(one) - up(other));
    }
    this.memory.kernel.sortStrips(count, this.survey.span);
  }

  private stripOf(x: number): number {
    return Math.floor(x / this.survey.span);
  }
}
