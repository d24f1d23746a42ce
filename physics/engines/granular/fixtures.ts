import { Contact } from "../../collision/contact.ts";
import { facesAt, faceThatCatches } from "../../collision/corners.ts";
import type { Gap } from "../../collision/faces.ts";
import { SHAPE_PAIRS } from "../../collision/shape-pairs.ts";
import type { Body } from "../../model/body.ts";
import { wallId, type BodyId } from "../../model/impact.ts";
import { ownMaterialOf } from "../../model/material.ts";
import { createProbe, type Shape } from "../../model/shapes.ts";
import { CROWDED_CORNER_SKIN, PARALLEL_FACES } from "../../model/tolerances.ts";
import type { Flights } from "../ballistic/flights.ts";
import { FixedPart } from "../ballistic/scenery.ts";
import type { Contacts, FixedGap } from "./contacts.ts";
import { RADIUS, type Grains } from "./grains.ts";
import { FIELDS, type CrowdMemory } from "./memory.ts";

function boundsOf({ body, x, y, ux, uy, radius, reach, curvature }: Shape): number[] {
  const [middleX, middleY] = body.toWorld(x, y);
  const across = radius + reach * (curvature === 0 ? Math.abs(body.cos * ux - body.sin * uy) : 1);
  const up = radius + reach * (curvature === 0 ? Math.abs(body.sin * ux + body.cos * uy) : 1);
  return [middleX - across, middleY - up, middleX + across, middleY + up];
}

/** Whether a point at (dx, dy) from a corner is nearer to one of its faces. */
function isBesideFace({ body, nextX, nextY, lastX, lastY }: Shape, dx: number, dy: number) {
  const x = body.cos * dx + body.sin * dy;
  const y = body.cos * dy - body.sin * dx;
  return x * nextX + y * nextY > 0 || x * lastX + y * lastY > 0;
}

/**
 * The line of the face that rises from a corner above a level whose normal is (upX, upY). A disc that
 * slides along that level can come onto the face and into it within one step.
 */
function slopeFrom(corner: Shape, disc: Shape, upX: number, upY: number) {
  return facesAt(disc, corner).find(
    ({ nx, ny, alongX, alongY }) =>
      nx * upX + ny * upY > 0 && alongX * upX + alongY * upY > PARALLEL_FACES,
  );
}

/** The pegs and fixed shapes that grains can meet. Only a box that has nothing else in it may move. */
export class Fixtures {
  /** The walls come first. */
  readonly shapes: Shape[];
  readonly box: FixedPart | null;
  /** By shape, past the walls: left, bottom, right and top. */
  private readonly bounds: Float64Array;
  private readonly memory: CrowdMemory;
  private readonly grains: Grains;
  private readonly ids: Int32Array;
  private readonly firstShapes = new Map<BodyId, number>();
  /** A disc that stands for whichever ball is in hand, and what the table of pairs finds for it. */
  private readonly probe = createProbe();
  private readonly measured: Contact;
  /** While contacts are added: by ball, its gap to the nearest face, and the corners that wait for those. */
  private readonly nearestFaces = new Map<number, FixedGap>();
  private readonly corners: [ball: number, corner: number][] = [];

  constructor({ setup, ids, pegs }: Flights, memory: CrowdMemory, grains: Grains, inside: Shape[]) {
    this.memory = memory;
    this.grains = grains;
    this.ids = ids;
    memory.arrays.pegs.set(pegs);
    this.box = setup.box && new FixedPart(setup, wallId(0));
    this.shapes = [...(this.box?.part.shapes ?? []), ...inside];
    this.bounds = Float64Array.from(inside.flatMap(boundsOf));
    this.shapes.forEach(({ id }, k) => this.firstShapes.has(id) || this.firstShapes.set(id, k));
    const { restitutions, hollows } = memory.arrays;
    for (let side = 0; side < restitutions.length; side++)
      restitutions[side] = ownMaterialOf(setup, this.idOf(side)).restitution ?? Infinity;
    hollows.set(this.shapes.map(({ curvature }) => (curvature < 0 ? -1 / curvature : Infinity)));
    this.probe.body.jammed = true;
    this.measured = new Contact(this.probe, this.probe);
  }

  /** Of either side of a contact. */
  idOf(side: number): BodyId {
    const { ground } = this.grains;
    return side < ground ? this.ids[side] : this.shapes[side - ground].id;
  }

  /** The side of a contact that a fixed part's first shape is. */
  firstSideOf(id: BodyId): number {
    return this.grains.ground + this.firstShapes.get(id)!;
  }

