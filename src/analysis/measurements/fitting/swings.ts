import { countBelow, inner } from "./curve.ts";
import type { MeasuredImpact } from "./measure-impact.ts";
import type { Survey } from "./survey.ts";

/** In periods: how far the motion is followed each way, and how much of that must be recorded. */
const REACH = 0.75;
const LEAST_RECORDED = 1.1;
/** × the range. A body that bounces between two walls is 0.035 off the nearest sine. */
const MOST_MISFIT = 0.015;
/** × the noise. In a smaller range a sine cannot be told from a zigzag. */
const LEAST_RANGE = 30;
/** From one trial period to the next. The terms that grow with time take up the rest. */
const PERIOD_STEP = 1.06;
const FEWEST_POINTS = 12;
const MOST_POINTS = 100;

/** The mean square that a least-squares sum of these shapes leaves, by Gram–Schmidt. */
function varianceAbout(shapes: number[][], values: number[]): number {
  const columns = [...shapes, values];
  for (let k = 0; k < shapes.length; k++) {
    const shape = columns[k];
    for (let later = k + 1; later < columns.length; later++) {
      const share = inner(columns[later], shape) / inner(shape, shape);
      columns[later] = columns[later].map((each, row) => each - share * shape[row]);
    }
  }
  const left = columns[shapes.length];
  return inner(left, left) / (values.length - shapes.length);
}

function followsSine({ t, series, noise }: Survey, c: number, middle: number, period: number) {
  const [first, end] = [-REACH, REACH].map((side) => countBelow(t, middle + side * period));
  if (end - first < FEWEST_POINTS || t[end - 1] - t[first] < LEAST_RECORDED * period) return false;
  const stride = Math.ceil((end - first) / MOST_POINTS);
  const length = Math.ceil((end - first) / stride);
  const rows = Array.from({ length }, (_, k) => first + k * stride);
  const phases = rows.map((row) => (2 * Math.PI * (t[row] - middle)) / period);
  const waves = [phases.map(Math.cos), phases.map(Math.sin)];
  const fading = waves.map((wave) => wave.map((each, k) => each * phases[k]));
  const values = rows.map((row) => series[c][row]);
  const range = Math.max(...values) - Math.min(...values);
  const variance = varianceAbout([rows.map(() => 1), ...waves, ...fading], values);
  return range > LEAST_RANGE * noise[c] && variance < noise[c] ** 2 + (MOST_MISFIT * range) ** 2;
}

/** Whether a turn is one end of an oscillation, as on a spring or a pendulum. */
export function isSwing({ t, windows, normal, fits }: MeasuredImpact, survey: Survey): boolean {
  const steepest = Number(Math.abs(normal[1]) > Math.abs(normal[0]));
  const coordinate = fits.findIndex(({ axis }) => axis === steepest);
  const span = windows.after[1] - windows.before[0];
  for (let period = 0.7 * span; period < 5 * span; period *= PERIOD_STEP) {
    if (followsSine(survey, coordinate, t.value, period)) return true;
  }
  return false;
}
