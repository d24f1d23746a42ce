import { STATE, type Body } from "./body.ts";
import { clumpsOf, rigidMotion, type Clump } from "./clump.ts";
import { stateById } from "./impact.ts";
import type { Setup } from "./setup.ts";
import { ballPart, boxPart, clumpParts, diePart, type Part, type Shape } from "./shapes.ts";
import { BALL_STRIDE, RIGID_STRIDE, stateOf, type World } from "./world.ts";

/** A whole scene as rigid bodies, and the shapes that they carry. */
export class BodySet {
  readonly setup: Setup;
  readonly clumps: Clump[];
  /** The box first, then the clumps, the lone balls and the dice. */
  readonly bodies: Body[];
  readonly box: Body | null;
  readonly walls: Shape[];
  /** The balls and the dice, by `BodyId`. */
  readonly parts: Part[];
  readonly shapeCount: number;
  /** Whether there are two things that could meet. */
  readonly canCollide: boolean;

  constructor(setup: Setup, clumps: Clump[]) {
    const box = setup.box && boxPart(setup.box);
    const stuck = clumps.flatMap((clump) => clumpParts(setup, clump));
    const stuckById = new Map(stuck.map((part) => [part.shapes[0].id, part]));
    this.setup = setup;
    this.clumps = clumps;
    this.box = box?.body ?? null;
    this.walls = box?.shapes ?? [];
    this.parts = [
      ...Array.from(setup.masses, (_, ball) => stuckById.get(ball) ?? ballPart(setup, ball)),
      ...setup.dice.map((_, die) => diePart(setup, die)),
    ];
    this.canCollide = this.parts.length + this.walls.length > 1;

    const everyPart = [...(box ? [box] : []), ...stuck, ...this.parts];
    this.bodies = [...new Set(everyPart.map(({ body }) => body))];
    this.bodies.forEach((body, index) => {
      body.index = index;
      body.at = STATE * index;
    });
    const shapes = [...this.parts.flatMap((part) => part.shapes), ...this.walls];
    shapes.forEach((shape, index) => (shape.index = index));
    this.shapeCount = shapes.length;
  }

  /** The set as it lies in the world, with the world's stuck groups as its clumps. */
  static from(setup: Setup, world: World): BodySet {
    const set = new BodySet(setup, clumpsOf(setup, world));
    set.readWorld(world);
    return set;
  }

  createState(): Float64Array {
    return new Float64Array(STATE * this.bodies.length);
  }

  read(state: Float64Array): void {
    for (const body of this.bodies) body.read(state);
  }

  write(state: Float64Array): void {
    for (const body of this.bodies) body.write(state);
  }

  /** The clumps must lie in the world as they did when their offsets were taken. */
  readWorld(world: World): void {
    this.box?.place(stateOf(world, "box"));
    this.parts.forEach(({ body, x, y }, id) => body.place(stateById(world, id), x, y));
    for (const { balls } of this.clumps) {
      this.parts[balls[0]].body.place({ ...rigidMotion(this.setup, world, balls), angle: 0 });
    }
  }

  writeWorld(world: World): void {
    const ballCount = this.setup.masses.length;
    const point = new Float64Array(4);
    this.box?.write(world.box, 0);
    this.parts.forEach(({ body, x, y }, id) => {
      if (id < ballCount) return body.writePoint(x, y, world.balls, BALL_STRIDE * id);
      body.writePoint(x, y, point, 0);
      const state = [point[0], point[1], body.angle, point[2], point[3], body.spin];
      world.dice.set(state, RIGID_STRIDE * (id - ballCount));
    });
    world.stuck = this.clumps.map(({ balls }) => [...balls]);
  }
}
