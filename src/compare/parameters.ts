import { norm } from "../../physics/math.ts";
import type { Vector } from "../../physics/setup.ts";
import { BOX } from "../editing/bodies.ts";
import { bodyLabel } from "../run/bodies.ts";
import type { Scene, SceneDie } from "../scene/scene.ts";
import type { BodyRef } from "../store/state.ts";

/** What a sweep varies. */
export type Parameter =
  { kind: "restitution" | "offset" | "stiffness" } | { kind: "mass"; body: BodyRef };

export interface Range {
  from: number;
  to: number;
  count: number;
  /** Equal steps, or equal ratios. */
  spacing: "steps" | "ratios";
}

/** A parameter as one scene has it. */
export interface Dial {
  parameter: Parameter;
  name: string;
  symbol: string;
  unit: string;
  /** Its value in the scene itself. */
  value: number;
  usual: Range;
  /** The result has yet to pass the loader. */
  set: (value: number) => Scene;
}

/** The bodies of each kind whose masses are offered. */
const MOST_OFFERED = 8;

function restitutionDial(scene: Scene): Dial {
  return {
    parameter: { kind: "restitution" },
    name: "Restitution",
    symbol: "e",
    unit: "",
    value: scene.restitution,
    usual: { from: 0, to: 1, count: 5, spacing: "steps" },
    set: (restitution) => ({ ...scene, restitution }),
  };
}

function massDial(body: BodyRef, value: number, set: Dial["set"]): Dial {
  return {
    parameter: { kind: "mass", body },
    name: `Mass of ${body.kind === "box" ? "the box" : bodyLabel(body)}`,
    symbol: "m",
    unit: "kg",
    value,
    usual: { from: value / 8, to: 8 * value, count: 7, spacing: "ratios" },
    set,
  };
}

function massDials(scene: Scene): Dial[] {
  const { balls, dice, box } = scene;
  const ofBalls = balls.slice(0, MOST_OFFERED).map((ball, index) =>
    massDial({ kind: "ball", index }, ball.mass, (mass) => ({
      ...scene,
      balls: balls.with(index, { ...ball, mass }),
    })),
  );
  // A loaded die stays loaded: its tips keep their shares.
  const ofDice = dice.slice(0, MOST_OFFERED).map((die, index) => {
    const [a, b, c, d] = die.masses;
    const total = a + b + c + d;
    return massDial({ kind: "die", index }, total, (mass) => {
      const k = mass / total;
      const masses: SceneDie["masses"] = [k * a, k * b, k * c, k * d];
      return { ...scene, dice: dice.with(index, { ...die, masses }) };
    });
  });
  if (box?.mass === undefined) return [...ofBalls, ...ofDice];
  const ofBox = massDial(BOX, box.mass, (mass) => ({ ...scene, box: { ...box, mass } }));
  return [...ofBalls, ...ofDice, ofBox];
}

function stiffnessDials(scene: Scene): Dial[] {
  if (!scene.bumper) return [];
  const value = scene.bumper.stiffness;
  return [
    {
      parameter: { kind: "stiffness" },
      name: "Bumper stiffness",
      symbol: "k",
      unit: "N/m",
      value,
      usual: { from: value, to: 64 * value, count: 4, spacing: "ratios" },
      set: (stiffness) => ({ ...scene, bumper: { stiffness } }),
    },
  ];
}

function listedBodies({ balls, dice }: Scene) {
  const entry = (kind: "ball" | "die", index: number, reach: number) => {
    const { position, velocity } = (kind === "ball" ? balls : dice)[index];
    return { body: { kind, index }, position, velocity, reach };
  };
  return [
    ...balls.map(({ radius }, index) => entry("ball", index, radius)),
    ...dice.map(({ arm, tipRadius }, index) => entry("die", index, arm + tipRadius)),
  ];
}

/**
 * The impact parameter of the fastest body and the nearest that it is closing on: how far from
 * that body's centre its own would pass, on the line of their relative velocity. It is positive on
 * the side where the scene has it.
 */
function offsetDials(scene: Scene): Dial[] {
  const bodies = scene.track ? [] : listedBodies(scene);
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
    const { kind, index } = mover.body;
    return kind === "ball"
      ? { ...scene, balls: scene.balls.with(index, { ...scene.balls[index], position }) }
      : { ...scene, dice: scene.dice.with(index, { ...scene.dice[index], position }) };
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
  return [
    restitutionDial(scene),
    ...offsetDials(scene),
    ...massDials(scene),
    ...stiffnessDials(scene),
  ];
}

export function keyOf(parameter: Parameter): string {
  if (parameter.kind !== "mass") return parameter.kind;
  return `mass ${parameter.body.kind} ${parameter.body.index}`;
}

export function dialOf(scene: Scene, parameter: Parameter): Dial | undefined {
  return dialsOf(scene).find((dial) => keyOf(dial.parameter) === keyOf(parameter));
}
