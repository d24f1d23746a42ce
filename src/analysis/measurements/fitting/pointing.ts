import { sharpestCorner } from "./corners.ts";
import { countBelow } from "./curve.ts";
import { measureCorner } from "./events.ts";
import type { Findings } from "./find-impacts.ts";
import type { Windows } from "./window-fit.ts";

/** In rows, and as a share of the record if that is more: how far off a user may point. */
const REACH = 2;
const REACH_SHARE = 0.01;

/** The windows for an impact that the user sees at about this time. Null at the ends of the record. */
export function windowsAround(findings: Findings, time: number): Windows | null {
  const { survey, events, flights, glitches } = findings;
  const { t } = survey;
  if (!(time > t[0] && time < t[t.length - 1])) return null;
  const row = countBelow(t, time);
  const reach = Math.max(REACH, Math.round(REACH_SHARE * t.length));
  const rowsOff = ({ windows: { before, after } }: { windows: Windows }) =>
    Math.max(countBelow(t, before[1]) - row, row - countBelow(t, after[0]), 0);
  const [nearest] = events
    .filter(({ verdict }) => verdict !== "faint")
    .sort((a, b) => rowsOff(a) - rowsOff(b));
  if (nearest && rowsOff(nearest) <= reach) return nearest.windows;
  const corner = sharpestCorner(survey, row - reach, row + reach);
  return corner && measureCorner(glitches.run, survey, flights, corner).windows;
}
