import { BOUND, setBound } from "../broad-phase/bounds.ts";
import { visitPairs, type PairSearch } from "../broad-phase/pairs.ts";
import { Contact } from "../contact/contact.ts";
import type { Part, Rig } from "./rig.ts";

/**
 * The contacts that could be near, from the broad phase over padded bounds. The list is kept until
 * a body moves out of its padding. Callers see only contacts within a reach that they name, in the
 * order of their keys, so neither the broad phase nor the list's age can change a bit of the run.
 */
export class Candidates {
  contacts: Contact[] = [];
  private readonly rig: Rig;
  private readonly search: PairSearch;
  private readonly size: number;
  private readonly bounds: Float64Array;
  private readonly point = new Float64Array(4);
  private readonly walls: Contact[] = [];
  /** By pair of parts, so that a pair that stays near keeps its contacts. */
  private pairs = new Map<number, Contact[]>();
  private padding = -1;

  /** `size` is that of a typical body. */
  constructor(rig: Rig, size: number, search: PairSearch = rig.setup) {
    this.rig = rig;
    this.size = size;
    this.search = search;
    this.bounds = new Float64Array(BOUND * rig.parts.length);
    const firstWall = rig.shapeCount - rig.walls.length;
    for (const { discs, firstShape } of rig.parts) {
      discs.forEach((disc, k) => {
        rig.walls.forEach((wall, w) => {
          const contact = new Contact(disc, wall, rig.setup.box!.restitution);
          contact.key = (firstShape + k) * rig.shapeCount + firstWall + w;
          this.walls.push(contact);
        });
      });
    }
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

  private covers(reach: number): boolean {
    const { bounds, point } = this;
    const { parts } = this.rig;
    if (parts.length < 2) return this.padding >= 0;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      part.body.writePoint(part.x, part.y, point, 0);
      const needed = part.reach + reach;
      const inside =
        point[0] - needed >= bounds[BOUND * i] &&
        point[1] - needed >= bounds[BOUND * i + 1] &&
        point[0] + needed <= bounds[BOUND * i + 2] &&
        point[1] + needed <= bounds[BOUND * i + 3];
      if (!inside) return false;
    }
    return this.padding >= 0;
  }

  private rebuild(reach: number): void {
    const { bounds, point } = this;
    const { parts } = this.rig;
    this.padding = 1.5 * reach + this.size / 3;
    parts.forEach((part, i) => {
      part.body.writePoint(part.x, part.y, point, 0);
      setBound(bounds, i, point[0], point[1], part.reach + this.padding);
    });

    const pairs = new Map<number, Contact[]>();
    const contacts = [...this.walls];
    visitPairs(bounds, this.search, (i, j) => {
      if (parts[i].body === parts[j].body) return;
      const pair = i * parts.length + j;
      const between = this.pairs.get(pair) ?? this.contactsBetween(parts[i], parts[j]);
      pairs.set(pair, between);
      contacts.push(...between);
    });
    this.pairs = pairs;
    this.contacts = contacts.sort((a, b) => a.key - b.key);
  }

  /** Disc on disc once, and each one's discs on the other's sticks. */
  private contactsBetween(first: Part, second: Part): Contact[] {
    const { setup, shapeCount } = this.rig;
    const contacts: Contact[] = [];
    for (const [mine, theirs] of [
      [first, second],
      [second, first],
    ]) {
      mine.discs.forEach((disc, k) => {
        [...theirs.discs, ...theirs.sticks].forEach((obstacle, l) => {
          if (mine === second && obstacle.kind === "disc") return;
          const contact = new Contact(disc, obstacle, setup.restitution);
          contact.key = (mine.firstShape + k) * shapeCount + theirs.firstShape + l;
          contact.sticky = setup.stick && mine.sticks.length + theirs.sticks.length === 0;
          contacts.push(contact);
        });
      });
    }
    return contacts;
  }
}
