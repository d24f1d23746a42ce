import type { JointRow, RowOwner } from "../collision/joint-row.ts";
import type { BodyForces } from "../forces/body-forces.ts";
import { norm, type Vector } from "../math/functions.ts";
import { BodySet } from "../model/body-set.ts";
import type { Body } from "../model/body.ts";
import { stateById, type BodyId, type Load } from "../model/impact.ts";
import { hasLength, type Setup } from "../model/setup.ts";
import { TORN_GAP } from "../model/tolerances.ts";
import type { World } from "../model/world.ts";
import { bodyTransform, followedBy } from "../math/transform.ts";
import { LinkageEquations, misfit } from "./equations.ts";
import { Linkage } from "./linkage.ts";
import { jointRows } from "./rows.ts";

/** The places of the rows of each linkage. They come breadth first, which keeps its matrix narrow. */
function groupRows(rows: JointRow[]): number[][] {
  const tied = new Map<Body, number[]>();
  rows.forEach(({ a, b }, r) => {
    for (const body of [a, b]) {
      if (body.inverseMass > 0) tied.set(body, [...(tied.get(body) ?? []), r]);
    }
  });
  const left = new Set(rows.keys());
  const groups: number[][] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const r of group) {
      for (const body of [rows[r].a, rows[r].b]) {
        for (const other of tied.get(body) ?? []) if (left.delete(other)) group.push(other);
      }
    }
    groups.push(group);
  }
  return groups;
}

function bodiesOf(rows: JointRow[]): Body[] {
  const bodies = [...new Set(rows.flatMap(({ a, b }) => [a, b]))];
  return bodies.sort((a, b) => Number(a.inverseMass === 0) - Number(b.inverseMass === 0));
}

/** The joints of a set of bodies, as linkages. They keep nothing from one step to the next. */
export class Joints {
  readonly rows: JointRow[];
  readonly linkages: Linkage[] = [];
  private readonly setup: Setup;
  /** Of the joints on these bodies. One that lies within a clump has no row. */
  private readonly indices: number[];
  /** By body: the linkage that moves it. An immovable body moves by itself. */
  private readonly byBody: (Linkage | null)[];

  constructor(bodySet: BodySet, forcesOn: (body: Body) => BodyForces | null) {
    const { setup, clumps, members } = bodySet;
    this.setup = setup;
    this.rows = setup.joints.length > 0 ? jointRows(bodySet) : [];
    const isMember = (id: BodyId | null) => id === null || members.includes(id);
    this.indices = setup.joints.flatMap(({ a, b }, index) =>
      isMember(a) && isMember(b) ? [index] : [],
    );
    this.byBody = Array.from(bodySet.bodies, () => null);
    if (this.rows.length === 0) return;

    const allCopies = jointRows(new BodySet(setup, clumps, members));
    for (const group of groupRows(this.rows)) {
      const [rows, copies] = [this.rows, allCopies].map((all) => group.map((r) => all[r]));
      const bodies = bodiesOf(rows);
      const formulas = bodies.map((body) => (body.inverseMass > 0 ? forcesOn(body) : null));
      const equations = new LinkageEquations(bodiesOf(copies), copies, formulas, setup.gravity);
      const linkage = new Linkage(bodies, rows, copies, equations, setup.duration);
      this.linkages.push(linkage);
      for (const body of bodies) if (body.inverseMass > 0) this.byBody[body.index] = linkage;
    }
  }

  linkageOf(body: Body): Linkage | null {
    return this.byBody[body.index];
  }

  /**
   * Measures every row where the bodies now are, with their formulas summed there, and sets each
   * tied body's `pull`. Returns the largest.
   */
  measure(): number {
    let pull = 0;
    for (const linkage of this.linkages) {
      linkage.measure(norm(...this.setup.gravity));
      for (const body of linkage.bodies) if (body.inverseMass > 0) body.pull = linkage.pull;
      pull = Math.max(pull, linkage.pull);
    }
    const torn = this.rows.find((row) => !(misfit(row) <= 2 * TORN_GAP));
    if (torn) throw torn.failure();
    return pull;
  }

  /** Sets each row's `force` for the bodies as they now are, under the step's contact forces. */
  findForces(clock: number): void {
    const { startTime, gravity } = this.setup;
    for (const linkage of this.linkages) linkage.findForces(startTime + clock, norm(...gravity));
  }

  /** The force of each joint that has one, from its rows' forces. */
  loads(): Load[] {
    const loads = new Map<RowOwner, Load>();
    for (const { owner, first, second, force, nx, ny, measures, span } of this.rows) {
      if (force === 0) continue;
      const { kind, a, b } = owner.joint;
      const swapped = first.id !== a;
      const ends = swapped ? [second, first] : [first, second];
      const [[x, y], far] = ends.map((end) => end.body.toWorld(end.x, end.y));
      const [bx, by] = hasLength(kind) ? far : [x, y];
      const { fx = 0, fy = 0 } = loads.get(owner) ?? {};
      const onA = swapped ? -force : force;
      const couple = measures.kind === "angle" && { torque: onA * span };
      const sum = { fx: fx + onA * nx, fy: fy + onA * ny, ...couple };
      loads.set(owner, { kind: kind === "spring" ? kind : "tension", a, b, x, y, bx, by, ...sum });
    }
    return [...loads.values()];
  }

  /** Each joint's tension, from its rows' forces. For a pin or a slider it is the force's size. */
  writeTensions(tensions: Float64Array): void {
    for (const index of this.indices) tensions[index] = 0;
    for (const { owner, measures, force } of this.rows) {
      const { index, joint } = owner;
      if (measures.kind === "distance" && hasLength(joint.kind)) tensions[index] = force;
      else if (measures.kind !== "angle") tensions[index] = norm(tensions[index], force);
    }
  }
}

/** Σ ½ k x² over the springs. */
export function springEnergy({ joints }: Setup, world: World): number {
  let energy = 0;
  for (const { a, b, atA, atB, length, stiffness } of joints) {
    if (stiffness === 0) continue;
    const [one, other] = [pointOf(world, a, atA), pointOf(world, b, atB)];
    const stretch = norm(one.x - other.x, one.y - other.y) - length;
    energy += (stiffness * stretch * stretch) / 2;
  }
  return energy;
}

function pointOf(world: World, id: BodyId | null, [x, y]: Vector) {
  if (id === null) return { x, y };
  return followedBy(bodyTransform(stateById(world, id)), { c: 1, s: 0, x, y }).g;
}
