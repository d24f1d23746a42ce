// The pieces of apparatus in the palette, and copies of those on the stage.
import { type JointKind, type Vector, isSolid, toVec3, toVector } from "../../../physics/index.ts";
import { along, difference } from "../../analysis/instruments/geometry.ts";
import { addItem } from "../../scene/edits/additions.ts";
import { distance } from "../../scene/edits/placement.ts";
import { SceneError } from "../../scene/fields/scene-error.ts";
import {
  isBody,
  itemKey,
  ITEMS,
  trackLine,
  type BodyPatch,
  type BodyRef,
  type ItemKind,
  type ItemPatch,
  type ItemRef,
  type Kind,
  type SceneItem,
} from "../../scene/kinds/index.ts";
import { loadScene } from "../../scene/load.ts";
import { freeSolidSpot } from "../../scene/edits/solid-placement.ts";
import type { Scene } from "../../scene/scene.ts";
import { tidy } from "../../text/quantities.ts";
import { roundTo } from "../../text/rounding.ts";
import { scaled } from "./figures.ts";
import { anchorOn, jointBetween, solidAt, usualAnchor } from "./joining.ts";
import {
  anchorsOf,
  changed,
  figureOf,
  jointOf,
  partOf,
  placeOf,
  poseOf,
  tiesOf,
  type Anchor,
} from "./layout.ts";
import { patchFor } from "./moving.ts";
import { shifted } from "./ramps.ts";
import { restingPose } from "./resting.ts";

/** How a piece is put on the stage. */
export interface Drop {
  /** Without it, the piece finds its own place. */
  place?: Vector;
  /** The radius of a ball that suits the picture, in metres. A new piece is sized by it. */
  unit: number;
  magnet: number;
  /** The bodies that a joint joins when it has no place. */
  selected: BodyRef[];
}

export interface Piece {
  kind: ItemKind;
  add(scene: Scene, drop: Drop): Scene;
}

/** The loader checks that the fields make an item of this kind. */
const appended = (scene: Scene, kind: ItemKind, fields: ItemPatch) =>
  addItem(scene, kind, fields as SceneItem);

function lastOf<Of extends ItemKind>(scene: Scene, kind: Of) {
  return { kind, index: ITEMS[kind].listed(scene).length - 1 };
}

const inUnits = (unit: number, x: number, y: number): Vector => [
  roundTo(x * unit, unit / 10),
  roundTo(y * unit, unit / 10),
];

/** The first of some scenes that can be. If none can, the first one's fault is thrown. */
function firstPossible<Option>(options: Option[], make: (option: Option) => Scene): Scene {
  let fault: unknown;
  for (const option of options) {
    try {
      const scene = make(option);
      loadScene(scene);
      return scene;
    } catch (error) {
      if (!(error instanceof SceneError || error instanceof RangeError)) throw error;
      fault ??= error;
    }
  }
  throw fault;
}

/** The place that was asked for, or else places that spread out from the middle of the scene. */
function placesFor(scene: Scene, { place, unit }: Drop): Vector[] {
  if (place) return [place];
  const middle = scene.box?.position ?? scene.balls.at(0)?.position ?? [0, 0];
  const steps = [0, -1, 1, -2, 2];
  return steps.flatMap((up) =>
    steps.map((across) => along(toVector(middle), inUnits(unit, 8 * across, 4 * up))),
  );
}

function solid(
  kind: Kind,
  fields: (unit: number, scene: Scene) => BodyPatch,
): Piece & { kind: Kind } {
  function addAt(scene: Scene, { unit, magnet, place }: Drop, [x, y]: Vector): Scene {
    const position: Vector = [x, (scene.track ? trackLine(scene) : undefined) ?? y];
    const atRest: BodyPatch = { position, velocity: [0, 0], mass: 1 };
    const added = appended(scene, kind, { ...atRest, ...fields(unit, scene) });
    const body = lastOf(added, kind);
    const pose = restingPose(added, body, { position, angle: 0 }, place ? magnet : 0);
    if (!pose || (!place && distance(pose.position, position) > 0)) {
      throw new RangeError("There is no room for it there.");
    }
    return changed(added, [[body, patchFor(added, body, pose)]]);
  }
  return {
    kind,
    add: (scene, drop) => firstPossible(placesFor(scene, drop), (at) => addAt(scene, drop, at)),
  };
}

