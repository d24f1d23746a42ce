import { discObstacle, stickObstacles, wallObstacles, type Obstacle } from "../contact/contact.ts";
import { Load } from "../forces/load.ts";
import { TIP_DIRECTIONS } from "../frames.ts";
import { norm } from "../math.ts";
import type { DieSetup, Setup, Vector } from "../setup.ts";
import { BALL_STRIDE, RIGID_STRIDE, type World } from "../world.ts";
import { rigidMotion, type Clump } from "./clump.ts";
import { MovingBody, STATE } from "./moving-body.ts";

/** A ball or a die, as the broad phase sees it: shapes within `reach` of a point of a body. */
export interface Part {
  body: MovingBody;
  x: number;
  y: number;
  reach: number;
  discs: Obstacle[];
  sticks: Obstacle[];
  /** The number of its first shape among all shapes, which gives contacts their keys. */
  firstShape: number;
}

/** Four tips and two sticks. */
const DIE_SHAPES = 6;

/** The scene as rigid bodies, each at its centre of mass, and the shapes that they carry. */
export class Rig {
  readonly setup: Setup;
  readonly clumps: Clump[];
  readonly bodies: MovingBody[] = [];
  readonly box: MovingBody | null = null;
  readonly walls: Obstacle[] = [];
  /** By `BodyId`. */
  readonly parts: Part[] = [];
  readonly shapeCount: number;
  /** The bodies that have a force. */
  readonly forced: MovingBody[];
  private readonly point = new Float64Array(4);

  constructor(setup: Setup, clumps: Clump[]) {
    this.setup = setup;
    this.clumps = clumps;
    const { box, masses, dice } = setup;
    if (box) {
      this.box = this.addBody(box.mass, box.inertia, norm(...box.size) / 2);
      if (box.force) this.box.addLoad(new Load(box.force, [0, 0], true));
      this.walls = wallObstacles(this.box, box.size);
    }
    const clumped = new Map<number, Part>();
    for (const clump of clumps) this.addClump(clump, clumped);
    masses.forEach((mass, ball) => {
      const alone = () => this.addBody(mass, Infinity, 0, setup.radii[ball]);
      this.parts.push(clumped.get(ball) ?? this.ballPart(alone(), ball, [0, 0]));
    });
    for (const die of dice) this.addDie(die);
    this.forced = this.bodies.filter(({ loading }) => loading);
    this.shapeCount = masses.length + DIE_SHAPES * dice.length + this.walls.length;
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
    const ballCount = this.setup.masses.length;
    this.box?.read(world.box, 0);
    this.parts.forEach(({ body, x, y }, id) => {
      if (id < ballCount) {
        [body.x, body.y, body.vx, body.vy] = world.balls.subarray(BALL_STRIDE * id);
        return;
      }
      body.read(world.dice, RIGID_STRIDE * (id - ballCount));
      body.writePoint(-x, -y, this.point, 0);
      [body.x, body.y, body.vx, body.vy] = this.point;
    });
    for (const { balls } of this.clumps) {
      const { x, y, vx, vy, spin } = rigidMotion(this.setup, world, balls);
      this.parts[balls[0]].body.read(Float64Array.of(x, y, 0, vx, vy, spin), 0);
    }
  }

  writeWorld(world: World): void {
    const ballCount = this.setup.masses.length;
    const { point } = this;
    this.box?.write(world.box, 0);
    this.parts.forEach(({ body, x, y }, id) => {
      if (id < ballCount) return body.writePoint(x, y, world.balls, BALL_STRIDE * id);
      body.writePoint(x, y, point, 0);
      const state = [point[0], point[1], body.angle, point[2], point[3], body.spin];
      world.dice.set(state, RIGID_STRIDE * (id - ballCount));
    });
    world.stuck = this.clumps.map(({ balls }) => [...balls]);
  }

  /** For messages, which count from 1 as the screen does. */
  nameOf(body: MovingBody): string {
    const id = this.parts.findIndex((part) => part.body === body);
    const ballCount = this.setup.masses.length;
    if (id < 0) return "the box";
    return id < ballCount ? `ball ${id + 1}` : `die ${id - ballCount + 1}`;
  }

  private addBody(mass: number, inertia: number, sweep: number, size = sweep): MovingBody {
    const body = new MovingBody(this.bodies.length, mass, inertia, sweep, size);
    this.bodies.push(body);
    return body;
  }

  /** Point masses at these offsets from their centre of mass. */
  private addPointMasses(masses: readonly number[], offsets: Vector[]): MovingBody {
    let [mass, inertia, sweep] = [0, 0, 0];
    offsets.forEach(([x, y], k) => {
      mass += masses[k];
      inertia += masses[k] * (x * x + y * y);
      sweep = Math.max(sweep, norm(x, y));
    });
    return this.addBody(mass, inertia || Infinity, sweep);
  }

  private addClump({ balls, offsets }: Clump, parts: Map<number, Part>): void {
    const masses = balls.map((ball) => this.setup.masses[ball]);
    const body = this.addPointMasses(masses, offsets);
    balls.forEach((ball, k) => parts.set(ball, this.ballPart(body, ball, offsets[k])));
  }

  private ballPart(body: MovingBody, ball: number, [x, y]: Vector): Part {
    const reach = this.setup.radii[ball];
    const force = this.setup.ballForces.get(ball);
    if (force) body.addLoad(new Load(force, [x, y], false));
    const discs = [discObstacle(body, ball, [x, y], reach)];
    return { body, x, y, reach, discs, sticks: [], firstShape: ball };
  }

  private addDie({ arm, masses, tipRadius, force }: DieSetup): void {
    const id = this.parts.length;
    const ballCount = this.setup.masses.length;
    const mass = masses[0] + masses[1] + masses[2] + masses[3];
    // The crossing, from the centre of mass.
    const x = (arm * (masses[2] - masses[0])) / mass;
    const y = (arm * (masses[3] - masses[1])) / mass;
    const tips = TIP_DIRECTIONS.map(([c, s]): Vector => [x + arm * c, y + arm * s]);
    const body = this.addPointMasses(masses, tips);
    // A tip may have no radius at all.
    const size = Math.max(tipRadius, arm / 10);
    if (force) body.addLoad(new Load(force, [x, y], true));
    this.parts.push({
      body,
      x,
      y,
      reach: arm + tipRadius,
      discs: tips.map((tip) => discObstacle(body, id, tip, tipRadius, size)),
      sticks: stickObstacles(body, id, [x, y], arm),
      firstShape: ballCount + DIE_SHAPES * (id - ballCount),
    });
  }
}
