import { BUMPERS } from "./bumpers.ts";
import { DICE } from "./dice.ts";
import { GASES } from "./gases.ts";
import { MANY_BALLS } from "./many-balls.ts";
import { METHODS } from "./methods.ts";
import { RESTING } from "./resting.ts";
import { STICKING } from "./sticking.ts";
import { TWO_BALLS } from "./two-balls.ts";

export interface BuiltInScene {
  /** What the command line calls it. */
  name: string;
  group: string;
  /** A scene as a file would give it, for `loadScene`. */
  input: { title: string; description: string };
}

const GROUPS = {
  "Two balls": TWO_BALLS,
  "More balls": MANY_BALLS,
  "Losing and gaining energy": STICKING,
  "Soft contact": BUMPERS,
  Dice: DICE,
  "Resting contact": RESTING,
  Gases: GASES,
  "Numerical methods": METHODS,
};

/** In the gallery's order. The lab opens on the first. */
export const BUILT_IN_SCENES: BuiltInScene[] = Object.entries(GROUPS).flatMap(([group, scenes]) =>
  Object.entries(scenes).map(([name, input]) => ({ name, group, input })),
);

/** Something that a scene's sentence points at, and that the lab does not show unasked. */
export type Focus = "gas" | "path" | "angular momentum";

const FOCUSES = new Map<string, Focus>([
  [GASES.maxwell.title, "gas"],
  [GASES.mixing.title, "gas"],
  [GASES["granular-cooling"].title, "gas"],
  [GASES.brownian.title, "path"],
  [DICE["struck-die"].title, "angular momentum"],
  [DICE["steady-spin"].title, "angular momentum"],
  [STICKING["sticking-spin"].title, "angular momentum"],
]);

export function focusOf(title: string): Focus | undefined {
  return FOCUSES.get(title);
}
