import type { Island } from "./island.ts";

function precedes(one: Island, other: Island): boolean {
  return one.until < other.until || (one.until === other.until && one.lead < other.lead);
}

/** Every island, in a binary heap by the end of its step. */
export class IslandQueue {
  private readonly heap: Island[] = [];

  get size(): number {
    return this.heap.length;
  }

  first(): Island | undefined {
    return this.heap[0];
  }

  unordered(): readonly Island[] {
    return this.heap;
  }

  /** In an order that depends on the islands alone, so that sums over them have the same bits. */
  all(): Island[] {
    return this.heap.toSorted((one, other) => one.lead - other.lead);
  }

  add(island: Island): void {
    island.rank = this.heap.push(island) - 1;
    this.update(island);
  }

  remove(island: Island): void {
    const last = this.heap.pop()!;
    if (last === island) return;
    last.rank = island.rank;
    this.update(last);
  }

  /** Moves the island up or down to where it now belongs. */
  update(island: Island): void {
    const { heap } = this;
    let { rank } = island;
    while (rank > 0 && precedes(island, heap[(rank - 1) >> 1])) {
      this.seat(heap[(rank - 1) >> 1], rank);
      rank = (rank - 1) >> 1;
    }
    for (let child = 2 * rank + 1; child < heap.length; child = 2 * rank + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], island)) break;
      this.seat(heap[child], rank);
      rank = child;
    }
    this.seat(island, rank);
  }

  private seat(island: Island, rank: number): void {
    this.heap[rank] = island;
    island.rank = rank;
  }
}
