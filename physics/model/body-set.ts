import { STATE, type Body } from "./body.ts";
import { clumpParts, clumpsOf, rigidMotion, type Clump } from "./clump.ts";
import { setStateById, stateById, wallId, type BodyId } from "./impact.ts";
import type { Setup } from "./setup.ts";
import {
  boxPart,
  createGround,
  firstRampId,
  partById,
  rampPart,
  type Part,
  type Shape,
} from "./shapes.ts";
import { BALL_STRIDE, stateOf, type World } from "./world.ts";

/** More shapes than any one part has. */
export const SHAPES_A_PART = 256;

/** The id of every part of the scene, in rising order. The box is `wallId(0)`. */
export function everyPart(setup: Setup): BodyId[] {
  const first = setup.box ? wallId(0) : 0;
  const length = firstRampId(setup) + setup.ramps.length - first;
  return Array.from({ length }, (_, k) => first + k);
}

/**
 * Some or all of a scene's parts as rigid bodies, and the shapes that they carry. Ids, the shapes'
 * indices and so the contacts' keys are the same in every set that holds them.
 */
export class BodySet {
  readonly setup: Setup;
  readonly clumps: Clump[];
  /** The box first, then the clumps, the lone balls, the dice, the blocks and the ground. */
  readonly bodies: Body[];
  readonly box: Body | null;
  readonly walls: Shape[];
  /** The body that carries its ramps, if it has any. */
  readonly ground: Body | null;
  /** The ids of its parts, and of the box if it has that, in rising order. */
  readonly members: BodyId[];
  /** All members but the box, in the same order. */
  readonly parts: Part[];
  /** Those that can move, in the same order, and so after a free box. */
  readonly movableParts: Part[];
  /** Above every shape's index. */
  readonly shapeCount: number;
  /** Whether there are two things that could meet. */
  readonly canCollide: boolean;
  /** Whether it has a box or anything fixed, against which gravity could press the rest. */
  readonly supported: boolean;
  private carriers: Int32Array | null = null;

  /** The members must include every part of each clump. */
  constructor(setup: Setup, clumps: Clump[], members = everyPart(setup)) {
    const box = members[0] < 0 ? boxPart(setup) : null;
    const stuck = clumps.flatMap((clump) => clumpParts(setup, clump));
    const stuckById = new Map(stuck.map((part) => [part.shapes[0].id, part]));
    this.setup = setup;
    this.clumps = clumps;
    this.box = box?.body ?? null;
    this.walls = box?.shapes ?? [];
    this.members = members;
    const firstRamp = firstRampId(setup);
    const ground = (this.ground = members.at(-1)! >= firstRamp ? createGround(setup) : null);
    this.parts = Array.from(box ? members.slice(1) : members, (id) =>
      id < firstRamp
        ? (stuckById.get(id) ?? partById(setup, id))
        : rampPart(setup, id - firstRamp, ground!),
    );
    this.movableParts = [...(box ? [box] : []), ...this.parts].filter(
      ({ body }) => body.inverseMass > 0,
    );
    this.supported =
      box !== null ||
      setup.tableFriction > 0 ||
      this.parts.some(({ body }) => body.inverseMass === 0);
    this.canCollide = this.parts.length + this.walls.length > 1;

    const allParts = [...(box ? [box] : []), ...stuck, ...this.parts];
    this.bodies = [...new Set(allParts.map(({ body }) => body))];
    this.bodies.forEach((body, index) => {
      body.index = index;
      body.at = STATE * index;
    });
    for (const { shapes } of this.parts) {
      shapes.forEach((shape, k) => (shape.index = this.firstShapeOf(shapes[0].id) + k));
    }
    const firstWall = this.firstShapeOf(firstRamp + setup.ramps.length);
    this.walls.forEach((wall, k) => (wall.index = firstWall + k));
    this.shapeCount = firstWall + 4;
  }

  /** The set as it lies in the world, whose stuck groups must all be among the members. */
  static from(setup: Setup, world: World, members?: BodyId[]): BodySet {
    const set = new BodySet(setup, clumpsOf(setup, world), members);
    set.readWorld(world);
    return set;
  }

  /** The part with this id, if it is a member other than the box. */
  partOf(id: BodyId): Part | undefined {
    const { parts } = this;
    let [low, high] = [0, parts.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (parts[middle].shapes[0].id < id) low = middle + 1;
      else high = middle;
    }
    return parts[low]?.shapes[0].id === id ? parts[low] : undefined;
  }

  /** Whether it has both shapes of the contact with this key. */
  hasContact(key: number): boolean {
    const second = key % this.shapeCount;
    return this.hasShape(second) && this.hasShape((key - second) / this.shapeCount);
  }

  private hasShape(index: number): boolean {
    if (index >= this.shapeCount - 4) return this.box !== null;
    const past = Math.max(0, index - this.setup.masses.length);
    return this.partOf(index - past + Math.floor(past / SHAPES_A_PART)) !== undefined;
  }

  firstShapeOf(id: BodyId): number {
    return id + (SHAPES_A_PART - 1) * Math.max(0, id - this.setup.masses.length);
  }

  /** By shape: the index of its body, or −1 for a wall and for what is fixed or not in the set. */
  movableCarriers(): Int32Array {
    if (this.carriers) return this.carriers;
    const carriers = new Int32Array(this.shapeCount).fill(-1);
    for (const { body, shapes } of this.parts) {
      if (body.inverseMass > 0) for (const { index } of shapes) carriers[index] = body.index;
    }
    return (this.carriers = carriers);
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
    for (const { body, x, y, shapes } of this.parts)
      body.place(stateById(world, shapes[0].id), x, y);
    for (const { members } of this.clumps) {
      this.partOf(members[0])!.body.place({ ...rigidMotion(this.setup, world, members), angle: 0 });
    }
  }

  /** Writes its members alone, and makes its clumps the world's only stuck groups. */
  writeWorld(world: World): void {
    const pointMasses = this.setup.ballsTurn ? 0 : this.setup.masses.length;
    const point = new Float64Array(4);
    this.box?.write(world.box, 0);
    this.parts.forEach(({ body, x, y, angle = 0, shapes: [{ id }] }) => {
      if (id < pointMasses) return body.writePoint(x, y, world.balls, BALL_STRIDE * id);
      body.writePoint(x, y, point, 0);
      setStateById(world, id, {
        x: point[0],
        y: point[1],
        angle: body.angle + angle,
        vx: point[2],
        vy: point[3],
        spin: body.spin,
      });
    });
    world.stuck = this.clumps.map(({ members }) => [...members]);
  }
}
