/** Union–find over the numbers below a count. */
export class Groups {
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count);
    for (let k = 0; k < count; k++) this.parents[k] = k;
  }

  /** The number that stands for this one's group. */
  of(item: number): number {
    const { parents } = this;
    while (parents[item] !== item) item = parents[item] = parents[parents[item]];
    return item;
  }

  join(one: number, other: number): void {
    this.parents[this.of(other)] = this.of(one);
  }
}
