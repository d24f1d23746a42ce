// A measurement's points on the charts. Placing them takes much of the fitting's code, so that is
// fetched with the first scene that has any.
import type { Scene } from "../../scene/scene.ts";
import type { measuredOf } from "./measured-trace.ts";

let loaded: typeof measuredOf | undefined;

/** As `measuredOf`, once `loadMeasuredPoints` has fetched that. */
export const measuredPoints: typeof measuredOf = (...given) => loaded?.(...given);

/** Returns whether these scenes now have points that they lacked before. */
export async function loadMeasuredPoints(scenes: Scene[]): Promise<boolean> {
  if (loaded || !scenes.some(({ measurement }) => measurement?.model)) return false;
  loaded = (await import("./measured-trace.ts")).measuredOf;
  return true;
}
