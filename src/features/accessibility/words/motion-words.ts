import type { Motion } from "../../../scene/kinds/index.ts";
import { toDegrees } from "../../../text/rounding.ts";
import { roundToDecimals, roundToFigures } from "../../../text/numbers.ts";

// Units are spelt out, since screen readers say "m slash s".

/** In SI units. Anything smaller is the engine's rounding. */
const NOTHING = 1e-12;

/** To three figures, or as set if that takes only a few more. */
export function spoken(value: number): string {
  if (Math.abs(value) < NOTHING) return "0";
  const set = Number(value.toPrecision(5));
  const rounded = Math.abs(set - value) < 1e-12 * Math.abs(value) ? set : roundToFigures(value, 3);
  const [digits, power] = (Math.abs(rounded) < 1e-4 ? rounded.toExponential() : `${rounded}`).split(
    "e",
  );
  return (power ? `${digits} times 10 to the ${Number(power)}` : digits).replaceAll("-", "minus ");
}

/** `unit` is the plural, and may go on after its noun: "metres per second". */
export function amount(value: number, unit: string): string {
  const number = spoken(value);
  return `${number} ${number === "1" ? unit.replace(/s\b/, "") : unit}`;
}

function heading(vx: number, vy: number): string {
  const slope = roundToDecimals(toDegrees(Math.atan2(Math.abs(vy), Math.abs(vx))), 1);
  const side = vx > 0 ? "right" : "left";
  if (slope === 0) return `to the ${side}`;
  if (slope === 90) return vy > 0 ? "up" : "down";
  return `to the ${side} and ${amount(slope, "degrees")} ${vy > 0 ? "up" : "down"}`;
}

export function velocityWords({ vx, vy }: Motion): string {
  const speed = Math.hypot(vx, vy);
  if (speed < NOTHING) return "at rest";
  return `moving at ${amount(speed, "metres per second")} ${heading(vx, vy)}`;
}

export function placeWords({ x, y }: Motion, track: boolean): string {
  return track ? `at x ${amount(x, "metres")}` : `at x ${spoken(x)}, y ${spoken(y)} metres`;
}

export function angleWords({ angle }: Motion): string {
  return `at an angle of ${amount(roundToDecimals(toDegrees(angle), 1), "degrees")}`;
}

export function spinWords({ spin }: Motion): string {
  if (Math.abs(spin) < NOTHING) return "not spinning";
  const rate = amount(Math.abs(toDegrees(spin)), "degrees per second");
  return `spinning ${spin > 0 ? "anticlockwise" : "clockwise"} at ${rate}`;
}
