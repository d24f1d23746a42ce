import { after, createLists, firstHead, link, unlink } from "./ball-lists.ts";
import { EventHeap } from "./event-heap.ts";
import type { Flights } from "./flights.ts";
import { DUE, NONE, recordOf } from "./record.ts";

const EVENTS_A_BUCKET = 3;
const BUCKETS_A_BALL = 4;
/** A present bucket with more events than this is kept as a heap. */
const MOST_SEARCHED = 16;
/** With fewer balls one bucket is faster. */
const FEWEST_BALLS = 32;

/**
 * Each ball's one pending event, in time order. Events are dropped unsorted into buckets of equal
 * duration, and only the present bucket is searched. When the buckets run out they are laid again,
 * as wide as the recent rate of events calls for, so no unit of time is built in.
 */
export class Calendar {
  private readonly plans: number[];
  private readonly count: number;
  /** A list a bucket. The last bucket takes all that is too late for the others. */
  private readonly links: Int32Array;
  private readonly firstBucket: number;
  private readonly lastBucket: number;
  private readonly heap: EventHeap;
  private present: number;
  private origin = 0;
  /** Buckets a second. At 0 every event is in the present bucket. */
  private density = 0;
  /** Since the buckets were laid, and how many filings call for laying them again. */
  private filings = 0;
  private patience: number;

  constructor(flights: Flights) {
    const { plans, count, now } = flights;
    this.origin = now;
    this.plans = plans;
    this.count = count;
    this.present = this.firstBucket = firstHead(count);
    this.lastBucket = this.firstBucket + BUCKETS_A_BALL * count + 1;
    this.links = createLists(count, BUCKETS_A_BALL * count + 2);
    this.heap = new EventHeap(flights);
    this.patience = count < FEWEST_BALLS ? Infinity : count + (count >> 2);
  }

  /** The ball with the earliest event, or −1 if none has any. */
  first(): number {
    const { links, heap } = this;
    if (this.filings > this.patience) this.layBuckets();
    if (heap.size > 0) return this.firstOfMany();
    while (links[this.present] === NONE) {
      if (this.present + 1 < this.lastBucket) this.present++;
      else if (!this.layBuckets()) return NONE;
    }
    let earliest = links[this.present];
    let soonest = this.due(earliest);
    for (let ball = after(links, earliest), seen = 1; ball !== NONE; ball = after(links, ball)) {
      if (++seen > MOST_SEARCHED) return this.firstOfMany();
      const due = this.due(ball);
      if (due === soonest && heap.precedes(ball, earliest)) earliest = ball;
      // Either is as likely to be the sooner, so a mask picks it where a branch would be mispredicted.
      earliest ^= (earliest ^ ball) & -+(due < soonest);
      soonest = this.due(earliest);
    }
    return earliest;
  }

  /** Moves the ball to the place for its `DUE` time. */
  file(ball: number): void {
    const { links, heap } = this;
    if (heap.size === 0 || !heap.remove(ball)) unlink(links, ball);
    this.insert(ball);
    this.filings++;
  }

  private insert(ball: number): void {
    const { links, lastBucket, present } = this;
    const place = (this.due(ball) - this.origin) * this.density + this.firstBucket;
    let bucket = place < lastBucket ? place | 0 : lastBucket;
    if (place < present) bucket = present;
    link(links, ball, bucket);
  }

  private firstOfMany(): number {
    const { links, heap, present } = this;
    for (let ball = links[present]; ball !== NONE; ball = after(links, ball)) heap.add(ball);
    links[present] = NONE;
    return heap.first();
  }

  /** Returns false if there is no event at all. */
  private layBuckets(): boolean {
    const { count, firstBucket } = this;
    let earliest = Infinity;
    for (let ball = 0; ball < count; ball++) earliest = Math.min(earliest, this.due(ball));
    if (earliest === Infinity) return false;

    const density = this.eventRate(earliest) / EVENTS_A_BUCKET;
    this.density = count >= FEWEST_BALLS && density < Infinity ? density : 0;
    this.origin = earliest;
    this.present = firstBucket;
    this.filings = 0;
    if (count >= FEWEST_BALLS)
      this.patience = Math.ceil(4 * EVENTS_A_BUCKET * BUCKETS_A_BALL * count);
    this.heap.clear();
    this.links.fill(NONE, firstBucket);
    for (let ball = 0; ball < count; ball++) this.insert(ball);
    return true;
  }

  /** Events a second. The first filing of each ball is no event. */
  private eventRate(now: number): number {
    const events = this.density > 0 ? this.filings : this.filings - this.count;
    return Math.max(1, events) / (now - this.origin);
  }

  private due(ball: number): number {
    return this.plans[recordOf(ball) + DUE];
  }
}
