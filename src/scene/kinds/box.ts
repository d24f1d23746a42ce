import {
  cos,
  measureBox,
  norm,
  type OwnMaterial,
  sin,
  type AnyVector,
} from "../../../physics/index.ts";
import type { Fields } from "../fields/field.ts";
import { RANGES } from "../fields/limits.ts";
import { number, optional } from "../fields/readers.ts";
import {
  FORCE,
  type KindEntry,
  MASS,
  NAME,
  POSITION,
  type SceneForce,
  SIZE,
  TURNING,
  type Turning,
  VELOCITY,
} from "./kind.ts";
import { MATERIAL_FIELDS } from "./material.ts";

export interface SceneBox extends OwnMaterial, Turning {
  name?: string;
  size: AnyVector;
  position: AnyVector;
  velocity: AnyVector;
  /** Without it the box is infinitely heavy. */
  mass?: number;
  /** Without it, a thin frame's. */
  inertia?: number;
  force?: SceneForce;
}

export const BOX_FIELDS: Fields<SceneBox> = {
  name: NAME,
  size: { ...SIZE, caption: "Inside" },
  position: POSITION,
  velocity: VELOCITY,
  ...TURNING,
  ...MATERIAL_FIELDS,
  restitution: {
    read: optional(number(RANGES.restitution)),
    name: "restitution",
    caption: "Wall restitution",
    absent: "the scene’s",
    lock: "restitution",
  },
  mass: { ...MASS, read: optional(MASS.read), absent: "immovable" },
  inertia: {
    read: optional(number(RANGES.inertia)),
    name: "moment of inertia",
    caption: "Inertia",
    unit: "kg·m²",
    absent: "a thin frame’s",
    only: 2,
    instead: "the box has that of six thin walls",
  },
  force: FORCE,
};

export const WALLED_BOX: KindEntry<{ box?: SceneBox }, SceneBox> = {
  noun: "box",
  plural: "boxes",
  turns: true,
  encloses: true,
  palette: ["#55637a"],

  fields: BOX_FIELDS,
  // The box is added and edited in the World panel.
  details: { fields: [], hint: "" },

  path: () => "box",
  listed: ({ box }) => (box ? [box] : []),
  withListed: ([box]) => ({ box }),
  candidates: () => [],
  massOf: (box) => box.mass,
  withMass: (mass) => ({ mass }),
  isLoaded: () => false,
  radiusOf: ({ size }) => norm(...size) / 2,
  extentOf({ size: [width, height], angle }, axes) {
    const [c, s] = [Math.abs(cos(angle - axes)), Math.abs(sin(angle - axes))];
    return [(c * width + s * height) / 2, (s * width + c * height) / 2];
  },

  count: (setup) => (setup.box ? 1 : 0),
  anyForced: ({ box }) => Boolean(box?.force),
  size: () => 0,
  reach: ({ box }) => (box ? norm(...box.size) / 2 : 0),
  mass: ({ box }) => ({
    mass: box?.mass ?? Infinity,
    inertia: box && !box.solid ? box.inertia : null,
    centre: null,
  }),
  measure: measureBox,
};
