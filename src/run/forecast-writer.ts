import {
  type BodyId,
  type Impact,
  type Setup,
  BALL_STRIDE,
  RIGID_STRIDE,
  type World,
} from "../../physics/index.ts";
import { idOf, type BodyRef } from "../scene/kinds/index.ts";
import { PathWriter } from "./path.ts";
import type { Forecast } from "./recording.ts";

/** Writes down the path of each tracked ball and die. */
export class ForecastWriter {
  private readonly setup: Setup;
  private readonly paths = new Map<BodyId, PathWriter>();

  constructor(setup: Setup, tracked: readonly BodyRef[]) {
    this.setup = setup;
    for (const body of tracked) {
      if (body.kind !== "box") this.paths.set(idOf(setup, body), new PathWriter());
    }
  }

  get empty(): boolean {
    return this.paths.size === 0;
  }

  follows({ a, b }: Impact): boolean {
    return this.paths.has(a) || this.paths.has(b);
  }

  add(t: number, world: World): void {
    this.paths.forEach((path, id) => {
      const die = id - this.setup.masses.length;
      const states = die < 0 ? world.balls : world.dice;
      const at = die < 0 ? BALL_STRIDE * id : RIGID_STRIDE * die;
      path.add(t, states[at], states[at + 1], false);
    });
  }

  addImpact(impact: Impact): void {
    // A bumper turns a path smoothly.
    if (impact.duration) return;
    this.addCorner(impact.a, impact, 1);
    this.addCorner(impact.b, impact, -1);
  }

  read(): Forecast[] {
    return [...this.paths].map(([body, path]) => ({ body, points: path.read() }));
  }

  /** A ball's centre is one radius from the contact, so no look at the whole world is needed. */
  private addCorner(id: BodyId, { t, x, y, nx, ny }: Impact, side: 1 | -1): void {
    const path = this.paths.get(id);
    if (!path || id >= this.setup.radii.length) return;
    const reach = side * this.setup.radii[id];
    path.add(t, x + reach * nx, y + reach * ny, true);
  }
}
