// The points by which a selected piece is reshaped. The pointer and the keyboard share them.
import { type Vector, toVector } from "../../../physics/index.ts";
import { pointAt } from "../../scene/edits/curve.ts";
import { along, difference, directionOf, unitFrom } from "../../analysis/instruments/geometry.ts";
import { distance, keepInside } from "../../scene/edits/placement.ts";
import { isLocked, lockOn } from "../../assignment/locks.ts";
import { BLOCK } from "../../scene/kinds/block.ts";
import {
  exists,
  isBody,
  type BodyRef,
  type ItemKind,
  type ItemRef,
} from "../../scene/kinds/index.ts";
import { rectangle } from "../../scene/kinds/polygon.ts";
import { RAMP } from "../../scene/kinds/ramp.ts";
import type { Lab } from "../../store/store.ts";
import type { Scene } from "../../scene/scene.ts";
import { roundToFigures } from "../../text/numbers.ts";
import { formatTick } from "../../text/quantities.ts";
import { dragStep, roundTo, toDegrees, toRadians } from "../../text/rounding.ts";
import { dotAt, gapAlong, onCurves, squared, tidied } from "./figures.ts";
import { anchorFrom, anchorOn, endsOf, lengthOf, solidAt } from "./joining.ts";
import {
  anchorsOf,
  jointOf,
  figureOf,
  fromOwn,
  placeOf,
  poseOf,
  shapeOf,
  tiesOf,
  toOwn,
  wallsOf,
  type Anchor,
  type Changes,
} from "./layout.ts";
import { patchFor } from "./moving.ts";
import { atRoundAngle, bendThrough, shifted, withEnd, type End } from "./ramps.ts";
import { restingPose } from "./resting.ts";

export interface Handle {
  name: string;
  at: Vector;
  /** One that turns or bends its piece is drawn round, and one that sizes it square. */
  round?: boolean;
  /** What taking it to a point changes. It snaps to what is within `magnet` metres. */
  drag(point: Vector, magnet: number): Changes;
}

/** The pixels by which a handle stands off its piece. */
export const HANDLE_OFFSET = 34;

const brief = (value: number) => formatTick(roundToFigures(value, 3));
const inDegrees = (radians: number) => `${formatTick(roundTo(toDegrees(radians), 0.1))}°`;

/** A size that a person would type, and never so small that it could not be taken hold of again. */
function roundSize(size: number, magnet: number): number {
  const step = magnet > 0 ? dragStep(magnet / 8) : 1e-9;
  return Math.max(2 * step, roundTo(size, step));
}

/** The opposite corner stays where it is, and joints keep their places on the block. */
function sizeHandles(scene: Scene, body: BodyRef, size: Vector): Handle[] {
  const pose = poseOf(scene, body);
  return rectangle(size).map((corner, i) => ({
    name: `corner ${i + 1}`,
    at: fromOwn(pose, corner),
    drag(point, magnet) {
      const inside = keepInside(scene.box, point, [0, 0]);
      const onSurface = onCurves([...wallsOf(scene), ...RAMP.listed(scene)], inside, magnet);
      const own = squared(toOwn(pose, onSurface ?? inside), [corner], magnet / 2);
      const [width, height] = own.map((part, axis) => {
        const side = Math.sign(corner[axis]) * part + size[axis] / 2;
        return (onSurface || part === corner[axis]) && side > magnet
          ? side
          : roundSize(side, magnet);
      });
      const resized = ([x, y]: Vector): Vector => [(x * width) / size[0], (y * height) / size[1]];
      const position = tidied(fromOwn(pose, difference(resized(corner), corner)));
      const joints = tiesOf(scene, body).map((tie): Changes[number] => {
        const at = resized(tie.own.at);
        if (tie.joint.kind === "pin") {
          return [tie.ref, { [tie.field]: toOwn({ ...pose, position }, placeOf(scene, tie.own)) }];
        }
        const moved = difference(fromOwn({ ...pose, position }, at), placeOf(scene, tie.own));
        const far = tie.other.body ? {} : { atB: along(tie.other.at, moved) };
        return [tie.ref, { ...far, [tie.field]: at }];
      });
      return [[body, { size: [width, height], position }], ...joints];
    },
  }));
}

