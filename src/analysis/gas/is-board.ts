// This is apart from board.ts, which loads on demand.
import type { Setup } from "../../../physics/index.ts";
import { movableBalls } from "../../scene/kinds/index.ts";

/** Three rows of a triangle. */
const FEWEST_PEGS = 6;

/** Whether a scene is a Galton board: pegs in a box, under gravity that points down. */
export function isBoard(setup: Setup): boolean {
  const { box, gravity, masses } = setup;
  return box !== null && gravity[1] < 0 && masses.length - movableBalls(setup) >= FEWEST_PEGS;
}
