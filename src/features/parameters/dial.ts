import { bodyLabel, type ItemRef } from "../../scene/kinds/index.ts";
import type { Parameter } from "../../run/comparison.ts";
import type { Field, SweepRange } from "../../scene/fields/field.ts";
import type { Scene } from "../../scene/scene.ts";
import { capitalised } from "../../text/words.ts";

/** A parameter as one scene has it. */
export interface Dial {
  parameter: Parameter;
  name: string;
  /** A shorter name, for a slider. */
  label: string;
  symbol: string;
  unit: string;
  whole?: boolean;
  /** Its value in the scene itself. */
  value: number;
  usual: SweepRange;
  /** The result has yet to pass the loader. */
  set: (value: number) => Scene;
}

/** Only this many bodies of each kind have their values offered. */
export const MOST_OFFERED = 8;

/** None unless the field can be swept and has a value. */
export function fieldDials(
  parameter: Parameter,
  [name, label = name]: [name: string, label?: string],
  { symbol = "", unit = "", whole, sweep }: Field,
  value: number | undefined,
  set: Dial["set"],
): Dial[] {
  if (!sweep || value === undefined) return [];
  const usual = sweep(value);
  // Equal ratios lead nowhere from 0, and a body at rest has no direction to keep.
  if (usual.from === usual.to) return [];
  return [{ parameter, name, label, symbol, unit, whole, value, usual, set }];
}

/** A slider's label has room for this many characters of a name, besides its quantity. */
const LONGEST_OWNER = 11;

/** "Ball 1 mass", "Bowling ba… mass", or "Stiffness" for a scene's one unnamed joint. */
export function sliderLabel(scene: Scene, item: ItemRef, quantity: string): string {
  const lone = item.kind === "joint" && scene.joints?.length === 1 && !scene.joints[0].name;
  if (lone) return capitalised(quantity);
  const name = Array.from(bodyLabel(item, scene));
  const short = name.length > LONGEST_OWNER ? [...name.slice(0, LONGEST_OWNER - 1), "…"] : name;
  return `${short.join("")} ${quantity}`;
}
