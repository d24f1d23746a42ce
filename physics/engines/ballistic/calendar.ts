import { DUE, IMPACT_TIME, NONE, PARTNER, recordOf, type Flights } from "./flights.ts";

const EVENTS_A_BUCKET = 3;
const BUCKETS_A_BALL = 4;
/** A present bucket with more events than this is kept as a heap. */
const MOST_SEARCHED = 16;
/** With fewer balls one bucket is faster. */
const FEWEST_BALLS = 32;
const SAMPLED_BALLS = 128;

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
  private origin = NaN;
  /** Buckets a second. At 0 every event is in the present bucket. */
  private density = NaN;
  /** Since the buckets were laid, and how many filings call for laying them again. */
  private filings = 0;
  private patience: number;
  private laid = false;

  constructor(flights: Flights) {
    const { plans, count, now } = flights;
    this.origin = now;
    this.density = 0;
    this.plans = plans;
    this.count = count;
    this.present = this.firstBucket = firstHead(count);
    this.lastBucket = this.firstBucket + BUCKETS_A_BALL * count + 1;
    this.links = createLists(count, BUCKETS_A_BALL * count + 2);
    this.heap = new EventHeap(flights);
    this.patience = count < FEWEST_BALLS ? Infinity : count - 1;
  }

  /** The ball with the earliest event, or −1 if none has any. */
  first(): number {
    const { links, heap } = this;
    while (this.filings > this.patience || (heap.size === 0 && !this.findPresent())) {
      if (!this.layBuckets()) return NONE;
    }
    if (heap.size > 0) return this.firstOfMany();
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

  /** Goes on to the first bucket that holds an event. False if they have run out. */
  private findPresent(): boolean {
    const { links, lastBucket } = this;
    while (links[this.present] === NONE) {
      if (this.present + 1 === lastBucket) return false;
      this.present++;
    }
    return true;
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

    const rate = this.laid ? this.recentRate(earliest) : this.plannedRate(earliest);
    const density = rate / EVENTS_A_BUCKET;
    this.laid = true;
    this.density = count >= FEWEST_BALLS && density < Infinity ? density : 0;
    this.origin = earliest;
    this.present = firstBucket;
    this.filings = 0;
    // Until there is a rate to go by, it is looked for again soon.
    if (count >= FEWEST_BALLS)
      this.patience = this.density > 0 ? 4 * EVENTS_A_BUCKET * BUCKETS_A_BALL * count : count;
    this.heap.clear();
    this.links.fill(NONE, firstBucket);
    for (let ball = 0; ball < count; ball++) this.insert(ball);
    return true;
  }

  /** Events a second, since the buckets were laid. */
  private recentRate(now: number): number {
    return Math.max(1, this.filings) / (now - this.origin);
  }

  /** The same before any has happened, from the first quarter of those that a sample of balls plan. */
  private plannedRate(now: number): number {
    const { count } = this;
    const size = Math.min(count, SAMPLED_BALLS);
    const dues = new Float64Array(size).map((_, k) => this.due(Math.floor((k * count) / size)));
    // An impact files two balls.
    return (2 * (count / 4)) / (dues.sort()[size >> 2] - now);
  }

  private due(ball: number): number {
    return this.plans[recordOf(ball) + DUE];
  }
}

/** The order of events, and a binary heap of balls in that order. */
class EventHeap {
  size = 0;
  private readonly plans: number[];
  private readonly count: number;
  private readonly balls: Int32Array;
  /** Each ball's place in `balls`, or `NONE`. */
  private readonly places: Int32Array;

  constructor({ plans, count }: Flights) {
    this.plans = plans;
    this.count = count;
    this.balls = new Int32Array(count);
    this.places = new Int32Array(count).fill(NONE);
  }

  first(): number {
    return this.balls[0];
  }

  add(ball: number): void {
    this.sift(ball, this.size++);
  }

  /** False if the ball was not here. */
  remove(ball: number): boolean {
    const place = this.places[ball];
    if (place === NONE) return false;
    this.places[ball] = NONE;
    const last = this.balls[--this.size];
    if (last !== ball) this.sift(last, place);
    return true;
  }

  clear(): void {
    while (this.size > 0) this.places[this.balls[--this.size]] = NONE;
  }

  precedes(a: number, b: number): boolean {
    const first = this.plans[recordOf(a) + DUE];
    const second = this.plans[recordOf(b) + DUE];
    return first < second || (first === second && this.rank(a) < this.rank(b));
  }

  /** Orders the events of one instant: exits first, then impacts by their pair, whoever holds it. */
  private rank(ball: number): number {
    const at = recordOf(ball);
    if (this.plans[at + DUE] < this.plans[at + IMPACT_TIME]) return -1;
    const partner = this.plans[at + PARTNER];
    return (Math.min(ball, partner) + 4) * this.count + Math.max(ball, partner);
  }

  /** Puts the ball in the free place, and moves it up or down to where it belongs. */
  private sift(ball: number, place: number): void {
    const { balls, places, size } = this;
    while (place > 0 && this.precedes(ball, balls[(place - 1) >> 1])) {
      balls[place] = balls[(place - 1) >> 1];
      places[balls[place]] = place;
      place = (place - 1) >> 1;
    }
    for (let child = 2 * place + 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && this.precedes(balls[child + 1], balls[child])) child++;
      if (!this.precedes(balls[child], ball)) break;
      balls[place] = balls[child];
      places[balls[place]] = place;
      place = child;
    }
    balls[place] = ball;
    places[ball] = place;
  }
}

// Lists of balls in one Int32Array, each ball in at most one. A ball has two links: the next ball,
// and the index of the link that leads to it. `NONE` has a pair too, which takes the writes at a
// list's end, so that no case needs a branch. After the pairs come the lists' first balls.

/** The index of the first list's head. */
function firstHead(ballCount: number): number {
  return 2 * ballCount + 2;
}

function createLists(ballCount: number, listCount: number): Int32Array {
  const links = new Int32Array(firstHead(ballCount) + listCount).fill(NONE);
  // A ball in no list hangs from `NONE`, so taking it out does no harm.
  for (let ball = 0; ball < ballCount; ball++) links[2 * ball + 3] = 0;
  return links;
}

const after = (links: Int32Array, ball: number): number => links[((ball << 1) + 2) | 0];

const link = (links: Int32Array, ball: number, head: number): void => {
  const at = ((ball << 1) + 2) | 0;
  const next = links[head];
  links[at] = next;
  links[at | 1] = head;
  links[((next << 1) + 3) | 0] = at;
  links[head] = ball;
};

const unlink = (links: Int32Array, ball: number): void => {
  const at = ((ball << 1) + 2) | 0;
  const next = links[at];
  const from = links[at | 1];
  links[from] = next;
  links[((next << 1) + 3) | 0] = from;
};
