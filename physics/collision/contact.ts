import type { Impact } from "../model/impact.ts";
import { mixMaterials, type Shape } from "../model/shapes.ts";
import { Constraint } from "./constraint.ts";
import { SHAPE_PAIRS, type ShapePair } from "./shape-pairs.ts";

/** Two shapes that may touch. `a` carries the first, and `b` the second. */
export class Contact extends Constraint {
  readonly first: Shape;
  readonly second: Shape;
  readonly pair: ShapePair;
  readonly restitution: number;
  /** Whether the two join for good when they meet. */
  readonly sticky: boolean;
  /** Of the smaller shape. */
  readonly size: number;
  /** A gap up to the first is only rounding. A bounce that stays within the second rests. */
  closedGap = 0;
  restingGap = 0;
  /** Names the contact from one step to the next, and orders contacts. */
  key = 0;
  /** Whether the present step holds it as a resting contact, and does not look for its impact. */
  rests = false;
  /** The load that it carries, in N. */
  force = 0;
  /** φ̇ at the start of the present round or step. */
  rateBefore = 0;
  /** Its geometry at the start of the present step. */
  readonly start: Constraint;

  /** The table must list the shapes' kinds in this order. */
  constructor(first: Shape, second: Shape) {
    super(first.body, second.body, second.kind === "half-plane");
    const { restitution, sticky } = mixMaterials(first.material, second.material);
    this.first = first;
    this.second = second;
    this.pair = SHAPE_PAIRS[first.kind][second.kind]!;
    this.restitution = restitution;
    this.sticky = sticky;
    this.size = Math.min(first.size, second.size);
    this.start = new Constraint(this.a, this.b, this.onWall);
  }

  /** Finds the gap and its gradient for where the bodies now are. */
  measure(): void {
    this.pair.measure(this, this.first, this.second);
  }

  /** The record of an impulse here. The lower-numbered body comes first, and a wall last. */
  impact(t: number, impulse: number): Impact {
    const { nx, ny, x, y } = this;
    const [a, b] = [this.first.id, this.second.id];
    if (b < 0 || a < b) return { t, a, b, impulse, nx, ny, x, y };
    return { t, a: b, b: a, impulse, nx: -nx, ny: -ny, x, y };
  }
}

/** A contact, not yet measured, for each pair of these shapes that the table lists. */
export function pairShapes(mine: Shape[], theirs: Shape[]): Contact[] {
  const contacts: Contact[] = [];
  for (const one of mine) {
    for (const other of theirs) {
      if (SHAPE_PAIRS[one.kind][other.kind]) contacts.push(new Contact(one, other));
      else if (SHAPE_PAIRS[other.kind][one.kind]) contacts.push(new Contact(other, one));
    }
  }
  return contacts;
}
