import { norm, type Vector } from "../../../physics/index.ts";
import type { Parameter } from "../../run/comparison.ts";
import { patchBody } from "../../scene/edits/scene-edits.ts";
import type { Field, SweepRange } from "../../scene/fields/field.ts";
import {
  bodyLabel,
  bodyPhrase,
  INNER_KINDS,
  KINDS,
  listedBodies,
} from "../../scene/kinds/index.ts";
import { MASS } from "../../scene/kinds/kind.ts";
import type { Scene } from "../../scene/scene.ts";
import { BUMPER_FIELDS, SCENE_FIELDS } from "../../scene/schema.ts";

/** A parameter as one scene has it. */
export interface Dial {
  parameter: Parameter;
  name: string;
  symbol: string;
  unit: string;
  /** Its value in the scene itself. */
  value: number;
  usual: SweepRange;
  /** The result has yet to pass the loader. */
  set: (value: number) => Scene;
}

/** The bodies of each kind whose masses are offered. */
const MOST_OFFERED = 8;

/** None unless the field can be swept and has a value. */
function fieldDials(
  parameter: Parameter,
  name: string,
  { symbol = "", unit = "", sweep }: Field,
  value: number | undefined,
  set: Dial["set"],
): Dial[] {
  if (!sweep || value === undefined) return [];
  return [{ parameter, name, symbol, unit, value, usual: sweep(value), set }];
}

function massDials(scene: Scene): Dial[] {
  const offered = listedBodies(scene).filter(([{ index }]) => index < MOST_OFFERED);
  return offered.flatMap(([body, values]) => {
    const entry = KINDS[body.kind];
    const name = `Mass of ${bodyPhrase(body)}`;
    return fieldDials({ kind: "mass", body }, name, MASS, entry.massOf(values), (mass) =>
      patchBody(scene, body, entry.withMass(mass, values)),
    );
  });
}

/**
 * The impact parameter of the fastest body and the nearest that it is closing on: how far from
 * that body's centre its own would pass, on the line of their relative velocity. It is positive on
 * the side where the scene has it.
 */
function offsetDials(scene: Scene): Dial[] {
  const bodies = listedBodies(scene, scene.track ? [] : INNER_KINDS).map(([body, values]) => {
    const { position, velocity } = values;
    return { body, position, velocity, reach: KINDS[body.kind].radiusOf(values) };
  });
  if (bodies.length < 2) return [];
  const mover = bodies.reduce((a, b) => (norm(...b.velocity) > norm(...a.velocity) ? b : a));
  const approaches = bodies.flatMap((target) => {
    const [dx, dy] = [0, 1].map((axis) => mover.position[axis] - target.position[axis]);
    const [ux, uy] = [0, 1].map((axis) => mover.velocity[axis] - target.velocity[axis]);
    return dx * ux + dy * uy < 0 ? [{ target, dx, dy, ux, uy }] : [];
  });
  if (approaches.length === 0) return [];
  const { target, dx, dy, ux, uy } = approaches.reduce((a, b) =>
    norm(b.dx, b.dy) < norm(a.dx, a.dy) ? b : a,
  );
  const side = (dy * ux - dx * uy < 0 ? -1 : 1) / norm(ux, uy);
  const [asideX, asideY] = [-uy * side, ux * side];
  const value = dx * asideX + dy * asideY;
  function set(offset: number): Scene {
    const [x, y] = mover.position;
    const position: Vector = [x + (offset - value) * asideX, y + (offset - value) * asideY];
    return patchBody(scene, mover.body, { position });
  }
  const step = Number(((mover.reach + target.reach) / 8).toPrecision(1));
  const count = Math.min(8, Math.ceil((mover.reach + target.reach) / step - 1e-6));
  return [
    {
      parameter: { kind: "offset" },
      name: `Offset of ${bodyLabel(mover.body)} from ${bodyLabel(target.body)}`,
      symbol: "b",
      unit: "m",
      value,
      usual: { from: 0, to: Number(((count - 1) * step).toPrecision(3)), count, spacing: "steps" },
      set,
    },
  ];
}

/** Everything that can be swept in this scene. */
export function dialsOf(scene: Scene): Dial[] {
  const withRestitution = (restitution: number) => ({ ...scene, restitution });
  const withStiffness = (stiffness: number) => ({ ...scene, bumper: { stiffness } });
  return [
    ...fieldDials(
      { kind: "restitution" },
      "Restitution",
      SCENE_FIELDS.restitution,
      scene.restitution,
      withRestitution,
    ),
    ...offsetDials(scene),
    ...massDials(scene),
    ...fieldDials(
      { kind: "stiffness" },
      "Bumper stiffness",
      BUMPER_FIELDS.stiffness,
      scene.bumper?.stiffness,
      withStiffness,
    ),
  ];
}

export function keyOf(parameter: Parameter): string {
  if (parameter.kind !== "mass") return parameter.kind;
  return `mass ${parameter.body.kind} ${parameter.body.index}`;
}

export function dialOf(scene: Scene, parameter: Parameter): Dial | undefined {
  return dialsOf(scene).find((dial) => keyOf(dial.parameter) === keyOf(parameter));
}
