// Edits that keep a scene's joints whole: moving a body that is held, and changing a joint.
import { hasLength, itemKey, type Vector, toVector } from "../../../physics/index.ts";
import { bodyIn, type BodyPatch, type BodyRef, isInner } from "../kinds/index.ts";
import { bodyNamed, JOINT, JOINT_SETTINGS, jointsOn, type SceneJoint } from "../kinds/joint.ts";
import type { Scene } from "../scene.ts";
import { distance, rotate } from "./placement.ts";
import { patchBody, patched, setMotion } from "./scene-edits.ts";

/** Rounds of pulling a body towards each of its rods and strings in turn. */
const MOST_PULLS = 200;
/** A string is taut if it is short of its length by less than this share. */
const TAUT = 1e-6;

type End = [key: string | undefined, at: Vector];

const plus = (p: Vector, q: Vector): Vector => [p[0] + q[0], p[1] + q[1]];
const minus = (p: Vector, q: Vector): Vector => [p[0] - q[0], p[1] - q[1]];

/** The end that is on the body with this key, and then the other. */
function endsFrom({ a, b, atA, atB }: SceneJoint, key = a): [End, End] {
  const [first, second]: End[] = [
    [a, atA],
    [b, atB],
  ];
  return a === key ? [first, second] : [second, first];
}

/** The frame of a joint's end. The world's is at the origin. */
function frameOf(scene: Scene, key: string | undefined) {
  const body = key ? bodyIn(scene, bodyNamed(key)) : undefined;
  return { position: body?.position ?? ([0, 0] as Vector), angle: body?.angle ?? 0 };
}

function placeOf(scene: Scene, [key, at]: End): Vector {
  const { position, angle } = frameOf(scene, key);
  return plus(toVector(position), rotate(at, angle));
}

/** From the end on this body to the other end. */
function spanOf(scene: Scene, joint: SceneJoint, key = joint.a): Vector {
  const [near, far] = endsFrom(joint, key);
  return minus(placeOf(scene, far), placeOf(scene, near));
}

/** How far apart a joint's ends are at the start. */
export function startLength(scene: Scene, joint: SceneJoint): number {
  return distance(spanOf(scene, joint), [0, 0]);
}

function shifted(scene: Scene, key: string, by: Vector): Scene {
  const position = plus(toVector(frameOf(scene, key).position), by);
  return setMotion(scene, bodyNamed(key), { position });
}

/** Moves a body, without turning it, to where the rods and strings of a set length allow it. */
function withinReach(scene: Scene, body: BodyRef, joints: SceneJoint[]): Scene {
  const key = itemKey(body);
  const ties = joints.flatMap((joint) =>
    joint.kind !== "spring" && joint.length
      ? [
          {
            span: spanOf(scene, joint, key),
            length: joint.length,
            slackens: joint.kind === "string",
          },
        ]
      : [],
  );
  let shift: Vector = [0, 0];
  for (let pull = 0; pull < MOST_PULLS; pull++) {
    for (const { span, length, slackens } of ties) {
      const [dx, dy] = minus(span, shift);
      const apart = distance(span, shift);
      if (apart === 0 || (slackens && apart <= length)) continue;
      shift = minus(span, [(dx * length) / apart, (dy * length) / apart]);
    }
  }
  return shift[0] === 0 && shift[1] === 0 ? scene : shifted(scene, key, shift);
}

/** Whatever is pinned to a body that has moved goes with it, and so does a pin in the world. */
function withPinsClosed(scene: Scene, moved: BodyRef): Scene {
  let edited = scene;
  const placed = new Set([itemKey(moved)]);
  for (const key of placed) {
    for (const index of jointsOn(edited, bodyNamed(key))) {
      const pin = JOINT.listed(edited)[index];
      if (pin.kind !== "pin" || startLength(edited, pin) === 0) continue;
      const [, [other, at]] = endsFrom(pin, key);
      const miss = minus([0, 0], spanOf(edited, pin, key));
      if (other && !placed.has(other) && isInner(bodyNamed(other))) {
        edited = shifted(edited, other, miss);
        placed.add(other);
      } else {
        const point = plus(at, rotate(miss, -frameOf(edited, other).angle));
        const patch = pin.a === key ? { atB: point } : { atA: point };
        edited = patchBody(edited, { kind: "joint", index }, patch);
      }
    }
  }
  return edited;
}

/**
 * As `setMotion`, for a body that may have joints. A length that was left out follows the body, and
 * one that was set holds it. A pinned body turns about its pin.
 */
export function moveBody(scene: Scene, body: BodyRef, patch: BodyPatch): Scene {
  const moved = setMotion(scene, body, patch);
  const joints = jointsOn(scene, body).map((index) => JOINT.listed(scene)[index]);
  if (joints.length === 0 || (!patch.position && patch.angle === undefined)) return moved;
  if (!isInner(body)) return withPinsClosed(moved, body);
  const key = itemKey(body);
  const pins = joints.filter(({ kind }) => kind === "pin");
  const pivot = patch.position ? undefined : (pins.find(({ b }) => !b) ?? pins[0]);
  const turned = pivot ? shifted(moved, key, spanOf(moved, pivot, key)) : moved;
  return withPinsClosed(withinReach(turned, body, joints), body);
}

/** What a joint needs to become another kind. */
function asKind(scene: Scene, joint: SceneJoint, kind: SceneJoint["kind"]): SceneJoint {
  const dropped = JOINT_SETTINGS[joint.kind].filter((key) => !JOINT_SETTINGS[kind].includes(key));
  const needed: Record<SceneJoint["kind"], Partial<SceneJoint>> = {
    spring: { stiffness: joint.stiffness ?? 50 },
    string: { length: undefined },
    rod: { length: undefined },
    pin: { atA: plus(joint.atA, rotate(spanOf(scene, joint), -frameOf(scene, joint.a).angle)) },
    slider: { direction: joint.direction ?? [1, 0] },
  };
  const cleared = Object.fromEntries(dropped.map((key) => [key, undefined]));
  // A pin's two points coincide, so a length is measured to the body's position instead.
  const parted = joint.kind === "pin" && hasLength(kind) && { atA: [0, 0] as Vector };
  return patched(joint, { ...cleared, ...parted, ...needed[kind], kind });
}

/** A rod or a taut string that is given a new length or end draws its body along. */
export function changeJoint(scene: Scene, index: number, patch: Partial<SceneJoint>): Scene {
  const before = JOINT.listed(scene)[index];
  const { kind = before.kind } = patch;
  const joint = patched(kind === before.kind ? before : asKind(scene, before, kind), patch);
  const edited = { ...scene, joints: JOINT.listed(scene).with(index, joint) };
  const held = [joint.a, joint.b]
    .flatMap((key) => (key ? [bodyNamed(key)] : []))
    .find((body) => isInner(body) && bodyIn(scene, body));
  const reshaped = patch.length ?? patch.atA ?? patch.atB;
  if (!held || !reshaped || kind === "spring" || kind === "slider") return edited;
  const key = itemKey(held);
  if (!hasLength(kind))
    return withPinsClosed(shifted(edited, key, spanOf(edited, joint, key)), held);
  const wasTaut = startLength(scene, before) >= (1 - TAUT) * (before.length ?? 0);
  return withPinsClosed(
    withinReach(edited, held, [wasTaut ? { ...joint, kind: "rod" } : joint]),
    held,
  );
}
