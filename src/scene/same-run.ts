import type { Scene } from "./scene.ts";

/** Whether two scenes differ in their measurement and nothing else, and so have the same run. */
export function onlyMeasurementDiffers(
  { measurement: before, ...previous }: Scene,
  { measurement: after, ...next }: Scene,
): boolean {
  const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  return !same(before, after) && same(previous, next);
}