function cornerHandles(scene: Scene, body: BodyRef, corners: Vector[]): Handle[] {
  const pose = poseOf(scene, body);
  return corners.map((corner, i) => ({
    name: `corner ${i + 1}`,
    at: fromOwn(pose, corner),
    drag(point, magnet) {
      const own = toOwn(pose, keepInside(scene.box, point, [0, 0]));
      return [[body, { corners: corners.with(i, squared(own, corners.toSpliced(i, 1), magnet)) }]];
    },
  }));
}

/** It stands `offset` metres beyond the block's own right, and lifts it clear of what it lies on. */
function turnHandle(scene: Scene, body: BodyRef, offset: number): Handle {
  const pose = poseOf(scene, body);
  const right = Math.max(...shapeOf(scene, body).corners.map(([x]) => x));
  return {
    name: "angle",
    at: fromOwn(pose, [right + offset, 0]),
    round: true,
    drag(point, magnet) {
      const way = difference(atRoundAngle(pose.position, point, magnet), pose.position);
      const turned = { ...pose, angle: toRadians(Math.round(directionOf(way))) };
      return [[body, patchFor(scene, body, restingPose(scene, body, turned, 0, true) ?? turned)]];
    },
  };
}

function blockHandles(scene: Scene, { index }: ItemRef, offset: number): Handle[] {
  const body: BodyRef = { kind: "block", index };
  const { size, corners = [] } = BLOCK.listed(scene)[body.index];
  const pinned = tiesOf(scene, body).some(({ joint }) => joint.kind === "pin");
  return [
    ...(size ? sizeHandles(scene, body, toVector(size)) : cornerHandles(scene, body, corners)),
    ...(pinned || scene.track ? [] : [turnHandle(scene, body, offset)]),
  ];
}

function rampHandles(scene: Scene, body: ItemRef): Handle[] {
  const ramp = RAMP.listed(scene)[body.index];
  const endHandle = (name: string, end: End): Handle => ({
    name,
    at: ramp[end],
    drag: (point, magnet) => [[body, withEnd(scene, body.index, end, point, magnet)]],
  });
  const bend: Handle = {
    name: "bend",
    at: pointAt(ramp, 0.5),
    round: true,
    drag: (point, magnet) => [[body, { bend: bendThrough(scene, body.index, point, magnet) }]],
  };
  return [endHandle("start", "from"), bend, endHandle("end", "to")];
}

/** An end at a body's centre has its handle just outside the body, which is left free to be dragged. */
function endPlace(scene: Scene, own: Anchor, other: Anchor, offset: number): Vector {
  const place = placeOf(scene, own);
  if (!own.body || own.at.some(Boolean)) return place;
  const way = unitFrom(place, placeOf(scene, other));
  return along(place, way, offset - gapAlong(dotAt(place), figureOf(scene, own.body), way).gap);
}

/** Moving an end leaves a string taut and a spring at its natural length. */
function endHandles(scene: Scene, ref: ItemRef, offset: number): Handle[] {
  const joint = jointOf(scene, ref);
  const anchors = anchorsOf(joint);
  return anchors.map((own, end) => ({
    name: own.body ? `end ${end + 1}` : "anchor",
    at: endPlace(scene, own, anchors[1 - end], offset / 3),
    drag(point, magnet) {
      const other = anchors[1 - end];
      const found = anchorFrom(scene, other, point, magnet);
      const moved = found.body || other.body ? found : own;
      const [a, b]: Anchor[] = anchors.with(end, moved);
      const apart = distance(placeOf(scene, a), placeOf(scene, b));
      return [[ref, { ...endsOf(a, b), length: joint.kind === "spring" ? apart : undefined }]];
    },
  }));
}

function pinChanges(scene: Scene, ref: ItemRef, point: Vector, magnet: number): Changes {
  const [a, b] = anchorsOf(jointOf(scene, ref));
  if (!a.body || !solidAt(scene, point, magnet)) return [];
  const own = anchorOn(scene, a.body, point, magnet, true);
  return [[ref, { atA: own.at, atB: toOwn(poseOf(scene, b.body), placeOf(scene, own)) }]];
}

