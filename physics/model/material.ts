// What a contact is made of, from what its two members and the scene set.
import type { BodyId } from "./impact.ts";
import { traitsOf, type OwnMaterial, type Setup } from "./setup.ts";

/** The material of the contact between two bodies, ramps or walls. */
export function materialBetween(setup: Setup, a: BodyId, b: BodyId): Required<OwnMaterial> {
  const { restitution, friction, staticFriction, grip } = mixMaterials(
    materialOf(setup, a),
    materialOf(setup, b),
  );
  return { restitution, friction, staticFriction, grip };
}

/** What a shape is made of: the values that its owner sets, and the scene's to fall back on. */
export interface Material {
  own: OwnMaterial;
  scene: Required<OwnMaterial>;
  isBall: boolean;
  /** Whether it joins for good to another sticky shape that it meets. */
  sticky: boolean;
}

/** For shapes that only measure, and for a joint's ends. */
export const INERT: Material = {
  own: {},
  scene: { restitution: 0, friction: 0, staticFriction: 0, grip: 0 },
  isBall: false,
  sticky: false,
};

export function materialOf(setup: Setup, id: BodyId): Material {
  const isBall = id >= 0 && id < setup.masses.length;
  return { own: ownMaterialOf(setup, id), scene: setup, isBall, sticky: isBall && setup.stick };
}

/** A pair takes the smaller of the values that its members set, or else the scene's. Only balls grip. */
export function mixMaterials(first: Material, second: Material) {
  const mix = (field: keyof OwnMaterial) => {
    const least = Math.min(first.own[field] ?? Infinity, second.own[field] ?? Infinity);
    return least === Infinity ? first.scene[field] : least;
  };
  const friction = mix("friction");
  return {
    restitution: mix("restitution"),
    friction,
    staticFriction: Math.max(friction, mix("staticFriction")),
    grip: first.isBall || second.isBall ? mix("grip") : 0,
    sticky: first.sticky && second.sticky,
  };
}

export function ownMaterialOf(setup: Setup, id: BodyId): OwnMaterial {
  if (id < 0) return setup.box?.material ?? {};
  let index = id - setup.masses.length;
  if (index < 0) return traitsOf(setup, id).material;
  for (const owners of [setup.dice, setup.blocks, setup.ramps]) {
    if (index < owners.length) return owners[index].material;
    index -= owners.length;
  }
  return {};
}
