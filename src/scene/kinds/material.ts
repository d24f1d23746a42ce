// The fields of a surface, which the scene and each of its bodies and ramps may set.
import type { OwnMaterial } from "../../../physics/index.ts";
import { type Fields, fromZero } from "../fields/field.ts";
import { RANGES } from "../fields/limits.ts";
import { number, optional } from "../fields/readers.ts";

export const MATERIAL_FIELDS: Fields<OwnMaterial> = {
  restitution: {
    read: optional(number(RANGES.restitution)),
    name: "restitution",
    symbol: "e",
    absent: "the scene’s",
    lock: "restitution",
    since: 2,
    sweep: () => ({ from: 0, to: 1, count: 5, spacing: "steps" }),
  },
  friction: {
    read: optional(number(RANGES.friction)),
    name: "friction",
    symbol: "μ",
    absent: "the scene’s",
    since: 2,
    sweep: fromZero(1),
  },
  staticFriction: {
    read: optional(number(RANGES.friction)),
    name: "static friction",
    absent: "as sliding",
    since: 2,
  },
  grip: { read: optional(number(RANGES.grip)), name: "grip", absent: "the scene’s", since: 2 },
};

/** What an owner sets, with its static friction filled in from its sliding friction. */
export function materialOf(owner: OwnMaterial): OwnMaterial {
  const { restitution, friction, staticFriction = friction, grip } = owner;
  const all = Object.entries({ restitution, friction, staticFriction, grip });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

/** A patch for a new sliding friction, which takes a smaller static friction up with it. */
export function withFriction({ staticFriction }: OwnMaterial, friction: number | undefined) {
  const isPassed = staticFriction !== undefined && staticFriction < (friction ?? 0);
  return { friction, ...(isPassed && { staticFriction: undefined }) };
}
