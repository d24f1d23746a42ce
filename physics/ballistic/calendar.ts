import type { Flights } from "./flights.ts";
import { DUE, IMPACT_TIME, NONE, PARTNER, RECORD } from "./record.ts";

/** A ball's links: its neighbours in its bucket, and where it is filed. */
const LINK = 4;
const NEXT = 0;
const PREVIOUS = 1;
/** A bucket's number; or `NONE`, beyond the last bucket; or `IN_HEAP` − its place in the heap. */
const FILED = 2;
const IN_HEAP = -2;

const EVENTS_A_BUCKET = 1.5;
const BUCKETS_A_BALL = 4;
/** With fewer balls a heap alone is faster. */
const FEWEST_BALLS = 32;

/**
 * Each ball's one pending event, in time order. Events are dropped unsorted into buckets of equal
 * duration, and only the present bucket is kept in order, as a heap. When the buckets run out they
 * are laid again, as wide as the recent rate of events calls for, so no unit of time is built in.
 */
export class Calendar {
  private readonly records: Float64Array;
  private readonly count: number;
  private readonly links: Int32Array;
  private readonly heads: Int32Array;
  private readonly heap: Int32Array;
  private heapSize = 0;
  private present = 0;
  private origin = 0;
  /** Buckets a second. At 0 every event is in the present bucket. */
  private density = 0;
  /** Since the buckets were laid, and how many filings call for laying them again. */
  private filings = 0;
  private patience: number;

  constructor({ records, count, now }: Flights) {
    this.origin = now;
    this.records = records;
    this.count = count;
    this.links = new Int32Array(LINK * count).fill(NONE);
    this.heads = new Int32Array(BUCKETS_A_BALL * count).fill(NONE);
    this.heap = new Int32Array(count);
    this.patience = count < FEWEST_BALLS ? Infinity : count + (count >> 2);
  }

  /** The ball with the earliest event, or −1 if none has any. */
  first(): number {
    if (this.filings > this.patience) this.layBuckets();
    while (this.heapSize === 0) {
      if (this.present + 1 < this.heads.length) this.openBucket(++this.present);
      else if (!this.layBuckets()) return NONE;
    }
    return this.heap[0];
  }

  /** Moves the ball to the place for its `DUE` time. */
  file(ball: number): void {
    const { links, heads } = this;
    const filed = links[LINK * ball + FILED];
    if (filed <= IN_HEAP) {
      const last = this.heap[--this.heapSize];
      if (last !== ball) this.sift(last, IN_HEAP - filed);
    } else if (filed !== NONE) {
      const next = links[LINK * ball + NEXT];
      const previous = links[LINK * ball + PREVIOUS];
      if (previous === NONE) heads[filed] = next;
      else links[LINK * previous + NEXT] = next;
      if (next !== NONE) links[LINK * next + PREVIOUS] = previous;
    }
    this.insert(ball);
    this.filings++;
  }

  private insert(ball: number): void {
    const { links, heads } = this;
    const buckets = (this.due(ball) - this.origin) * this.density;
    if (!(buckets < heads.length)) {
      links[LINK * ball + FILED] = NONE;
    } else if (buckets < this.present + 1) {
      this.enterHeap(ball);
    } else {
      const bucket = buckets | 0;
      const next = heads[bucket];
      links[LINK * ball + NEXT] = next;
      links[LINK * ball + PREVIOUS] = NONE;
      links[LINK * ball + FILED] = bucket;
      if (next !== NONE) links[LINK * next + PREVIOUS] = ball;
      heads[bucket] = ball;
    }
  }

  private openBucket(bucket: number): void {
    for (let ball = this.heads[bucket]; ball !== NONE; ball = this.links[LINK * ball + NEXT]) {
      this.enterHeap(ball);
    }
  }

  private enterHeap(ball: number): void {
    if (this.heapSize++ > 0) return this.sift(ball, this.heapSize - 1);
    this.heap[0] = ball;
    this.links[LINK * ball + FILED] = IN_HEAP;
  }

  /** Returns false if there is no event at all. */
  private layBuckets(): boolean {
    const { count, heads } = this;
    let earliest = Infinity;
    for (let ball = 0; ball < count; ball++) earliest = Math.min(earliest, this.due(ball));
    if (earliest === Infinity) return false;

    const density = this.eventRate(earliest) / EVENTS_A_BUCKET;
    this.density = count >= FEWEST_BALLS && density < Infinity ? density : 0;
    this.origin = earliest;
    this.present = this.heapSize = this.filings = 0;
    if (count >= FEWEST_BALLS) this.patience = Math.ceil(4 * EVENTS_A_BUCKET * heads.length);
    heads.fill(NONE);
    for (let ball = 0; ball < count; ball++) this.insert(ball);
    return true;
  }

  /** Events a second. The first filing of each ball is no event. */
  private eventRate(now: number): number {
    const events = this.density > 0 ? this.filings : this.filings - this.count;
    return Math.max(1, events) / (now - this.origin);
  }

  /** Puts the ball in the heap's free place, and moves it up or down to where it belongs. */
  private sift(ball: number, place: number): void {
    const { heap, links, heapSize } = this;
    while (place > 0 && this.precedes(ball, heap[(place - 1) >> 1])) {
      heap[place] = heap[(place - 1) >> 1];
      links[LINK * heap[place] + FILED] = IN_HEAP - place;
      place = (place - 1) >> 1;
    }
    for (let child = 2 * place + 1; child < heapSize; child = 2 * place + 1) {
      if (child + 1 < heapSize && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], ball)) break;
      heap[place] = heap[child];
      links[LINK * heap[place] + FILED] = IN_HEAP - place;
      place = child;
    }
    heap[place] = ball;
    links[LINK * ball + FILED] = IN_HEAP - place;
  }

  private precedes(a: number, b: number): boolean {
    const first = this.due(a);
    const second = this.due(b);
    return first < second || (first === second && this.rank(a) < this.rank(b));
  }

  private due(ball: number): number {
    return this.records[(ball << RECORD) | DUE];
  }

  /** Orders the events of one instant: exits first, then impacts by their pair, whoever holds it. */
  private rank(ball: number): number {
    const at = ball << RECORD;
    if (this.records[at + DUE] < this.records[at + IMPACT_TIME]) return -1;
    const partner = this.records[at + PARTNER];
    return (Math.min(ball, partner) + 4) * this.count + Math.max(ball, partner);
  }
}
