import { BLOCKS } from "./blocks.ts";
import { BUMPERS } from "./bumpers.ts";
import { DICE } from "./dice.ts";
import { FRICTION } from "./friction.ts";
import { GASES } from "./gases.ts";
import { MANY_BALLS } from "./many-balls.ts";
import { METHODS } from "./methods.ts";
import { PENDULUMS } from "./pendulums.ts";
import { PISTONS } from "./pistons.ts";
import { RESTING } from "./resting.ts";
import { SOLIDS } from "./solids.ts";
import { STICKING } from "./sticking.ts";
import { TWO_BALLS } from "./two-balls.ts";

/** Something that a scene's sentence points at, and that the lab does not show unasked. */
export type Focus = "gas" | "path" | "angular momentum";

/** A slider that a scene asks for: the key of a parameter, and a range if the usual one would not do. */
export interface Slide {
  vary: string;
  from?: number;
  to?: number;
}

export interface BuiltInScene {
  /** What the command line calls it. */
  name: string;
  group: string;
  focus?: Focus | readonly Focus[];
  /** Without them, the scene gets the sliders that a teacher's own would. */
  sliders?: Slide[];
  /** A scene as a file would give it, for `loadScene`. */
  input: { title: string; description: string };
}

export const IN_SPACE = "Real dice and three dimensions";

/** To add a scene, add an entry to its group's file: a scene by its name, with any `focus` and `sliders`. */
const GROUPS: Record<
  string,
  Record<string, BuiltInScene["input"] & Pick<BuiltInScene, "focus" | "sliders">>
> = {
  "Elastic collisions": { ...TWO_BALLS, ...MANY_BALLS },
  "Inelastic collisions and explosions": STICKING,
  "Flat dice": DICE,
  [IN_SPACE]: SOLIDS,
  "Pendulums and springs": PENDULUMS,
  "Friction and rolling": FRICTION,
  "Rods and blocks": BLOCKS,
  "Forces during a collision": BUMPERS,
  "Coming to rest": RESTING,
  Gases: GASES,
  Pistons: PISTONS,
  "Numerical methods": METHODS,
};

/** The lab opens on the first. */
export const BUILT_IN_SCENES: BuiltInScene[] = Object.entries(GROUPS).flatMap(([group, scenes]) =>
  Object.entries(scenes).map(([name, { focus, sliders, ...input }]) => ({
    name,
    group,
    focus,
    sliders,
    input,
  })),
);

export function hasFocus(title: string, focus: Focus): boolean {
  return [BUILT_IN_SCENES.find(({ input }) => input.title === title)?.focus].flat().includes(focus);
}

export function slidesOf(title: string): Slide[] {
  return BUILT_IN_SCENES.find(({ input }) => input.title === title)?.sliders ?? [];
}
