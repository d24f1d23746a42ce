// A lone die, block, clump or box on which only gravity acts, or gravity and a slider, has a constant
// acceleration. While it is clear of the walls it needs no steps, and a ball's impact on it is one of
// two bodies.
import { pairShapes, type Contact } from "../../collision/contact.ts";
import type { Gap } from "../../collision/faces.ts";
import type { JointRow } from "../../collision/joint-row.ts";
import { norm, timeToClose, type Vector } from "../../math/functions.ts";
import type { BodySet } from "../../model/body-set.ts";
import type { Body } from "../../model/body.ts";
import { addImpulse, type Ledger } from "../../model/ledger.ts";
import { COASTING_GAP } from "../../model/tolerances.ts";

/** In radians, and × √(size / acceleration). A longer coast has looser bounds, so more balls are near. */
const COAST_TURN = 0.5;
const COAST_FALL = 0.25;

export class Coast {
  readonly body: Body;
  readonly acceleration: Vector;
  private readonly bodySet: BodySet;
  /** The unit vector along its slider, if it has one. */
  private readonly along: Vector | null;
  private readonly onWalls: Contact[];

  private constructor(bodySet: BodySet, body: Body, along: Vector | null) {
    const [gx, gy] = bodySet.setup.gravity;
    this.bodySet = bodySet;
    this.body = body;
    this.along = along;
    const pull = along ? gx * along[0] + gy * along[1] : 0;
    this.acceleration = along ? [pull * along[0], pull * along[1]] : [gx, gy];
    this.onWalls = bodySet.parts.flatMap(({ shapes }) => pairShapes(shapes, bodySet.walls));
  }

  /** Null unless the set is one such body, with nothing else but a fixed box. Its bodies must be placed. */
  static of(bodySet: BodySet, rows: JointRow[]): Coast | null {
    const { setup, parts } = bodySet;
    const movable = bodySet.bodies.filter(({ inverseMass }) => inverseMass > 0);
    if (movable.length !== 1 || setup.tableFriction > 0 || setup.step !== null) return null;
    const [body] = movable;
    const isBall = parts.length === 1 && parts[0].shapes.length === 1;
    if (isBall || parts.some((part) => part.body !== body)) return null;
    if (body.forces.length > 0 || body.track !== null) return null;
    if (rows.length === 0) return new Coast(bodySet, body, null);

    const [row] = rows;
    if (rows.length !== 2 || row.owner.joint.kind !== "slider") return null;
    if (row.b === body || row.b.drivenSpeed() > 0) return null;
    row.measure();
    return new Coast(bodySet, body, [row.ny, -row.nx]);
  }

  /** Puts one of the set's bodies where it is this long after the state. */
  place(body: Body, state: Float64Array, flown: number): void {
    const { at } = body;
    const dvx = body === this.body ? this.acceleration[0] * flown : 0;
    const dvy = body === this.body ? this.acceleration[1] * flown : 0;
    body.x = state[at] + (state[at + 3] + dvx / 2) * flown;
    body.y = state[at + 1] + (state[at + 4] + dvy / 2) * flown;
    body.turnTo(state[at + 2] + state[at + 5] * flown);
    body.vx = state[at + 3] + dvx;
    body.vy = state[at + 4] + dvy;
    body.spin = state[at + 5];
  }

  /** Books what gravity and the slider give in that time. Both act through the centre of mass. */
  book(state: Float64Array, flown: number, ledger: Ledger): void {
    const { 0: ax, 1: ay } = this.acceleration;
    const { at, mass } = this.body;
    const { gravity } = this.bodySet.setup;
    const x = state[at] + (state[at + 3] / 2 + (ax * flown) / 6) * flown;
    const y = state[at + 1] + (state[at + 4] / 2 + (ay * flown) / 6) * flown;
    const weighed = mass * flown;
    addImpulse(ledger.gravity, weighed * gravity[0], weighed * gravity[1], x, y);
    addImpulse(ledger.walls, weighed * (ax - gravity[0]), weighed * (ay - gravity[1]), x, y);
  }

  /** Its share of the mobility of a ball's contact with it. A slider lets it yield only along its line. */
  mobility({ nx, ny, armB }: Gap): number {
    const { along, body } = this;
    if (!along) return body.inverseMass + body.inverseInertia * armB * armB;
    const share = nx * along[0] + ny * along[1];
    return body.inverseMass * share * share;
  }

  /** Takes the reaction to the impulse that a ball gains, as if there were no slider. */
  push({ nx, ny, armB }: Gap, impulse: number): void {
    const { body } = this;
    body.vx -= impulse * body.inverseMass * nx;
    body.vy -= impulse * body.inverseMass * ny;
    body.spin -= impulse * body.inverseInertia * armB;
  }

  /** After a push: takes away the motion that a slider forbids, and books that as its impulse. */
  constrain(ledger: Ledger): void {
    const { along, body } = this;
    if (!along) return;
    const { vx, vy, mass } = body;
    const speed = vx * along[0] + vy * along[1];
    body.vx = speed * along[0];
    body.vy = speed * along[1];
    addImpulse(ledger.walls, mass * (body.vx - vx), mass * (body.vy - vy), body.x, body.y);
    if (body.inverseInertia > 0) ledger.walls.angular -= body.spin / body.inverseInertia;
    body.spin = 0;
  }

  /** For how long it can coast from where the bodies now are. It is 0 beside a wall. */
  duration(longest: number): number {
    const { body } = this;
    const { 0: ax, 1: ay } = this.acceleration;
    const { box } = this.bodySet;
    const pull = norm(ax, ay);
    const turning = Math.abs(body.spin);
    const boxTurning = box ? Math.abs(box.spin) : 0;
    let time = Math.min(
      longest,
      COAST_TURN / Math.max(turning, boxTurning),
      COAST_FALL * Math.sqrt(body.size / pull),
    );
    if (!box) return time;

    // The most that turning takes from a gap's acceleration: centripetal and Coriolis terms, and
    // the change in gravity's part along a wall's normal.
    const swing = turning * body.turningRadius;
    const fastest = norm(body.vx - box.vx, body.vy - box.vy) + swing + pull * time;
    const ofWalls = 2 * fastest + boxTurning * box.turningRadius + pull * time;
    const whirl = turning * swing + boxTurning * ofWalls;
    for (const contact of this.onWalls) {
      contact.measure();
      const margin = COASTING_GAP * contact.size;
      if (!(contact.gap > 2 * margin)) return 0;
      const acceleration = contact.nx * ax + contact.ny * ay - whirl;
      time = Math.min(time, timeToClose(contact.gap - margin, contact.rate(), acceleration));
    }
    return time;
  }
}
