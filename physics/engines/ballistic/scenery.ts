import type { Body } from "../../model/body.ts";
import { setStateById, type BodyId } from "../../model/impact.ts";
import type { Setup } from "../../model/setup.ts";
import { placedPart, type Part } from "../../model/shapes.ts";
import type { World } from "../../model/world.ts";
import type { Mover, Path } from "./path.ts";

/** In radians, for each stretch of a turning body's motion. No round time is at a stretch's end. */
const STRETCH_TURN = 0.6180339887;
const NO_PATHS: Path[] = [];
const POINT = new Float64Array(4);

/** An infinitely heavy part. It belongs to no island, and each that comes near it has a copy. */
export class FixedPart implements Mover {
  readonly fixed = true;
  readonly acceleration = null;
  readonly paths = NO_PATHS;
  readonly id: BodyId;
  readonly part: Part;
  readonly moves: boolean;
  from = NaN;
  until = Infinity;
  /** Of its centre of mass, when the run's clock reads 0. */
  private readonly x: number = NaN;
  private readonly y: number = NaN;
  private readonly angle: number = NaN;

  constructor(setup: Setup, id: BodyId) {
    this.id = id;
    this.from = 0;
    this.part = placedPart(setup, setup.start, id);
    const { x, y, angle, vx, vy, spin } = this.part.body;
    this.x = x;
    this.y = y;
    this.angle = angle;
    this.moves = vx !== 0 || vy !== 0 || (spin !== 0 && this.part.shapes.length > 1);
  }

  /** A ball could circle in a turning body's frame for ever, so that motion is offered in stretches. */
  offerAt(t: number): void {
    const { body, shapes } = this.part;
    if (body.spin === 0 || shapes.length === 1) return;
    const length = STRETCH_TURN / Math.abs(body.spin);
    let stretch = Math.floor(t / length);
    if (stretch * length > t) stretch--;
    else if ((stretch + 1) * length <= t) stretch++;
    this.from = stretch * length;
    this.until = (stretch + 1) * length;
  }

  place(body: Body, t: number): void {
    body.x = this.x + body.vx * t;
    body.y = this.y + body.vy * t;
    body.turnTo(this.angle + body.spin * t);
  }

  holds(): boolean {
    return false;
  }

  write(world: World, t: number): void {
    const { body, x, y } = this.part;
    this.place(body, t);
    body.writePoint(x, y, POINT, 0);
    const { angle, spin } = body;
    const state = { x: POINT[0], y: POINT[1], angle, vx: POINT[2], vy: POINT[3], spin };
    setStateById(world, this.id, state);
  }
}
