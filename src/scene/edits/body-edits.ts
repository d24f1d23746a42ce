// Edits that work for any body, whether it is listed or one of a gas.
import { changeJoint } from "./joint-edits.ts";
import { jointsOn } from "../kinds/joint.ts";
import type { Setup } from "../../../physics/index.ts";
import { firstBallOf, type SceneGas } from "../kinds/gas.ts";
import type { Scene } from "../scene.ts";
import { forceParts, type SceneForce } from "../kinds/kind.ts";
import {
  type BodyRef,
  forceOf,
  gasPlaceOf,
  itemKey,
  type ItemPatch,
  type ItemRef,
} from "../kinds/index.ts";
import { withClockAtZero } from "./clock.ts";
import { countsWithout, regrouped, withSettings, writtenOut } from "./gas-edits.ts";
import { type Shift, withShift } from "./renumbering.ts";
import { patchBody, patched, removeBody } from "./scene-edits.ts";

/** A ball of a gas takes more room, or other room, only if the rest stay where they are. */
export function changeBody(scene: Scene, setup: Setup, body: ItemRef, patch: ItemPatch): Scene {
  if (body.kind === "joint") return changeJoint(scene, body.index, patch);
  const movesOthers = gasPlaceOf(scene, body) && (patch.position || patch.radius);
  return patchBody(movesOthers ? regrouped(writtenOut(scene, setup), scene) : scene, body, patch);
}

/** The parts in which a force differs from the body's present one. Undefined removes a part. */
export function typedParts(scene: Scene, body: BodyRef, force: SceneForce = {}): SceneForce {
  const present = forceOf(scene, body) ?? {};
  const typed = forceParts(scene).filter((part) => force[part] !== present[part]);
  return Object.fromEntries(typed.map((part) => [part, force[part]]));
}

/** In what is typed, `t` is the clock's, even if the scene came with a `startTime`. */
export function withForceParts(scene: Scene, body: BodyRef, parts: SceneForce): Scene {
  if (Object.keys(parts).length === 0) return scene;
  const onClock = withClockAtZero(scene);
  const force = patched(forceOf(onClock, body) ?? {}, parts);
  return patchBody(onClock, body, { force: Object.keys(force).length > 0 ? force : undefined });
}

/** From the highest number down, so that each removal leaves the others' numbers alone. */
function lastFirst(bodies: ItemRef[]): ItemRef[] {
  return bodies.toSorted((a, b) => b.index - a.index);
}

/** The items in the order of their removal, which begins with every joint that goes. */
function removals(scene: Scene, items: ItemRef[]): ItemRef[] {
  const held = items.flatMap((item) => jointsOn(scene, item));
  const all = [...items, ...held.map((index): ItemRef => ({ kind: "joint", index }))];
  const once = [...new Map(all.map((item) => [itemKey(item), item])).values()];
  return lastFirst(once).toSorted(
    (a, b) => Number(b.kind === "joint") - Number(a.kind === "joint"),
  );
}

export function shiftsOfRemoving(scene: Scene, items: ItemRef[]): Shift[] {
  return removals(scene, items).map(({ kind, index }) => ({ kind, at: index, by: -1 }));
}

export function withoutBodies(scene: Scene, setup: Setup, bodies: ItemRef[]): Scene {
  const balls = bodies.filter(({ kind }) => kind === "ball").map(({ index }) => index);
  const ofGas = bodies.some((body) => gasPlaceOf(scene, body));
  const rest = removals(scene, bodies).reduce(removeBody, ofGas ? writtenOut(scene, setup) : scene);
  const left = ofGas ? regrouped(rest, scene, countsWithout(scene, balls)) : rest;
  // A model's balls stand for the measured bodies by number, and another must not take that place.
  const { measurement } = left;
  const measured = measurement?.bodies.length ?? 0;
  const replaced = balls.some((ball) => ball < measured) && left.balls.length >= measured;
  if (!measurement || !replaced) return left;
  return { ...left, measurement: patched(measurement, { model: undefined }) };
}

/** The shift of giving a gas another number of balls, or with 0 of removing it. */
export function shiftOfGas(scene: Scene, index: number, count: number): Shift {
  const before = scene.gas[index].count;
  const at = firstBallOf(scene, index) + Math.min(before, count);
  return { kind: "ball", at, by: count - before };
}

/** Changes a gas's settings, or with null removes it. */
export function changeGas(scene: Scene, index: number, patch: Partial<SceneGas> | null): Scene {
  const changed = patch && withSettings(scene.gas[index], patch);
  const shift = shiftOfGas(scene, index, changed?.count ?? 0);
  const gas = changed ? scene.gas.with(index, changed) : scene.gas.toSpliced(index, 1);
  return withShift(scene, { ...scene, gas }, shift);
}
