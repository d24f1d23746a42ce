import { norm } from "../math/functions.ts";
import { grownIntegers, numbersOf } from "../math/numbers.ts";
import type { BodySet } from "../model/body-set.ts";
import type { Body } from "../model/body.ts";
import type { BodyId } from "../model/impact.ts";
import { pinnedPairs } from "../model/setup.ts";
import type { Part, Shape } from "../model/shapes.ts";
import { BOUND, setBound, visitPairs, type PairSearch } from "./broad-phase.ts";
import { pairShapes, type Contact } from "./contact.ts";
import { rampsNear } from "./ramp-tree.ts";

/** So few parts have few pairs at any padding, and a wide one makes rebuilding rare. */
const FEW_PARTS = 16;
/** × the reach. The fastest part's bounds are centred this far ahead of it. Found by counting pairs. */
const AHEAD = 1.5;

function isJammedBall({ body, shapes }: Part): boolean {
  if (!body.jammed || body.turningRadius > 0 || body.isClay) return false;
  return shapes[0].material.isBall && !shapes[0].material.sticky;
}

/**
 * The contacts that could be near, from the broad phase over padded bounds. The list is kept until
 * a body moves out of its padding. Callers see only contacts within a reach that they name, in the
 * order of their keys, so neither the broad phase nor the list's age can change a bit of the run.
 */
export class Candidates {
  contacts: Contact[] = [];
  /** Two jammed plain balls get no `Contact`. Their bodies' indices are here, in the keys' order. */
  ballPairs = new Int32Array(0);
  private readonly bodySet: BodySet;
  private readonly search: PairSearch;
  private readonly size: number;
  /** All but the ramps, which have a broad phase of their own. */
  private readonly parts: Part[];
  private readonly arePinned: (a: BodyId, b: BodyId) => boolean;
  private readonly bounds: Float64Array;
  /** The same in the world's frame, if there are ramps and that is not the frame of `bounds`. */
  private readonly worldBounds: Float64Array | null;
  /** By part: whether it was jammed when the list was made. */
  private readonly jammed: boolean[] = [];
  /** By part. A gap between two balls is a true distance, so each needs only half of the reach. */
  private readonly shares: number[];
  /** By part: its body's index. */
  private readonly indices: Int32Array;
  private readonly point = new Float64Array(4);
  /** By pair of parts, so that a pair that stays near keeps its contacts. */
  private pairs = new Map<number, Contact[]>();
  /**
   * Two blocks have dozens of contacts, and few are near. In a set with blocks, these are the ones
   * that were within `shortlistReach` in the state `shortlistedAt`. Otherwise they are all.
   */
  private shortlist: Contact[] = [];
  private shortlistReach = NaN;
  private slack = NaN;
  private measuredReach = NaN;
  private readonly shortlistedAt: Float64Array | null;

  /** `size` is that of a typical body. */
  constructor(bodySet: BodySet, size: number, search: PairSearch = bodySet.setup) {
    this.bodySet = bodySet;
    this.size = size;
    this.shortlistReach = this.slack = 0;
    this.measuredReach = -1;
    this.arePinned = pinnedPairs(bodySet.setup);
    this.search = search;
    this.parts = bodySet.parts.filter(({ body }) => body !== bodySet.ground);
    this.shares = numbersOf(this.parts, ({ shapes }) => (shapes[0].material.isBall ? 0.5 : 1));
    this.indices = Int32Array.from(this.parts, ({ body }) => body.index);
    this.bounds = new Float64Array(BOUND * this.parts.length).fill(NaN);
    this.worldBounds = bodySet.ground && bodySet.box && this.bounds.slice();
    const cornered = this.parts.some(({ shapes }) => shapes[0].kind === "corner");
    this.shortlistedAt = cornered ? bodySet.createState() : null;
  }

  /** Measures the candidates where the bodies now are, and returns those within reach. */
  measureWithin(reach: number): Contact[] {
    const covered = this.covers(reach);
    if (!covered) this.rebuild(reach);
    this.measuredReach = reach;
    if (covered && this.shortlistCovers(reach)) {
      for (const contact of this.shortlist) contact.measure();
    } else {
      for (const contact of this.contacts) contact.measure();
      this.drawShortlist(reach);
    }
    return this.shortlist.filter(({ apart }) => apart <= reach);
  }

