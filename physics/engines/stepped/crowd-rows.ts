import type { Contact } from "../../collision/contact.ts";
import type { JointRow } from "../../collision/joint-row.ts";
import { createNumbers, grownIntegers, grownNumbers } from "../../math/numbers.ts";
import type { BodySet } from "../../model/body-set.ts";
import type { Body } from "../../model/body.ts";
import type { Ledger } from "../../model/ledger.ts";
import { materialOf, mixMaterials } from "../../model/material.ts";
import { GEOMETRY, RowTable } from "../../solver/row-table.ts";
import { contactFriction, tableFriction, type FrictionRow } from "./friction-row.ts";
import type { MeasuredIsland } from "./islands.ts";
import type { Snapshot } from "./snapshot.ts";

type Mixed = Pick<Contact, "restitution" | "friction" | "staticFriction" | "grip">;

/**
 * A crowd's rows: its pairs of balls, its other contacts, its joints, and then its friction. A pair
 * of balls, and the slip between them, is measured here. Every other row has an object that does so.
 */
export class CrowdRows extends RowTable {
  /** The rows at which the contacts and the joints end. */
  contacts = 0;
  frictionless = 0;
  /** The least sum of radii among the pairs. */
  leastSpan = Infinity;
  /** By row. `force` is the load that it carries, in N. */
  key = createNumbers(0);
  gap = createNumbers(0);
  force = createNumbers(0);
  rateBefore = createNumbers(0);
  /** The row of a contact's slip, or −1. */
  slip = new Int32Array(0);
  /** For whoever works on the rows: a second geometry, and a number for each row and freedom. */
  startGeometry = createNumbers(0);
  byRow = createNumbers(0);
  byFreedom = createNumbers(0);
  /** By freedom: the bodies' places when the rows were last measured. */
  place = createNumbers(0);
  readonly bodySet: BodySet;
  /** At each body's first freedom. */
  private readonly radius: number[];
  /** By body. */
  private readonly ids: Int32Array;
  private reach = -1;
  /** By row, from `pairs` on. */
  private sources: (Contact | FrictionRow | null)[] = [];
  /** The numbers of the bodies that are not the set's own. */
  private others = new Map<Body, number>();
  /** That of every pair of balls, unless some have their own. */
  private readonly commonMaterial: Mixed | null;

  constructor(bodySet: BodySet) {
    super();
    const { setup, bodies } = bodySet;
    this.bodySet = bodySet;
    this.radius = createNumbers(3 * bodies.length);
    for (const { index, size } of bodies) this.radius[3 * index] = size;
    this.ids = Int32Array.from(bodies, ({ id }) => id);
    const ball = materialOf(setup, 0);
    this.commonMaterial = setup.ballTraits.size === 0 ? mixMaterials(ball, ball) : null;
  }

  /** Starts again with those of the listed pairs of balls that are within reach, and the snapshot's loads. */
  takePairs(ballPairs: Int32Array, reach: number, { loadedKeys, loads }: Snapshot): void {
    this.takeBodies([]);
    this.readPlaces();
    const pairs = this.choosePairs(ballPairs, reach);
    this.reserve(pairs);
    const { radius, ids, chosen, key, force } = this;
    const { shapeCount } = this.bodySet;
    let leastSpan = Infinity;
    let next = 0;
    this.count = 0;
    for (let c = 0; c < pairs; c++) {
      const one = ballPairs[chosen[c]];
      const other = ballPairs[chosen[c] + 1];
      this.add(3 * one, 3 * other);
      this.layPair(c);
      key[c] = ids[one] * shapeCount + ids[other];
      while (next < loadedKeys.length && loadedKeys[next] < key[c]) next++;
      force[c] = next < loadedKeys.length && loadedKeys[next] === key[c] ? loads[next] : 0;
      leastSpan = Math.min(leastSpan, radius[3 * one] + radius[3 * other]);
    }
    this.pairs = pairs;
    this.leastSpan = leastSpan;
    this.reach = reach;
  }