/** One that finds its own place stands on the floor. */
function ramp(across: number, down: number, bend: number): Piece {
  function addAt(scene: Scene, { unit, magnet, place }: Drop, middle: Vector): Scene {
    const half = inUnits(unit, across / 2, -down / 2);
    const added = appended(scene, "ramp", {
      from: difference(middle, half),
      to: along(middle, half),
      bend,
    });
    const body = lastOf(added, "ramp");
    const fall: Vector = [0, place ? 0 : -(scene.box?.size[1] ?? 0)];
    return changed(added, [[body, shifted(added, body.index, fall, magnet)]]);
  }
  return {
    kind: "ramp",
    add(scene, drop) {
      const places = placesFor(scene, drop);
      const tried = drop.place ? places : [...places.slice(1), places[0]];
      return firstPossible(tried, (at) => addAt(scene, drop, at));
    },
  };
}

const STILL = { angle: 0, spin: 0 };
const BALL = solid("ball", (unit, { balls }) => {
  const { radius = unit, mass = 1 } = balls.findLast((ball) => !ball.fixed && !ball.sticky) ?? {};
  return { radius, mass };
});
const BLOCK = solid("block", (unit) => ({ ...STILL, size: inUnits(unit, 4, 2) }));

function withJoint(scene: Scene, kind: JointKind, from: Anchor, to: Anchor): Scene {
  return appended(scene, "joint", jointBetween(scene, kind, from, to));
}

/** On one string from its centre a wide block would spin, so it hangs on two, as a ballistic pendulum does. */
function holdsOf(scene: Scene, kind: JointKind, from: Anchor): Anchor[] {
  const { size } = from.body ? partOf(scene, from.body) : {};
  if (kind !== "string" || !size || size[0] < size[1] || from.at.some(Boolean)) return [from];
  return [-0.375, 0.375].map((share) => ({ ...from, at: [roundTo(share * size[0], 1e-12), 0] }));
}

/** The joint that is drawn between two anchors. A block's first string, drawn straight up, is a pair. */
export function withDrawnJoint(scene: Scene, kind: JointKind, from: Anchor, to: Anchor): Scene {
  const root = placeOf(scene, from);
  const plumb = !to.body && to.at[0] === root[0] && to.at[1] > root[1];
  const hangs = plumb && from.body && tiesOf(scene, from.body).length === 0;
  return (hangs ? holdsOf(scene, kind, from) : [from]).reduce((joined, near) => {
    const at = along(to.at, difference(placeOf(scene, near), root));
    return withJoint(joined, kind, near, { ...to, at });
  }, scene);
}

/** It joins the body that it is dropped on, or those that are selected, or else brings `load`. */
function joint(kind: JointKind, load: Piece & { kind: Kind }): Piece {
  const centreOf = (body: BodyRef): Anchor => ({ body, at: [0, 0] });
  function usual(scene: Scene, from: Anchor, unit: number): Scene {
    return holdsOf(scene, kind, from).reduce(
      (joined, near) => withJoint(joined, kind, near, usualAnchor(joined, kind, near, unit)),
      scene,
    );
  }
  return {
    kind: "joint",
    add(scene, drop) {
      const { place, unit, magnet, selected } = drop;
      const under = place && solidAt(scene, place, magnet);
      if (under) return usual(scene, anchorOn(scene, under, place, magnet, kind === "pin"), unit);
      const [first, second] = place ? [] : selected.slice(-2).map(centreOf);
      if (second) return withJoint(scene, kind, first, second);
      if (first) return usual(scene, first, unit);
      const loaded = load.add(scene, drop);
      return usual(loaded, centreOf(lastOf(loaded, load.kind)), unit);
    },
  };
}