  /** The same, when no body has moved, or been jammed or freed, since the last measuring. */
  within(reach: number): Contact[] {
    const covered =
      reach <= this.measuredReach || (this.covers(reach) && this.shortlistCovers(reach));
    if (!covered) return this.measureWithin(reach);
    return this.shortlist.filter(({ apart }) => apart <= reach);
  }

  /** The same, for bodies whose `jammed` will be put back afterwards. */
  measureAside(reach: number): Contact[] {
    const near = this.measureWithin(reach);
    this.measuredReach = -1;
    return near;
  }

  private drawShortlist(reach: number): void {
    const { contacts, shortlistedAt } = this;
    this.shortlist = contacts;
    if (!shortlistedAt) return;
    const limit = (this.shortlistReach = 1.5 * reach + this.size / 2);
    this.shortlist = contacts.filter(({ apart }) => apart <= limit);
    this.bodySet.write(shortlistedAt);
  }

  private shortlistCovers(reach: number): boolean {
    const from = this.shortlistedAt;
    if (!from) return true;
    const room = (0.99 * this.shortlistReach - reach) / 2;
    for (const { x, y, angle, at, turningRadius } of this.bodySet.bodies) {
      const turned = Math.abs(angle - from[at + 2]) * turningRadius;
      if (!(norm(x - from[at], y - from[at + 1]) + turned < room)) return false;
    }
    return true;
  }

  /**
   * Puts the part's centre in `point`, carried on by its body's velocity for the time `ahead`. It is
   * in the frame of `box`, where the walls stand still, if that is given.
   */
  private locate({ body, x, y }: Part, box: Body | null, ahead = 0): void {
    const { point } = this;
    point[0] = body.x;
    point[1] = body.y;
    if (x !== 0 || y !== 0) body.writePoint(x, y, point, 0);
    point[0] += body.vx * ahead;
    point[1] += body.vy * ahead;
    if (!box) return;
    const dx = point[0] - box.x;
    const dy = point[1] - box.y;
    point[0] = box.cos * dx + box.sin * dy;
    point[1] = box.cos * dy - box.sin * dx;
  }

  private covers(reach: number): boolean {
    const { bounds, worldBounds } = this;
    // A crowd that has slowed down would go on looking through far too many pairs.
    if (this.ballPairs.length > 0 && this.slack > 3 * this.slackFor(reach)) return false;
    if (worldBounds && !this.coversIn(worldBounds, null, reach)) return false;
    return this.coversIn(bounds, this.bodySet.box, reach);
  }

  private coversIn(bounds: Float64Array, box: Body | null, reach: number): boolean {
    const { parts, point } = this;
    for (let i = 0; i < parts.length; i++) {
      this.locate(parts[i], box);
      const needed = 1.001 * (parts[i].reach + this.shares[i] * reach);
      const inside =
        parts[i].body.jammed === this.jammed[i] &&
        point[0] - needed >= bounds[BOUND * i] &&
        point[1] - needed >= bounds[BOUND * i + 1] &&
        point[0] + needed <= bounds[BOUND * i + 2] &&
        point[1] + needed <= bounds[BOUND * i + 3];
      if (!inside) return false;
    }
    return true;
  }

  /** The padding beyond what is needed, within which a body may move. */
  private slackFor(reach: number): number {
    return 0.3 * reach + this.size * (this.parts.length > FEW_PARTS ? 0.15 : 1);
  }

  /** Each part's bounds are also stretched along its path, for twice this time. */
  private timeAhead(reach: number): number {
    let fastest = 0;
    for (const { body } of this.parts) fastest = Math.max(fastest, norm(body.vx, body.vy));
    return fastest > 0 ? (AHEAD * reach) / fastest : 0;
  }