  /** Lists in `chosen` where the pairs within reach are in `ballPairs`, and returns how many. */
  private choosePairs(ballPairs: Int32Array, reach: number): number {
    const { place, radius } = this;
    if (2 * this.chosen.length < ballPairs.length)
      this.chosen = new Int32Array(ballPairs.length / 2);
    const { chosen } = this;
    let count = 0;
    for (let k = 0; k < ballPairs.length; k += 2) {
      const a = 3 * ballPairs[k];
      const b = 3 * ballPairs[k + 1];
      const dx = place[a] - place[b];
      const dy = place[a + 1] - place[b + 1];
      const farthest = radius[a] + radius[b] + reach;
      chosen[count] = k;
      count += +(dx * dx + dy * dy <= farthest * farthest);
    }
    return count;
  }

  /** Whether it has every pair within this reach, as `takePairs` left them. */
  holdsPairsWithin(reach: number): boolean {
    return reach <= this.reach;
  }

  /** To be called when the pairs' loads or places change. */
  outdatePairs(): void {
    this.reach = -1;
  }

  /** Replaces every other row with the island's, whose contacts and joints must have been measured. */
  takeOthers({ contacts, bodies }: MeasuredIsland, joints: JointRow[]): void {
    const table = this.bodySet.setup.tableFriction;
    const onTable = table > 0 ? bodies.flatMap((body) => tableFriction(body, table)) : [];
    this.takeBodies([...contacts, ...joints, ...onTable]);
    this.readVelocities();
    this.count = this.pairs;
    this.sources = [];
    for (const contact of contacts) this.addSource(contact);
    this.contacts = this.count;
    for (const joint of joints) this.addSource(joint);
    this.frictionless = this.count;
    this.slip.fill(-1, 0, this.count);
    const rubs = this.commonMaterial?.staticFriction !== 0;
    for (let c = rubs ? 0 : this.pairs; c < this.contacts; c++) {
      if (this.materialOf(c).staticFriction > 0) this.addSlip(c);
    }
    for (const row of onTable) {
      row.begin();
      const c = this.addSource(row);
      if (row.partner) this.partner[c] = row.nx === 1 ? c + 1 : c - 1;
    }
  }

  sourceOf(c: number): Contact | FrictionRow | null {
    return c < this.pairs ? null : this.sources[c - this.pairs];
  }

  /** Null for a pair of balls. The row must not be one of friction. */
  contactOf(c: number): Contact | null {
    return this.sourceOf(c) as Contact | null;
  }

  materialOf(c: number): Mixed {
    if (c >= this.pairs) return this.contactOf(c)!;
    if (this.commonMaterial) return this.commonMaterial;
    const { setup } = this.bodySet;
    return mixMaterials(materialOf(setup, this.bodyA(c).id), materialOf(setup, this.bodyB(c).id));
  }

  isJoint(c: number): boolean {
    return c >= this.contacts && c < this.frictionless;
  }

  bodyA(c: number): Body {
    return this.bodies[this.a[c] / 3];
  }

  bodyB(c: number): Body {
    return this.bodies[this.b[c] / 3];
  }

  /** Finds every gap and gradient for where the bodies now are. */
  measure(): void {
    this.readPlaces();
    this.measurePairs();
    for (let c = this.pairs; c < this.count; c++) {
      const source = this.sourceOf(c);
      if (!source) continue;
      source.measure();
      this.setGeometry(c, source);
      this.gap[c] = source.gap;
    }
  }

  /** The ids, point and direction of a contact or its slip, or of a row on the table, as last measured. */
  describe(c: number) {
    const contact = this.normal[c] >= 0 ? this.normal[c] : c;
    const [nx, ny] = [this.geometry[GEOMETRY * c], this.geometry[GEOMETRY * c + 1]];
    const source = this.sourceOf(contact);
    if (source) {
      const [a, b] = "first" in source ? [source.first.id, source.second.id] : [source.a.id, null];
      return { a, b, x: source.x, y: source.y, nx, ny };
    }
    const at = this.a[c];
    const x = this.place[at] - this.radius[at] * this.geometry[GEOMETRY * contact];
    const y = this.place[at + 1] - this.radius[at] * this.geometry[GEOMETRY * contact + 1];
    return { a: this.bodyA(c).id, b: this.bodyB(c).id, x, y, nx, ny };
  }

  /** Books an impulse during which φ̇ averaged `meanRate`, as `Constraint.book` does. */
  book(c: number, ledger: Ledger, impulse: number, meanRate: number): void {
    const source = this.sourceOf(c);
    if (source) source.book(ledger, impulse, meanRate);
    else ledger.dissipated -= impulse * meanRate;
  }

