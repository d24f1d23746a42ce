import { Contact } from "../../collision/contact.ts";
import { facesAt, faceThatCatches } from "../../collision/corners.ts";
import type { Gap } from "../../collision/faces.ts";
import { SHAPE_PAIRS } from "../../collision/shape-pairs.ts";
import { norm } from "../../math/functions.ts";
import type { Body } from "../../model/body.ts";
import { wallId, type BodyId } from "../../model/impact.ts";
import { ownMaterialOf } from "../../model/material.ts";
import { createProbe, type Shape } from "../../model/shapes.ts";
import { CROWDED_CORNER_SKIN, PARALLEL_FACES } from "../../model/tolerances.ts";
import type { Flights } from "../ballistic/flights.ts";
import { FixedPart } from "../ballistic/scenery.ts";
import { GAP, NX, NY, ROW, type Contacts } from "./contacts.ts";
import { FIELDS, RADIUS, VX, VY, X, Y, type Grains } from "./grains.ts";
import type { Strips } from "./strips.ts";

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
  /** By a contact's side, or Infinity if it sets none. A pair takes the smaller, as in `mixMaterials`. */
  readonly ownRestitution: Float64Array;
  /** By shape, past the walls: left, bottom, right and top. */
  private readonly bounds: Float64Array;
  private readonly grains: Grains;
  private readonly ids: Int32Array;
  private readonly pegs: Int32Array;
  private readonly firstShapes = new Map<BodyId, number>();
  /** A disc that stands for whichever ball is in hand, and what the table of pairs finds for it. */
  private readonly probe = createProbe();
  private readonly measured: Contact;
  /** While contacts are added: by ball, its contact with the nearest face, and the corners that wait for those. */
  private readonly nearestFaces = new Map<number, number>();
  private readonly corners: [ball: number, corner: number][] = [];

  constructor({ setup, ids, pegs }: Flights, grains: Grains, parts: readonly FixedPart[]) {
    this.grains = grains;
    this.ids = ids;
    this.pegs = pegs;
    this.box = setup.box && new FixedPart(setup, wallId(0));
    const inside = parts.filter(({ id }) => id >= 0).flatMap(({ part }) => part.shapes);
    this.shapes = [...(this.box?.part.shapes ?? []), ...inside];
    this.bounds = Float64Array.from(inside.flatMap(boundsOf));
    this.shapes.forEach(({ id }, k) => this.firstShapes.has(id) || this.firstShapes.set(id, k));
    this.ownRestitution = Float64Array.from(
      { length: grains.ground + this.shapes.length },
      (_, side) => ownMaterialOf(setup, this.idOf(side)).restitution ?? Infinity,
    );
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
  addContacts(contacts: Contacts, strips: Strips, reach: number): void {
    const { bounds, grains, shapes } = this;
    for (let wall = 0; wall < grains.wallCount; wall++) this.addWall(contacts, wall, reach);
    this.addPegs(contacts, strips, reach);
    const padding = grains.largestRadius + reach;
    for (let shape = grains.wallCount, at = 0; shape < shapes.length; shape++, at += 4) {
      const [left, bottom] = [bounds[at] - padding, bounds[at + 1] - padding];
      const [right, top] = [bounds[at + 2] + padding, bounds[at + 3] + padding];
      if (!strips.mayHold(left, bottom, right, top)) continue;
      strips.visitWithin({ left, bottom, right, top }, (ball) => {
        if (grains.isMember[ball] === 1) this.addShape(contacts, ball, shape, reach);
      });
    }
    for (const [ball, corner] of this.corners) this.addCorner(contacts, ball, corner);
    this.corners.length = 0;
    this.nearestFaces.clear();
  }

  /** φ̈ of a contact with something fixed, for a ball that flies freely. A bulge's part is left out, to be safe. */
  bend(contacts: Contacts, c: number): number {
    const { motion, place, ground, gx, gy } = this.grains;
    const { rows, ends } = contacts;
    const [nx, ny] = [rows[ROW * c + NX], rows[ROW * c + NY]];
    const at = FIELDS * ends[2 * c];
    const falling = nx * gx + ny * gy;
    if (contacts.secondSide(c) < ground) return falling;
    const { body, curvature, kind } = this.shapes[contacts.secondSide(c) - ground];
    const along = nx * (motion[at + VY] - body.vy) - ny * (motion[at + VX] - body.vx);
    if (curvature < 0) {
      const fromCentre = -1 / curvature - motion[at + RADIUS] - rows[ROW * c + GAP];
      return falling - (along * along) / fromCentre;
    }
    if (kind !== "half-plane") return falling;
    const out = nx * (place[at + X] - body.x) + ny * (place[at + Y] - body.y);
    return falling + body.spin * (2 * along - body.spin * out);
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

  private addWall(contacts: Contacts, wall: number, reach: number): void {
    const { measured } = this;
    const { place, motion, members, count, ground } = this.grains;
    const { body, ux, uy, reach: distance } = this.shapes[wall];
    const nx = (measured.nx = body.cos * ux - body.sin * uy);
    const ny = (measured.ny = body.sin * ux + body.cos * uy);
    const { x: boxX, y: boxY } = body;
    for (let k = 0; k < count; k++) {
      const at = FIELDS * members[k];
      const x = place[at + X] - boxX;
      const y = place[at + Y] - boxY;
      const gap = distance + nx * x + ny * y - motion[at + RADIUS];
      if (gap > reach) continue;
      measured.gap = gap;
      const surface = nx * body.vx + ny * body.vy + (x * ny - y * nx) * body.spin;
      contacts.addFixed(members[k], ground + wall, measured, surface);
    }
  }

  private addPegs(contacts: Contacts, strips: Strips, reach: number): void {
    const { measured, pegs } = this;
    const { place, motion, isMember, largestRadius } = this.grains;
    for (let k = 0; k < pegs.length; k++) {
      const peg = pegs[k];
      const x = place[FIELDS * peg + X];
      const y = place[FIELDS * peg + Y];
      const span = motion[FIELDS * peg + RADIUS] + largestRadius + reach;
      const [left, bottom, right, top] = [x - span, y - span, x + span, y + span];
      if (!strips.mayHold(left, bottom, right, top)) continue;
      strips.visitWithin({ left, bottom, right, top }, (ball) => {
        const dx = place[FIELDS * ball + X] - x;
        const dy = place[FIELDS * ball + Y] - y;
        const distance = norm(dx, dy);
        measured.gap = distance - motion[FIELDS * ball + RADIUS] - motion[FIELDS * peg + RADIUS];
        measured.nx = dx / distance;
        measured.ny = dy / distance;
        if (isMember[ball] === 1 && measured.gap <= reach)
          contacts.addFixed(ball, peg, measured, 0);
      });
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
      const nearest = this.nearestFaces.get(ball);
      if (nearest === undefined || measured.gap < contacts.rows[ROW * nearest + GAP])
        this.nearestFaces.set(ball, contacts.count);
    }
    contacts.addFixed(ball, grains.ground + index, measured, 0);
  }

  /** A corner's normal leans against a ball that comes along a face, so one at a seam would snag it. */
  private addCorner(contacts: Contacts, ball: number, index: number): void {
    const { probe, grains } = this;
    const { rows } = contacts;
    const radius = grains.motion[FIELDS * ball + RADIUS];
    grains.write(ball, probe.body);
    const measured = this.measure(index, radius, probe.body);
    const { nx, ny, gap } = measured;
    const face = this.nearestFaces.get(ball);
    if (face !== undefined) {
      const alike = nx * rows[ROW * face + NX] + ny * rows[ROW * face + NY];
      const aboveFace = radius + rows[ROW * face + GAP] - alike * (radius + gap);
      if (aboveFace <= CROWDED_CORNER_SKIN * radius) {
        const [faceX, faceY] = [rows[ROW * face + NX], rows[ROW * face + NY]];
        const slope = slopeFrom(this.shapes[index], probe, faceX, faceY);
        if (slope) contacts.addFixed(ball, grains.ground + index, slope, 0);
        return;
      }
    }
    const own = faceThatCatches(
      { nx, ny, size: radius, closedGap: 0 },
      probe,
      this.shapes[index],
      1,
    );
    contacts.addFixed(ball, grains.ground + index, own ?? measured, 0);
  }
}