/** A loose lid that spans the box: level under gravity, and otherwise upright. */
const PISTON: Piece = {
  kind: "block",
  add(scene, { place, unit }) {
    const { box, gravity, track } = scene;
    if (!box || track || box.angle !== 0 || box.spin !== 0) {
      throw new RangeError("A piston needs a box that stands square, with no track.");
    }
    const axis = gravity[1] === 0 ? 0 : 1;
    // A hair shorter than the box, so that it does not rub on the walls.
    const size = box.size.map((side) => tidy(0.998 * side)).with(axis, unit) as Vector;
    const shares = place ? [0] : [0, 0.2, -0.2, 0.4, -0.4];
    return firstPossible(shares, (share) => {
      const at = roundTo((place ?? box.position)[axis] + share * box.size[axis], unit / 10);
      const position = box.position.with(axis, at) as Vector;
      const added = appended(scene, "block", {
        ...STILL,
        name: "Lid",
        size,
        position,
        velocity: [0, 0],
        mass: 1,
      });
      const a = itemKey(lastOf(added, "block"));
      return appended(added, "joint", { kind: "slider", a, direction: [1 - axis, axis] });
    });
  },
};

export const PIECES = {
  ball: BALL,
  block: BLOCK,
  // Its position is its centre of mass.
  wedge: solid("block", (unit) => ({
    ...STILL,
    corners: [inUnits(unit, -3, -1.5), inUnits(unit, 6, -1.5), inUnits(unit, -3, 3)],
  })),
  ramp: ramp(12, 6, 0),
  "curved ramp": ramp(10, 10, Math.PI / 2),
  peg: solid("ball", (unit) => ({ radius: unit / 2, fixed: true })),
  "lump of clay": solid("ball", (unit) => ({ radius: unit / 2, mass: 0.1, sticky: true })),
  piston: PISTON,
  spring: joint("spring", BLOCK),
  string: joint("string", BALL),
  rod: joint("rod", BALL),
  pin: joint("pin", BLOCK),
  slider: joint("slider", BLOCK),
} satisfies Record<string, Piece>;

export type PieceName = keyof typeof PIECES;

/** How far along a row, either way, a copy may be put. */
const PLACES_IN_ROW = Array.from({ length: 24 }, (_, i) => i + 1);

/** A copy takes its own number's name and colour. */
function copyOf(scene: Scene, body: ItemRef): ItemPatch {
  const { name: _name, color: _color, ...copy } = partOf(scene, body);
  return copy;
}

/** The body that a copy of this one is: for a joint it is its first body, which brings it along. */
export function copied(scene: Scene, body: ItemRef): ItemRef {
  const { a } = partOf(scene, body);
  return (a && anchorsOf(jointOf(scene, body))[0].body) || body;
}

/**
 * Adds a copy in the next free place of a row, with the body's joints to the world. Balls touch, as
 * in a cradle; a block stands a little apart, as a domino does; and a ramp goes on from its end.
 */
export function withCopy(scene: Scene, body: ItemRef): Scene {
  const { from = [0, 0], to = from, fixed } = partOf(scene, body);
  const steps = [...PLACES_IN_ROW, ...PLACES_IN_ROW.map((place) => -place)];
  if (!isBody(body)) {
    const shift = difference(to, from);
    return firstPossible([1, -1], (step) => {
      const ends = { from: along(from, shift, step), to: along(to, shift, step) };
      return appended(scene, body.kind, { ...copyOf(scene, body), ...ends });
    });
  }
  if (isSolid(scene)) {
    const copy = copyOf(scene, body);
    const position = freeSolidSpot(scene, copy, toVec3(copy.position ?? [0, 0]));
    if (!position) throw new RangeError("There is no room for a copy.");
    return appended(scene, body.kind, { ...copy, position });
  }
  const { corners, radius } = figureOf(scene, body);
  const [width, height] = [0, 1].map((axis) => {
    const parts = corners.map((corner) => corner[axis]);
    return Math.max(...parts) - Math.min(...parts) + 2 * radius;
  });
  const pitch = (fixed ? 3 : 1) * width + (radius > 0 ? 0 : height / 2);
  const anchored = tiesOf(scene, body).filter(({ other }) => !other.body);
  return firstPossible(steps, (step) => {
    const shift = scaled([pitch, 0], step);
    const position = along(poseOf(scene, body).position, shift);
    const added = appended(scene, body.kind, { ...copyOf(scene, body), position });
    const a = itemKey(lastOf(added, body.kind));
    return anchored.reduce((joined, { ref, other, joint: { direction } }) => {
      const far = direction ? {} : { atB: along(other.at, shift) };
      return appended(joined, "joint", { ...copyOf(scene, ref), a, ...far });
    }, added);
  });
}