  /** The set's bodies keep their numbers. The table, the world and a guest are in no set, and follow. */
  private takeBodies(sources: (Contact | FrictionRow)[]): void {
    const own = this.bodySet.bodies;
    const others = new Set<Body>();
    for (const { a, b } of sources) {
      if (own[a.index] !== a) others.add(a);
      if (own[b.index] !== b) others.add(b);
    }
    this.others = new Map([...others].map((body, k) => [body, own.length + k]));
    const unchanged = this.bodies === own && others.size === 0;
    this.bodies = others.size > 0 ? [...own, ...others] : own;
    const freedoms = 3 * this.bodies.length;
    if (freedoms > this.velocity.length) {
      this.velocity = createNumbers(freedoms);
      this.inverseMass = createNumbers(freedoms);
      this.place = grownNumbers(this.place, freedoms);
      this.byFreedom = createNumbers(freedoms);
    }
    for (let k = 0; !unchanged && k < this.bodies.length; k++) {
      this.inverseMass[3 * k] = this.inverseMass[3 * k + 1] = this.bodies[k].inverseMass;
      this.inverseMass[3 * k + 2] = this.bodies[k].inverseInertia;
    }
  }

  private readPlaces(): void {
    const { bodies, place } = this;
    for (let k = 0; k < bodies.length; k++) {
      place[3 * k] = bodies[k].x;
      place[3 * k + 1] = bodies[k].y;
      place[3 * k + 2] = bodies[k].angle;
    }
  }

  private addSource(source: Contact | FrictionRow): number {
    const freedomOf = (body: Body) => 3 * (this.others.get(body) ?? body.index);
    const c = this.add(freedomOf(source.a), freedomOf(source.b));
    this.sources.push(source);
    this.setGeometry(c, source);
    this.key[c] = source.key;
    this.gap[c] = source.gap;
    this.force[c] = source.force;
    this.least[c] = source.least;
    return c;
  }

  private addSlip(c: number): void {
    const contact = this.contactOf(c);
    let slip: number;
    if (contact) {
      const row = contactFriction(contact);
      row.begin();
      slip = this.addSource(row);
    } else {
      slip = this.add(this.a[c], this.b[c]);
      this.sources.push(null);
      this.key[slip] = this.key[c];
      this.laySlip(slip, c);
    }
    this.slip[c] = slip;
    this.normal[slip] = c;
  }

  private measurePairs(): void {
    const { slip, pairs } = this;
    for (let c = 0; c < pairs; c++) {
      this.layPair(c);
      if (slip[c] >= 0) this.laySlip(slip[c], c);
    }
  }

  private layPair(c: number): void {
    const { geometry, place, radius } = this;
    const a = this.a[c];
    const b = this.b[c];
    const dx = place[a] - place[b];
    const dy = place[a + 1] - place[b + 1];
    const distance = Math.sqrt(dx * dx + dy * dy);
    this.gap[c] = distance - (radius[a] + radius[b]);
    // Coincident centres have no line between them: any direction will part them.
    geometry[GEOMETRY * c] = distance > 0 ? dx / distance : 1;
    geometry[GEOMETRY * c + 1] = distance > 0 ? dy / distance : 0;
    geometry[GEOMETRY * c + 2] = geometry[GEOMETRY * c + 3] = 0;
  }

  /** As `Constraint.lieAlong` does, at the point of contact on the first ball. */
  private laySlip(slip: number, c: number): void {
    const { geometry, radius } = this;
    geometry[GEOMETRY * slip] = -geometry[GEOMETRY * c + 1];
    geometry[GEOMETRY * slip + 1] = geometry[GEOMETRY * c];
    geometry[GEOMETRY * slip + 2] = -radius[this.a[c]];
    geometry[GEOMETRY * slip + 3] = radius[this.b[c]] + this.gap[c];
  }

  protected override grow(capacity: number): void {
    super.grow(capacity);
    this.key = grownNumbers(this.key, capacity);
    this.gap = grownNumbers(this.gap, capacity);
    this.force = grownNumbers(this.force, capacity);
    this.rateBefore = grownNumbers(this.rateBefore, capacity);
    this.slip = grownIntegers(this.slip, capacity);
    this.startGeometry = grownNumbers(this.startGeometry, GEOMETRY * capacity);
    this.byRow = grownNumbers(this.byRow, capacity);
  }
}
