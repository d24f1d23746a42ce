import { horizon, justAfter } from "../../physics/index.ts";
import type { Lab } from "../store/store.ts";
import { happenedBy, impactAt, listedCount } from "./impact-list.ts";

/**
 * Says which side of an impact a paused clock is on, when it would read the same on both. `read`
 * writes a time as the clock does.
 */
export function sideOfImpact(
  { recorded, run, time, playing }: Pick<Lab, "recorded" | "run" | "time" | "playing">,
  read: (time: number) => string,
): "before impact" | "during impact" | "after impact" | null {
  if (playing || recorded?.run !== run) return null;
  const { impacts } = recorded.recording;
  // An impact within rounding of the playhead has yet to happen.
  const next = happenedBy(impacts, horizon(time));
  const [past, coming] = [next - 1, next].map((index) =>
    index >= 0 && index < listedCount(impacts) ? impactAt(impacts, index) : null,
  );
  if (past && time <= justAfter(past.t)) return "after impact";
  const began = coming ? coming.t - (coming.duration ?? 0) : NaN;
  if (time >= horizon(began) && time <= justAfter(began)) return "before impact";
  if (time > began) return "during impact";
  // Nothing lies before the start to be mistaken for it.
  if (time === 0) return null;
  const wasNow = past !== null && read(past.t) === read(time);
  const isNext = began > time && read(began) === read(time);
  if (wasNow === isNext) return null;
  return wasNow ? "after impact" : "before impact";
}
