import type { Vector } from "../../../physics/index.ts";
import { roundTo, toDegrees, toRadians } from "../../text/rounding.ts";
import type { BodyPatch } from "../../scene/edits/scene-edits.ts";
import type { SceneBody } from "../../scene/kinds/index.ts";

/** What the arrow keys change in a body. */
export type Handling = "move" | "aim" | "steer" | "turn";

/** What one press is worth, in m, m/s, degrees and degrees a second. */
export interface Steps {
  length: number;
  speed: number;
  angle: number;
  spin: number;
}

/** Onto the next multiple of `step`, so that round values, and zero, can be reached exactly. */
function stepped(value: number, steps: number, step: number): number {
  return steps === 0 ? value : roundTo(value + steps * step, step);
}

function steer([vx, vy]: Vector, [across, up]: Vector, steps: Steps, track: boolean): Vector {
  // Without its last bits, which would otherwise drift with every turn.
  const before = Number(Math.hypot(vx, vy).toPrecision(14));
  const speed = Math.max(0, stepped(before, up, steps.speed));
  if (track) return [(Math.sign(across) || Math.sign(vx) || 1) * speed + 0, 0];
  const degrees = stepped(toDegrees(Math.atan2(vy, vx)), -across, steps.angle);
  // cos 90° is 6e-17 in floating point, and straight up must be exactly that.
  const part = (share: number) => (Math.abs(share) < 1e-12 ? 0 : speed * share + 0);
  return [part(Math.cos(toRadians(degrees))), part(Math.sin(toRadians(degrees)))];
}

/** The change that so many steps to the right and up make. Left turns anticlockwise. */
export function nudge(
  now: SceneBody,
  how: Handling,
  way: Vector,
  steps: Steps,
  track: boolean,
): BodyPatch {
  const [across, up] = way;
  const shifted = ([x, y]: Vector, step: number): Vector => [
    stepped(x, across, step),
    stepped(y, track ? 0 : up, step),
  ];
  if (how === "move") return { position: shifted(now.position, steps.length) };
  if (how === "aim") return { velocity: shifted(now.velocity, steps.speed) };
  if (how === "steer") return { velocity: steer(now.velocity, way, steps, track) };
  if (!("spin" in now)) throw new RangeError("A ball does not turn. Press S to steer it.");
  return across !== 0
    ? { angle: toRadians(stepped(toDegrees(now.angle), -across, steps.angle)) }
    : { spin: toRadians(stepped(toDegrees(now.spin), up, steps.spin)) };
}
