import { BOX, bodyLabel, type BodyRef } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import type { SceneDie } from "../../scene/kinds/die.ts";
import { offsetDials } from "./offset.ts";
import type { Parameter, Range } from "../../run/comparison.ts";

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
