// Where a ball or a block in space has room.
import { niceBelow, roundTo } from "../../text/rounding.ts";
import {
  add3,
  axesOf,
  dot3,
  norm,
  type Quat,
  scale3,
  sub3,
  toVec3,
  type Vec3,
  solidStateOf,
  type Setup,
} from "../../../physics/index.ts";
import { type BodyPatch, allBodies, reachOf } from "../kinds/index.ts";
import type { Scene } from "../scene.ts";

const UNTURNED: Quat = [0, 0, 0, 1];

/** How far a body reaches from its position in a direction. */
export function reachAlong(
  { size, radius = 0, orientation = UNTURNED }: BodyPatch,
  direction: Vec3,
) {
  if (!size) return radius;
  return axesOf(orientation).reduce(
    (sum, axis, k) => sum + (size[k] / 2) * Math.abs(dot3(axis, direction)),
    0,
  );
}

/** The nearest position at which the body is inside the box. */
export function keptInside({ box }: Scene, body: BodyPatch, wanted: Vec3): Vec3 {
  if (!box) return wanted;
  return axesOf(box.orientation ?? UNTURNED).reduce((position, axis, k) => {
    const room = Math.max(0, box.size[k] / 2 - reachAlong(body, axis));
    const along = dot3(sub3(position, toVec3(box.position)), axis);
    const past = along - Math.min(room, Math.max(-room, along));
    return sub3(position, scale3(axis, past));
  }, wanted);
}

const radiusOf = ({ size, radius = 0 }: BodyPatch) => (size ? norm(...toVec3(size)) / 2 : radius);

/** The search for a free spot covers this many steps each way. */
const SEARCH_STEPS = 5;

/**
 * The spot nearest `wanted` that is clear of the other bodies: on its own level if there is one.
 * With none wanted it is near the middle, and if possible leaves every body room to turn.
 */
export function freeSolidSpot(scene: Scene, body: BodyPatch, wanted?: Vec3): Vec3 | null {
  const others = [...scene.balls, ...(scene.blocks ?? [])];
  // Two bodies are apart if some direction parts them, and these are the likeliest.
  const isClear = (spot: Vec3) =>
    others.every((other) => {
      const apart = sub3(spot, toVec3(other.position));
      return [scale3(apart, 1 / norm(...apart)), ...axesOf(other.orientation ?? UNTURNED)].some(
        (way) => Math.abs(dot3(apart, way)) >= reachAlong(body, way) + reachAlong(other, way),
      );
    });
  const isRoomy = (spot: Vec3) =>
    others.every(
      (other) => norm(...sub3(spot, toVec3(other.position))) > radiusOf(body) + radiusOf(other),
    );
  const step = Number((2.5 * radiusOf(body)).toPrecision(1));
  const range = Array.from({ length: 2 * SEARCH_STEPS + 1 }, (_, i) => SEARCH_STEPS - i);
  const offsets = range
    .flatMap((y) => range.flatMap((x) => range.map((z): Vec3 => [x, y, z])))
    .sort((a, b) => Math.abs(a[1]) - Math.abs(b[1]) || norm(...a) - norm(...b));
  const middle = wanted ?? toVec3(scene.box?.position ?? [0, 0]);
  const spots = offsets.map((offset) =>
    keptInside(scene, body, add3(middle, scale3(offset, step))),
  );
  return (wanted ? undefined : spots.find(isRoomy)) ?? spots.find(isClear) ?? null;
}

/** The place and size of a box with room round every body's start. */
export function solidBoxAround(setup: Setup): { position: Vec3; size: Vec3 } {
  const bodies = allBodies(setup).map((body) => ({
    at: solidStateOf(setup.start, body.kind, body.index).position,
    room: 3 * reachOf(setup, body),
  }));
  if (bodies.length === 0) return { position: [0, 0, 0], size: [2, 2, 2] };
  const [low, high] = [-1, 1].map(
    (way) =>
      [0, 1, 2].map(
        (k) => way * Math.max(...bodies.map(({ at, room }) => way * at[k] + room)),
      ) as Vec3,
  );
  const spans = sub3(high, low);
  const longest = Math.max(...spans);
  const step = niceBelow(longest / 8);
  return {
    position: add3(low, high).map((sum) => roundTo(sum / 2, step)) as Vec3,
    size: spans.map((span) => roundTo(Math.max(span, longest / 2) + 2 * step, step)) as Vec3,
  };
}
