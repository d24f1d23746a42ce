import { JointRow, type JointEnd, type RowOwner } from "../collision/joint-row.ts";
import { cos, sin, type Vector } from "../math/functions.ts";
import type { BodySet } from "../model/body-set.ts";
import { Body } from "../model/body.ts";
import { bodyId, rosterOf, spokenName, stateById, type BodyId } from "../model/impact.ts";
import type { JointKind } from "../model/setup.ts";

interface TiedEnd extends JointEnd {
  /** The angle of the tied part within its body, which is 0 unless it is stuck to others. */
  angle: number;
  /** The tied part's angle in the world at the start. */
  startAngle: number;
}

function turned([x, y]: Vector, angle: number): Vector {
  const [c, s] = [cos(angle), sin(angle)];
  return [c * x - s * y, s * x + c * y];
}

const AXES: Vector[] = [
  [1, 0],
  [0, 1],
];

function pinRows(owner: RowOwner, ends: TiedEnd[]): JointRow[] {
  return AXES.map(
    (direction) => new JointRow(owner, ends, "rigid", { kind: "axis", value: 0, direction }),
  );
}

/** A distance of 0 has no gradient, so a rod or a string of no length is a pin. */
function lengthRows(action: "string" | "rigid") {
  return (owner: RowOwner, ends: TiedEnd[]): JointRow[] => {
    const value = owner.joint.length;
    if (value === 0) return pinRows(owner, ends);
    return [new JointRow(owner, ends, action, { kind: "distance", value })];
  };
}

function sliderRows(owner: RowOwner, ends: TiedEnd[]): JointRow[] {
  const [a, b] = ends;
  const [ux, uy] = owner.joint.direction;
  // The direction is given in the frame of the joint's `b`, which may here be the first end.
  const swapped = a.id !== owner.joint.a;
  const direction = turned([-uy, ux], b.angle + (swapped ? a.startAngle - b.startAngle : 0));
  const angle = a.startAngle - a.angle - (b.startAngle - b.angle);
  return [
    new JointRow(owner, ends, "rigid", { kind: "track", value: 0, direction }),
    new JointRow(owner, ends, "rigid", { kind: "angle", value: angle }),
  ];
}

const ROWS: Record<JointKind, (owner: RowOwner, ends: TiedEnd[]) => JointRow[]> = {
  spring: (owner, ends) => [
    new JointRow(owner, ends, "spring", { kind: "distance", value: owner.joint.length }),
  ],
  string: lengthRows("string"),
  rod: lengthRows("rigid"),
  pin: pinRows,
  slider: sliderRows,
};

/** A body for the world's end of a joint. It is in no state vector. */
function createWorldBody(): Body {
  return Object.assign(new Body(Infinity, Infinity, Infinity), { index: -1, at: -1 });
}

/** The rows of every joint whose ends are in the set. Each row's `a` can move, if either end can. */
export function jointRows(bodySet: BodySet): JointRow[] {
  const { setup, box } = bodySet;
  const world = createWorldBody();
  const firstId = bodyId({ kind: "joint", index: 0 }, rosterOf(setup));
  const endOf = (id: BodyId | null, at: Vector, jointId: BodyId): TiedEnd | null => {
    if (id === null)
      return { body: world, id: jointId, x: at[0], y: at[1], angle: 0, startAngle: 0 };
    const part = id < 0 ? box && { body: box, x: 0, y: 0, angle: 0 } : bodySet.partOf(id);
    if (!part) return null;
    const { body, angle = 0 } = part;
    const [x, y] = turned(at, angle);
    const startAngle = stateById(setup.start, id).angle;
    return { body, id, x: part.x + x, y: part.y + y, angle, startAngle };
  };

  return setup.joints.flatMap((joint, index) => {
    const id = firstId + index;
    const [a, b] = [endOf(joint.a, joint.atA, id), endOf(joint.b, joint.atB, id)];
    // A joint within one rigid body has nothing to hold, but a spring there is still stretched.
    if (!a || !b || (a.body === b.body && joint.kind !== "spring")) return [];
    // One between fixed things has a set of its own, so that its work is booked once.
    const fixed = a.body.inverseMass + b.body.inverseMass === 0;
    if (fixed && bodySet.bodies.some(({ inverseMass }) => inverseMass > 0)) return [];
    // An impact never names the box first.
    const swap = b.body.inverseMass > 0 && (a.body.inverseMass === 0 || a.id < 0);
    return ROWS[joint.kind](
      { joint, index, id, name: spokenName(id, setup) },
      swap ? [b, a] : [a, b],
    );
  });
}
