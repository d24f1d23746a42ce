import { DICE } from "./built-in/dice.ts";
import { MANY_BALLS } from "./built-in/many-balls.ts";
import { TWO_BALLS } from "./built-in/two-balls.ts";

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
  Dice: DICE,
};

/** In the gallery's order. The lab opens on the first. */
export const BUILT_IN_SCENES: BuiltInScene[] = Object.entries(GROUPS).flatMap(([group, scenes]) =>
  Object.entries(scenes).map(([name, input]) => ({ name, group, input })),
);
