import type { BodySet } from "../model/body-set.ts";
import type { Part, Shape } from "../model/shapes.ts";
import { BOUND, setBound, visitPairs, type PairSearch } from "./broad-phase.ts";
import { pairShapes, type Contact } from "./contact.ts";

/** So few parts have few pairs at any padding, and a wide one makes rebuilding rare. */
const FEW_PARTS = 16;

/**
 * The contacts that could be near, from the broad phase over padded bounds. The list is kept until
 * a body moves out of its padding. Callers see only contacts within a reach that they name, in the
 * order of their keys, so neither the broad phase nor the list's age can change a bit of the run.
 */
export class Candidates {
  contacts: Contact[] = [];
  private readonly bodySet: BodySet;
  private readonly search: PairSearch;
  private readonly size: number;
  private readonly bounds: Float64Array;
  private readonly point = new Float64Array(4);
  /** By pair of parts, so that a pair that stays near keeps its contacts. */
  private pairs = new Map<number, Contact[]>();

  /** `size` is that of a typical body. */
  constructor(bodySet: BodySet, size: number, search: PairSearch = bodySet.setup) {
    this.bodySet = bodySet;
    this.size = size;
    this.search = search;
    this.bounds = new Float64Array(BOUND * bodySet.parts.length).fill(NaN);
  }

  /** Measures the candidates where the bodies now are, and returns those within reach. */
  measureWithin(reach: number): Contact[] {
    if (!this.covers(reach)) this.rebuild(reach);
    for (const contact of this.contacts) contact.measure();
    return this.contacts.filter(({ gap }) => gap <= reach);
  }

  /** The same, when no body has moved since the last measuring. */
  within(reach: number): Contact[] {
    if (!this.covers(reach)) return this.measureWithin(reach);
    return this.contacts.filter(({ gap }) => gap <= reach);
  }

  /** Puts the part's centre in `point`, in the box's frame, where the walls stand still. */
  private locate({ body, x, y }: Part): void {
    const { point } = this;
    const { box } = this.bodySet;
    body.writePoint(x, y, point, 0);
    if (!box) return;
    const dx = point[0] - box.x;
    const dy = point[1] - box.y;
    point[0] = box.cos * dx + box.sin * dy;
    point[1] = box.cos * dy - box.sin * dx;
  }

  private covers(reach: number): boolean {
    const { bounds, point } = this;
    const { parts } = this.bodySet;
    for (let i = 0; i < parts.length; i++) {
      this.locate(parts[i]);
      const needed = 1.001 * parts[i].reach + reach;
      const inside =
        point[0] - needed >= bounds[BOUND * i] &&
        point[1] - needed >= bounds[BOUND * i + 1] &&
        point[0] + needed <= bounds[BOUND * i + 2] &&
        point[1] + needed <= bounds[BOUND * i + 3];
      if (!inside) return false;
    }
    return true;
  }

  private rebuild(reach: number): void {
    const { bounds, point } = this;
    const { parts, walls } = this.bodySet;
    const padding = 1.5 * reach + this.size * (parts.length > FEW_PARTS ? 0.15 : 1);
    const pairs = new Map<number, Contact[]>();
    const contacts: Contact[] = [];
    /** `j` counts the parts and then the walls. */
    const include = (i: number, j: number) => {
      const pair = i * (parts.length + walls.length) + j;
      const between =
        this.pairs.get(pair) ??
        this.createContacts(
          parts[i].shapes,
          j < parts.length ? parts[j].shapes : [walls[j - parts.length]],
        );
      pairs.set(pair, between);
      for (const contact of between) contacts.push(contact);
    };

    parts.forEach((part, i) => {
      const padded = 1.001 * part.reach + padding;
      this.locate(part);
      setBound(bounds, i, point[0], point[1], padded);
      walls.forEach(({ ux, uy, reach: distance }, wall) => {
        if (distance + ux * point[0] + uy * point[1] <= padded) include(i, parts.length + wall);
      });
    });
    visitPairs(bounds, this.search, (i, j) => {
      if (parts[i].body !== parts[j].body) include(i, j);
    });
    this.pairs = pairs;
    this.contacts = contacts.sort((a, b) => a.key - b.key);
  }

  private createContacts(mine: Shape[], theirs: Shape[]): Contact[] {
    const contacts = pairShapes(mine, theirs).filter(({ pair }) => pair.pushes);
    for (const one of contacts)
      one.key = one.first.index * this.bodySet.shapeCount + one.second.index;
    return contacts;
  }
}