  /** The body that carries the walls, where it is at this time. */
  boxAt(t: number): Body | null {
    this.box?.place(this.box.part.body, t);
    return this.box?.part.body ?? null;
  }

  /** Adds the members' contacts that are within reach. */
  addContacts(contacts: Contacts, reach: number): void {
    const { bounds, grains, shapes } = this;
    const { kernel, arrays } = this.memory;
    if (this.box) this.addWalls(contacts, reach);
    contacts.count = kernel.addPegs(arrays.pegs.length, grains.largestRadius, reach);
    const padding = grains.largestRadius + reach;
    for (
      let shape = this.box?.part.shapes.length ?? 0, at = 0;
      shape < shapes.length;
      shape++, at += 4
    ) {
      const left = bounds[at] - padding;
      const bottom = bounds[at + 1] - padding;
      const right = bounds[at + 2] + padding;
      const top = bounds[at + 3] + padding;
      const found = kernel.findWithin(left, bottom, right, top);
      for (let k = 0; k < found; k++) {
        const ball = arrays.nearby[k];
        if (arrays.isMember[ball] === 1) this.addShape(contacts, ball, shape, reach);
      }
    }
    for (const [ball, corner] of this.corners) this.addCorner(contacts, ball, corner);
    this.corners.length = 0;
    this.nearestFaces.clear();
  }

  /** The gap to a shape from a ball in the body's state. It is overwritten by the next. */
  measure(index: number, radius: number, { x, y, vx, vy }: Body): Gap {
    const { probe, measured } = this;
    const shape = this.shapes[index];
    probe.body.x = x;
    probe.body.y = y;
    probe.body.vx = vx;
    probe.body.vy = vy;
    probe.radius = probe.size = radius;
    measured.margin = Infinity;
    SHAPE_PAIRS.disc[shape.kind]!.measure(measured, probe, shape);
    return measured;
  }

  private addWalls(contacts: Contacts, reach: number): void {
    const { kernel } = this.memory;
    const { body, shapes: walls } = this.box!.part;
    const { x, y, vx, vy, spin, cos, sin } = body;
    kernel.setBox(x, y, vx, vy, spin);
    for (let wall = 0; wall < walls.length; wall++) {
      const { ux, uy, reach: distance } = walls[wall];
      contacts.count = kernel.addWall(
        wall,
        cos * ux - sin * uy,
        sin * ux + cos * uy,
        distance,
        reach,
      );
    }
  }

  private addShape(contacts: Contacts, ball: number, index: number, reach: number): void {
    const { probe, measured, grains } = this;
    const shape = this.shapes[index];
    const radius = grains.motion[FIELDS * ball + RADIUS];
    grains.write(ball, probe.body);
    if (this.measure(index, radius, probe.body).gap > reach) return;
    // The ball's centre must be in front of a face, and between its ends.
    if (measured.margin < 0 || measured.gap <= -radius) return;
    if (shape.kind === "corner") {
      if (!isBesideFace(shape, measured.nx, measured.ny)) this.corners.push([ball, index]);
      return;
    }
    if (shape.kind === "face") {
      const { nx, ny, gap } = measured;
      if (gap < (this.nearestFaces.get(ball)?.gap ?? Infinity))
        this.nearestFaces.set(ball, { nx, ny, gap });
    }
    contacts.addFixed(ball, grains.ground + index, measured);
  }

  /** A corner's normal leans against a ball that comes along a face, so one at a seam would snag it. */
  private addCorner(contacts: Contacts, ball: number, index: number): void {
    const { probe, grains } = this;
    const radius = grains.motion[FIELDS * ball + RADIUS];
    grains.write(ball, probe.body);
    const measured = this.measure(index, radius, probe.body);
    const { nx, ny, gap } = measured;
    const face = this.nearestFaces.get(ball);
    if (face !== undefined) {
      const alike = nx * face.nx + ny * face.ny;
      const aboveFace = radius + face.gap - alike * (radius + gap);
      if (aboveFace <= CROWDED_CORNER_SKIN * radius) {
        const slope = slopeFrom(this.shapes[index], probe, face.nx, face.ny);
        if (slope) contacts.addFixed(ball, grains.ground + index, slope);
        return;
      }
    }
    const own = faceThatCatches(
      { nx, ny, size: radius, closedGap: 0 },
      probe,
      this.shapes[index],
      1,
    );
    contacts.addFixed(ball, grains.ground + index, own ?? measured);
  }
}