function jointHandles(scene: Scene, ref: ItemRef, offset: number): Handle[] {
  const joint = jointOf(scene, ref);
  const [a] = anchorsOf(joint);
  const at = placeOf(scene, a);
  if (joint.kind === "pin") {
    return [{ name: "place", at, drag: (point, magnet) => pinChanges(scene, ref, point, magnet) }];
  }
  if (!joint.direction) return endHandles(scene, ref, offset);
  const direction: Handle = {
    name: "direction",
    at: along(at, unitFrom([0, 0], joint.direction), 4 * offset),
    round: true,
    drag: (point, magnet) => [[ref, { direction: unitFrom(at, atRoundAngle(at, point, magnet)) }]],
  };
  return [direction];
}

/** A joint takes its bodies along, and their other anchors, so that a whole pendulum moves. */
function shiftJoint(scene: Scene, ref: ItemRef, shift: Vector): Changes {
  return anchorsOf(jointOf(scene, ref)).flatMap(({ body }): Changes => {
    if (!body || body.kind === "box") return [];
    const anchored = tiesOf(scene, body).filter(
      ({ joint, other }) => !other.body && !joint.direction,
    );
    return [
      [body, { position: along(poseOf(scene, body).position, shift) }],
      ...anchored.map((tie): Changes[number] => [tie.ref, { atB: along(tie.other.at, shift) }]),
    ];
  });
}

interface Shaping {
  /** `offset` is the metres by which a handle stands off its piece. */
  handles(scene: Scene, item: ItemRef, offset: number): Handle[];
  /** The numbers that its handles set. */
  reading(scene: Scene, index: number): string;
  /** Moves the whole of a piece that has no position of its own. */
  shift?(scene: Scene, item: ItemRef, by: Vector, magnet: number): Changes;
}

export const SHAPING: Partial<Record<ItemKind, Shaping>> = {
  block: {
    handles: blockHandles,
    reading(scene, index) {
      const { corners } = shapeOf(scene, { kind: "block", index });
      const sides = [0, 1].map((axis) => {
        const parts = corners.map((corner) => corner[axis]);
        return brief(Math.max(...parts) - Math.min(...parts));
      });
      const { angle } = BLOCK.listed(scene)[index];
      return `${sides.join(" × ")} m${angle === 0 ? "" : ` at ${inDegrees(angle)}`}`;
    },
  },
  ramp: {
    handles: rampHandles,
    reading(scene, index) {
      const { from, to, bend } = RAMP.listed(scene)[index];
      const [across, up] = difference(to, from).map(Math.abs);
      if (bend !== 0) return `${brief(up)} m high, bent ${inDegrees(Math.abs(bend))}`;
      return `${brief(distance(from, to))} m at ${inDegrees(Math.atan2(up, across))}`;
    },
    shift: (scene, body, by, magnet) => [[body, shifted(scene, body.index, by, magnet)]],
  },
  joint: {
    handles: jointHandles,
    reading(scene, index) {
      const joint = jointOf(scene, { kind: "joint", index });
      if (joint.direction) return `at ${inDegrees(toRadians(directionOf(joint.direction)))}`;
      const [a] = anchorsOf(joint);
      if (joint.kind === "pin") return `${brief(Math.hypot(...a.at))} m from the centre`;
      return `${brief(lengthOf(scene, joint))} m long`;
    },
    shift: shiftJoint,
  },
};

/** The handles of the one selected item. They set the start, so only a ramp has them after that. */
export function handlesNow(lab: Lab, offset: number): { item: ItemRef; handles: Handle[] } | null {
  const [item, another] = lab.selected;
  if (!item || another || lab.playing || lab.concealed || !exists(lab.setup, item)) return null;
  const locked = isLocked(lab, isBody(item) ? lockOn(item, "size") : "world");
  const inPlace = lab.referenceFrame.kind === "lab" && (lab.time === 0 || item.kind === "ramp");
  const handles = inPlace && !locked && SHAPING[item.kind]?.handles(lab.scene, item, offset);
  return handles ? { item, handles } : null;
}
