import { bodyId, bodyRef, itemKey } from "../../../physics/index.ts";
import {
  bodyColor,
  isInner,
  mapBodies,
  unusedColor,
  writtenOf,
  countsIn,
  type ItemRef,
} from "../kinds/index.ts";
import { gasColor, firstBallOf } from "../kinds/gas.ts";
import { bodyNamed } from "../kinds/joint.ts";
import type { Scene } from "../scene.ts";

/** From number `at` on, `by` bodies of a kind come in, or go if it is negative. */
export interface Shift {
  kind: ItemRef["kind"];
  at: number;
  by: number;
}

/** A body's number after these shifts, or null if it is gone. */
export function renumbered({ kind, index }: ItemRef, shifts: Shift[]): number | null {
  let number = index;
  for (const shift of shifts) {
    if (shift.kind !== kind || number < shift.at) continue;
    number += shift.by;
    if (number < shift.at) return null;
  }
  return number;
}

/**
 * Keeps joints, stuck groups and explosions on the same bodies, in a scene whose lists have taken
 * a shift. A stuck group that loses a member is dissolved, since the rest may no longer touch.
 */
export function withShift(before: Scene, after: Scene, shift: Shift): Scene {
  const [was, now] = [countsIn(before), countsIn(after)];
  const follow = (item: ItemRef): ItemRef[] => {
    const index = renumbered(item, [shift]);
    return index === null ? [] : [{ ...item, index }];
  };
  const followIds = (ids: number[]) =>
    ids.flatMap((id) => follow(bodyRef(id, was))).map((body) => bodyId(body, now));
  const joints = after.joints?.flatMap((joint) => {
    const [a, b] = [joint.a, joint.b].map((key) => key && follow(bodyNamed(key)).map(itemKey)[0]);
    return a && (b || !joint.b) ? [{ ...joint, a, ...(b && { b }) }] : [];
  });
  return {
    ...after,
    ...(joints && { joints }),
    stuck: after.stuck.map(followIds).filter((ids, k) => ids.length === after.stuck[k].length),
    explosions: after.explosions
      .map((blast) => (blast.balls ? { ...blast, balls: followIds(blast.balls) } : blast))
      .filter((blast) => !blast.balls || blast.balls.length > 1),
  };
}

export function reversed(shifts: Shift[]): Shift[] {
  return shifts.map((shift) => ({ ...shift, by: -shift.by })).reverse();
}

/** The default colours go by number, so a body whose number changes is given the one it had. */
export function keepingColors(before: Scene, after: Scene, shifts: Shift[]): Scene {
  const back = reversed(shifts);
  const colored = mapBodies(after, (body, ref) => {
    if (!isInner(ref) || writtenOf(after, ref)?.color) return body;
    const index = renumbered(ref, back);
    const usual = bodyColor(after, ref);
    const color =
      index === null ? unusedColor(before, ref.kind, usual) : bodyColor(before, { ...ref, index });
    return color === usual ? body : { ...body, color };
  });
  const remaining = before.gas.flatMap(({ count }, index) => {
    const first = firstBallOf(before, index);
    const numbers = Array.from({ length: count }, (_, number) => first + number);
    const remains = numbers.some(
      (ball) => renumbered({ kind: "ball", index: ball }, shifts) !== null,
    );
    return remains ? [gasColor(before, index)] : [];
  });
  const gases = after.gas.map((gas, index) =>
    remaining[index] === gasColor(after, index) ? gas : { ...gas, color: remaining[index] },
  );
  return { ...colored, gas: gases };
}
