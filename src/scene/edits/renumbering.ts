import { bodyColor, unusedColor, type BodyRef } from "../kinds/index.ts";
import { gasColor, firstBallOf } from "../kinds/ball.ts";
import type { Scene } from "../scene.ts";

/** From number `at` on, `by` bodies of a kind come in, or go if it is negative. */
export interface Shift {
  kind: BodyRef["kind"];
  at: number;
  by: number;
}

/** A body's number after these shifts, or null if it is gone. */
export function renumbered({ kind, index }: BodyRef, shifts: Shift[]): number | null {
  let number = index;
  for (const shift of shifts) {
    if (shift.kind !== kind || number < shift.at) continue;
    number += shift.by;
    if (number < shift.at) return null;
  }
  return number;
}

export function reversed(shifts: Shift[]): Shift[] {
  return shifts.map((shift) => ({ ...shift, by: -shift.by })).reverse();
}

/** The default colours go by number, so a body whose number changes is given the one it had. */
export function keepingColors(before: Scene, after: Scene, shifts: Shift[]): Scene {
  const back = reversed(shifts);
  function colored<Body extends { color?: string }>(
    body: Body,
    kind: "ball" | "die",
    index: number,
  ) {
    const was = renumbered({ kind, index }, back);
    const usual = bodyColor(after, { kind, index });
    const color =
      was === null ? unusedColor(before, kind, usual) : bodyColor(before, { kind, index: was });
    return body.color || color === usual ? body : { ...body, color };
  }
  const balls = after.balls.map((ball, index) => colored(ball, "ball", index));
  const dice = after.dice.map((die, index) => colored(die, "die", index));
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
  return { ...after, balls, dice, gas: gases };
}