  private rebuild(reach: number): void {
    const { bodySet, parts, bounds, worldBounds, point } = this;
    const { walls, ground, shapeCount } = bodySet;
    const slack = (this.slack = this.slackFor(reach));
    const ahead = this.timeAhead(reach);
    const pairs = new Map<number, Contact[]>();
    const contacts: Contact[] = [];
    const include = (mine: Shape[], theirs: Shape[]) => {
      const pair = mine[0].index * shapeCount + theirs[0].index;
      const between = this.pairs.get(pair) ?? this.createContacts(mine, theirs);
      pairs.set(pair, between);
      for (const contact of between) contacts.push(contact);
    };

    parts.forEach((part, i) => {
      const padding = this.shares[i] * reach + slack + ahead * norm(part.body.vx, part.body.vy);
      const padded = 1.001 * part.reach + padding;
      this.locate(part, bodySet.box, ahead);
      setBound(bounds, i, point[0], point[1], padded);
      this.jammed[i] = part.body.jammed;
      // Walls and ramps have no padding of their own.
      const seen = padded + padding;
      // A fixed body passes through walls and ramps.
      const movable = part.body.inverseMass > 0;
      for (let k = 0; movable && k < walls.length; k++) {
        const { ux, uy, reach: distance } = walls[k];
        if (distance + ux * point[0] + uy * point[1] <= seen) include(part.shapes, [walls[k]]);
      }
      if (!ground) return;
      this.locate(part, null, ahead);
      if (worldBounds) setBound(worldBounds, i, point[0], point[1], padded);
      for (const ramp of movable ? rampsNear(bodySet.setup, point[0], point[1], seen) : []) {
        const member = bodySet.partOf(ground.id + ramp);
        if (member) include(part.shapes, member.shapes);
      }
    });
    const jointed = new Set(bodySet.setup.joints.map(({ a }) => a));
    const inCrowd = Array.from(parts, (part) => isJammedBall(part) && !jointed.has(part.body.id));
    let [found, length] = [new Int32Array(2 * this.ballPairs.length), 0];
    visitPairs(bounds, this.search, (i, j) => {
      if (inCrowd[i] && inCrowd[j]) {
        if (length === found.length) found = grownIntegers(found, 2 * (length + parts.length));
        found[length++] = i;
        found[length++] = j;
        return;
      }
      const one = parts[i].body;
      const other = parts[j].body;
      if (one !== other && one.inverseMass + other.inverseMass > 0)
        include(parts[i].shapes, parts[j].shapes);
    });
    this.pairs = pairs;
    this.ballPairs = this.inOrder(found.subarray(0, length));
    this.contacts = contacts.sort((a, b) => a.key - b.key);
  }

  /** Sorts pairs of parts by counting, and turns them into pairs of bodies' indices. */
  private inOrder(pairs: Int32Array): Int32Array<ArrayBuffer> {
    const { parts, indices, ballPairs } = this;
    if (pairs.length === 0) return ballPairs.length === 0 ? ballPairs : new Int32Array(0);
    const sorted = new Int32Array(pairs.length);
    const starts = new Int32Array(parts.length + 1);
    for (let k = 0; k < pairs.length; k += 2) starts[pairs[k] + 1] += 2;
    for (let i = 0; i < parts.length; i++) starts[i + 1] += starts[i];
    const ends = starts.slice();
    for (let k = 0; k < pairs.length; k += 2) {
      const i = pairs[k];
      const other = indices[pairs[k + 1]];
      let at = ends[i];
      ends[i] += 2;
      sorted[at] = indices[i];
      for (; at > starts[i] && sorted[at - 1] > other; at -= 2) sorted[at + 1] = sorted[at - 1];
      sorted[at + 1] = other;
    }
    return sorted;
  }

  private createContacts(mine: Shape[], theirs: Shape[]): Contact[] {
    if (this.arePinned(mine[0].id, theirs[0].id)) return [];
    const contacts = pairShapes(mine, theirs).filter(({ pair }) => pair.pushes);
    for (const one of contacts)
      one.key = one.first.index * this.bodySet.shapeCount + one.second.index;
    return contacts;
  }
}
