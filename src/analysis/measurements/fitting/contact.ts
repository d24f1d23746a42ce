import { coordinatesOf, type MeasuredRun } from "../measured-run.ts";
import { countBelow, inner, velocityAt } from "./curve.ts";
import type { CoordinateFit, Windows } from "./window-fit.ts";

/** The share of its change of velocity after which a contact is nearly over. */
const NEARLY_OVER = 0.95;

/** The last row before the bodies push each other, and the first after. It lies between the windows. */
export function contactRows(
  run: MeasuredRun,
  fits: CoordinateFit[],
  windows: Windows,
  middle: number,
): [begun: number, ended: number] | null {
  const { t } = run;
  const columns = coordinatesOf(run).map(({ values }) => values);
  const kick = fits.map(
    ({ curves }) => velocityAt(curves[1], middle) - velocityAt(curves[0], middle),
  );
  const isPushed = (row: number, side: number) => {
    const [step, when] = [t[row + 1] - t[row], (t[row] + t[row + 1]) / 2];
    const excess = columns.map(
      (values, c) =>
        (values[row + 1] - values[row]) / step - velocityAt(fits[c].curves[side], when),
    );
    // A step that was not seen may be part of the contact.
    return !((side === 0 ? 1 : -1) * inner(excess, kick) <= (1 - NEARLY_OVER) * inner(kick, kick));
  };
  const [last, next, first] = [windows.before[1], middle, windows.after[0]].map((time) =>
    countBelow(t, time),
  );
  if (next <= last || next > first) return null;
  let [begun, ended] = [next - 1, next];
  while (begun > last && isPushed(begun - 1, 0)) begun--;
  while (ended < first && isPushed(ended, 1)) ended++;
  return [begun, ended];
}
