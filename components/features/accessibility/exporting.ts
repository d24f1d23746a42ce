import type { Lab } from "../../../src/store/store.ts";

/** An export sends the paused playhead through the run and back, which no one need hear. */
export function isExporting({ playing }: Lab): boolean {
  return !playing && document.querySelector(".export") !== null;
}
