import { cos, measureDie, type OwnMaterial, sin, type Vector } from "../../../physics/index.ts";
import { niceBelow } from "../../text/rounding.ts";
import { type Fields, readerOf } from "../fields/field.ts";
import { RANGES } from "../fields/limits.ts";
import { list, number, optional, orElse, type Reader } from "../fields/readers.ts";
import { quote, refuse } from "../fields/scene-error.ts";
import type { SceneBox } from "./box.ts";
import {
  COLOR,
  FORCE,
  type KindEntry,
  NAME,
  POSITION,
  type SceneForce,
  TURNING,
  VELOCITY,
} from "./kind.ts";
import { MATERIAL_FIELDS } from "./material.ts";

export interface SceneDie extends OwnMaterial {
  name?: string;
  position: Vector;
  velocity: Vector;
  angle: number;
  spin: number;
  arm: number;
  masses: [number, number, number, number];
  tipRadius: number;
  color?: string;
  force?: SceneForce;
}

const FAIR: SceneDie["masses"] = [0.25, 0.25, 0.25, 0.25];

const readTipMasses: Reader<SceneDie["masses"]> = (value, field) => {
  if (!Array.isArray(value) || value.length !== 4) {
    refuse(field, `must be four numbers, one a tip, not ${quote(value)}`);
  }
  const [a, b, c, d] = list(number(RANGES.mass), 4)(value, field);
  return [a, b, c, d];
};

const DIE_FIELDS: Fields<Omit<SceneDie, "tipRadius"> & { tipRadius?: number }> = {
  name: NAME,
  position: POSITION,
  velocity: VELOCITY,
  angle: TURNING.angle,
  spin: TURNING.spin,
  arm: { read: orElse(0.5, number(RANGES.length)), name: "arm", unit: "m", lock: "size" },
  masses: {
    read: orElse(FAIR, readTipMasses),
    name: "tip masses",
    unit: "kg",
    parts: [1, 2, 3, 4].map((tip) => `tip ${tip} mass`),
    lock: "mass",
  },
  tipRadius: {
    read: optional(number(RANGES.tipRadius)),
    name: "tip radius",
    unit: "m",
    lock: "size",
  },
  ...MATERIAL_FIELDS,
  color: COLOR,
  force: FORCE,
};

const asWritten = readerOf(DIE_FIELDS);

export const readDie: Reader<SceneDie> = (value, field) => {
  const die = asWritten(value, field);
  return { ...die, tipRadius: die.tipRadius ?? die.arm / 10 };
};

const totalMass = ({ masses: [a, b, c, d] }: { masses: readonly number[] }) => a + b + c + d;
const radiusOf = (die: Pick<SceneDie, "arm" | "tipRadius">) => die.arm + die.tipRadius;

export const DIE: KindEntry<{ dice: SceneDie[]; box?: SceneBox }, SceneDie> = {
  noun: "die",
  plural: "dice",
  turns: true,
  encloses: false,
  palette: ["#007a5a", "#9c1c24", "#1c4654", "#667500"],

  fields: DIE_FIELDS,
  sizeField: "arm",
  details: {
    fields: ["arm", "tipRadius", "masses"],
    hint: "Name, colour, spin, tips, surface and force",
  },
  loaded: {
    point: "crossing",
    note: "A die’s position and velocity are its crossing’s. Its p and K are the whole die’s.",
  },

  path: (index) => `dice[${index}]`,
  listed: (scene) => scene.dice,
  withListed: (dice) => ({ dice }),
  // Like the last die, or half its size where that does not fit.
  candidates({ dice, box }, radius) {
    const usual = dice.at(-1)?.arm ?? niceBelow(box ? Math.min(...box.size) / 5 : 4 * radius);
    const masses = dice.at(-1)?.masses ?? FAIR;
    return [usual, usual / 2].map((arm) => {
      const tipRadius = Number((arm / 10).toPrecision(12));
      return { position: [0, 0], velocity: [0, 0], angle: 0, spin: 0, arm, masses, tipRadius };
    });
  },
  massOf: totalMass,
  // A loaded die stays loaded: its tips keep their shares.
  withMass(mass, die) {
    const [a, b, c, d] = die.masses.map((tip) =>
      Number(((mass * tip) / totalMass(die)).toPrecision(15)),
    );
    return { masses: [a, b, c, d] };
  },
  isLoaded: ({ masses: [a, b, c, d] }) => a !== c || b !== d,
  radiusOf,
  extentOf({ arm, tipRadius, angle }, axes) {
    const reach = arm * Math.max(Math.abs(cos(angle - axes)), Math.abs(sin(angle - axes)));
    return [reach + tipRadius, reach + tipRadius];
  },

  count: (setup) => setup.dice.length,
  anyForced: ({ dice }) => dice.some(({ force }) => force),
  size: ({ dice }, index) => dice[index].arm,
  reach: ({ dice }, index) => radiusOf(dice[index]),
  mass({ dice }, index) {
    const { arm, masses } = dice[index];
    const mass = totalMass(dice[index]);
    const centre = [0, 1].map((tip) => (arm * (masses[tip] - masses[tip + 2])) / mass);
    return { mass, inertia: mass * arm * arm, centre: centre.some((c) => c !== 0) ? centre : null };
  },
  measure: measureDie,
};
