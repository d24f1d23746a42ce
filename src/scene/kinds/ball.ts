import {
  ballInertia,
  measureBall,
  type OwnMaterial,
  type AnyVector,
} from "../../../physics/index.ts";
import type { Field, Fields } from "../fields/field.ts";
import { RANGES } from "../fields/limits.ts";
import { number, optional, orElse } from "../fields/readers.ts";
import {
  COLOR,
  FIXED,
  FORCE,
  LOOK,
  type Look,
  NAME,
  STICKY,
  TURNING,
  type Turning,
  type KindEntry,
  MASS,
  POSITION,
  type SceneForce,
  VELOCITY,
} from "./kind.ts";
import { MATERIAL_FIELDS } from "./material.ts";

export interface SceneBall extends OwnMaterial, Partial<Turning> {
  name?: string;
  position: AnyVector;
  velocity: AnyVector;
  radius: number;
  mass: number;
  /** I / m r². Giving it to any ball lets every ball turn. */
  inertiaRatio?: number;
  fixed?: true;
  sticky?: true;
  /** How it is drawn on a track. */
  look?: Look;
  /** `#rrggbb`. Without it the ball takes its number's colour. */
  color?: string;
  force?: SceneForce;
}

/** A ball keeps an angle or a spin only if it is not 0, as most balls cannot turn. */
const unlessZero = <T>({ read }: Field<T>) =>
  optional((value, field) => read(value, field) || undefined);

export const BALL_FIELDS: Fields<SceneBall> = {
  name: NAME,
  position: POSITION,
  velocity: VELOCITY,
  radius: {
    read: orElse(0.1, number(RANGES.length)),
    name: "radius",
    unit: "m",
    symbol: "r",
    lock: "size",
  },
  mass: MASS,
  angle: { ...TURNING.angle, read: unlessZero(TURNING.angle), absent: "0", since: 2 },
  orientation: TURNING.orientation,
  spin: { ...TURNING.spin, read: unlessZero(TURNING.spin), absent: "0", since: 2 },
  inertiaRatio: {
    read: optional(number(RANGES.inertiaRatio)),
    name: "inertia ratio",
    caption: "I / mr²",
    absent: "0.4",
    since: 2,
    sweep: () => ({ from: 0.2, to: 1, count: 5, spacing: "steps" }),
  },
  fixed: FIXED,
  sticky: STICKY,
  ...MATERIAL_FIELDS,
  look: LOOK,
  color: COLOR,
  force: FORCE,
};

export const BALL: KindEntry<{ balls: SceneBall[] }, SceneBall> = {
  noun: "ball",
  plural: "balls",
  turns: false,
  encloses: false,
  palette: ["#0072b2", "#c85200", "#24357f", "#8f7200", "#0b7f8e", "#6f4020"],

  fields: BALL_FIELDS,
  sizeField: "radius",
  details: { fields: ["radius"], hint: "Name, colour, spin, surface and force" },

  path: (index) => `balls[${index}]`,
  listed: (scene) => scene.balls,
  withListed: (balls) => ({ balls }),
  candidates: ({ balls }, radius) => [
    { position: [0, 0], velocity: [0, 0], radius, mass: balls.at(-1)?.mass ?? 1 },
  ],
  massOf: (ball) => (ball.fixed ? undefined : ball.mass),
  withMass: (mass) => ({ mass }),
  isLoaded: () => false,
  radiusOf: (ball) => ball.radius,
  extentOf: ({ radius }) => [radius, radius],

  count: (setup) => setup.radii.length,
  anyForced: (setup) => setup.ballForces.size > 0,
  size: (setup, index) => setup.radii[index],
  reach: (setup, index) => setup.radii[index],
  mass: (setup, index) => ({
    mass: setup.masses[index],
    inertia: setup.ballsTurn ? ballInertia(setup, index) : null,
    centre: null,
  }),
  measure: measureBall,
};
