import { measureBall, type Vector } from "../../../physics/index.ts";
import type { Fields } from "../fields/field.ts";
import { RANGES } from "../fields/limits.ts";
import { number, orElse } from "../fields/readers.ts";
import { COLOR, FORCE, type KindEntry, MASS, POSITION, type SceneForce, VELOCITY } from "./kind.ts";

export interface SceneBall {
  position: Vector;
  velocity: Vector;
  radius: number;
  mass: number;
  /** `#rrggbb`. Without it the ball takes its number's colour. */
  color?: string;
  force?: SceneForce;
}

export const BALL_FIELDS: Fields<SceneBall> = {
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
  details: { fields: ["radius"], hint: "Radius, colour and force" },

  path: (index) => `balls[${index}]`,
  listed: (scene) => scene.balls,
  withListed: (balls) => ({ balls }),
  candidates: ({ balls }, radius) => [
    { position: [0, 0], velocity: [0, 0], radius, mass: balls.at(-1)?.mass ?? 1 },
  ],
  massOf: (ball) => ball.mass,
  withMass: (mass) => ({ mass }),
  isLoaded: () => false,
  radiusOf: (ball) => ball.radius,
  extentOf: ({ radius }) => [radius, radius],

  count: (setup) => setup.radii.length,
  anyForced: (setup) => setup.ballForces.size > 0,
  size: (setup, index) => setup.radii[index],
  reach: (setup, index) => setup.radii[index],
  mass: (setup, index) => ({ mass: setup.masses[index], inertia: null, centre: null }),
  measure: measureBall,
};
