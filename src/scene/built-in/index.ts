import { BUMPERS } from "./bumpers.ts";
import { DICE } from "./dice.ts";
import { GASES } from "./gases.ts";
import { MANY_BALLS } from "./many-balls.ts";
import { METHODS } from "./methods.ts";
import { RESTING } from "./resting.ts";
import { STICKING } from "./sticking.ts";
import { TWO_BALLS } from "./two-balls.ts";

/** Something that a scene's sentence points at, and that the lab does not show unasked. */
export type Focus = "gas" | "path" | "angular momentum";

export interface BuiltInScene {
  /** What the command line calls it. */
  name: string;
  group: string;
  focus?: Focus;
  /** A scene as a file would give it, for `loadScene`. */
  input: { title: string; description: string };
}

/** To add a scene, add an entry to its group's file: a scene by its name, with a `focus` if it has one. */
const GROUPS: Record<string, Record<string, BuiltInScene["input"] & { focus?: Focus }>> = {
  "Two balls": TWO_BALLS,
  "More balls": MANY_BALLS,
  "Losing and gaining energy": STICKING,
  Dice: DICE,
  "Soft contact": BUMPERS,
  "Resting contact": RESTING,
  Gases: GASES,
  "Numerical methods": METHODS,
};

/** In the gallery's order. The lab opens on the first. */
export const BUILT_IN_SCENES: BuiltInScene[] = Object.entries(GROUPS).flatMap(([group, scenes]) =>
  Object.entries(scenes).map(([name, { focus, ...input }]) => ({ name, group, focus, input })),
);

export function focusOf(title: string): Focus | undefined {
  return BUILT_IN_SCENES.find(({ input }) => input.title === title)?.focus;
}
