import { countBelow, inner } from "../data/curve.ts";
import type { Samples } from "../data/samples.ts";
import { angleBetween, minus, size } from "../data/vectors.ts";
import { axisNormal, restitutionOf } from "./impact-motion.ts";
import type { MeasuredImpact } from "./measure-impact.ts";
import type { Estimate } from "./window-fit.ts";

/** In standard deviations. */
const CLEAR = 4;
const FELT = 3;
/** × the run's top speed. Slower bodies are at rest, and what sets them going is a launch. */
const SLOWEST_APPROACH = 0.05;
/** A smaller share of the change of relative velocity may be friction or a shaken track. */
const LEAST_KICK = 0.03;
/** In degrees: how far from opposite the two bodies' changes of velocity may be. */
const MOST_UNOPPOSED = 35;
/** Bodies that keep closing did not hit. Above 1 there is room for a spring-loaded plunger. */
const PAIR_RESTITUTION = [-0.25, 3];
/** A lone body that does not come back was stopped, and one that gains much was pushed. */
const LONE_RESTITUTION = [0.1, 1.5];
/** × the speed. A lone body that is turned less may be following a bend. */
const LEAST_TURN = 0.2;

/** What the run as a whole is like. */
export interface Scale {
  topSpeed: number;
  /** The usual time between rows. */
  interval: number;
  noise: number;
}

/** What happened between two flights. In a lopsided hit, one of two bodies hardly feels it. */
export type Category =
  | "impact"
  | "one-sided"
  | "faint"
  | "launch"
  | "broken"
  | "unopposed"
  | "stop"
  | "push"
  | "bend"
  | "oscillation"
  | "apart";

export const isClear = ({ value, uncertainty }: Estimate): boolean => value > CLEAR * uncertainty;
export const isLikely = ({ value, uncertainty }: Estimate): boolean => value > FELT * uncertainty;

/** A sensor that loses its target gives curves that do not meet between the windows. */
function isUnbroken({ t, windows, closing, motion }: MeasuredImpact, scale: Scale): boolean {
  const slack = 1.5 * scale.interval + CLEAR * t.uncertainty;
  const between = t.value > windows.before[1] - slack && t.value < windows.after[0] + slack;
  const jump = Math.hypot(...motion.jumps);
  return between && jump < closing.value * scale.interval + 3 * CLEAR * scale.noise;
}

/** The body of two whose velocity changes less. */
export const steadierBody = ({ kicks }: MeasuredImpact): number =>
  Number(kicks[1].value < kicks[0].value);

/** Whether two bodies are pushed in opposite directions, as far as the noise lets one tell. */
export function isOpposed(event: MeasuredImpact): boolean {
  const [first, second] = event.motion.bodies.map(({ before, after }) => minus(after, before));
  const { value, uncertainty } = event.kicks[steadierBody(event)];
  const blur = (Math.atan2(2 * uncertainty, value) * 180) / Math.PI;
  return 180 - angleBetween(first, second) < MOST_UNOPPOSED + blur;
}

/** Each body is pushed by the other: a hand or an end stop changes one alone, or both alike. */
function classifyPair(event: MeasuredImpact): Category {
  const { kicks, restitution } = event;
  const least = kicks[steadierBody(event)];
  if (restitution.value > PAIR_RESTITUTION[1]) return "push";
  if (restitution.value + restitution.uncertainty < PAIR_RESTITUTION[0]) return "stop";
  if (isLikely(least) && least.value > LEAST_KICK * (kicks[0].value + kicks[1].value)) {
    return isOpposed(event) ? "impact" : "unopposed";
  }
  const bounces = restitution.value > LONE_RESTITUTION[0];
  return bounces || (isClear(least) && isOpposed(event)) ? "one-sided" : "stop";
}

function classifyLone({ kicks, motion, restitution }: MeasuredImpact): Category {
  // Off a rough wall, the body can seem hardly to come back along its change of velocity.
  const best = Math.max(restitution.value, restitutionOf(motion, axisNormal(motion)));
  if (restitution.value > LONE_RESTITUTION[1]) return "push";
  if (best < Math.max(LONE_RESTITUTION[0], 2 * restitution.uncertainty)) return "stop";
  return kicks[0].value > LEAST_TURN * size(motion.approach) ? "impact" : "bend";
}

export function classify(event: MeasuredImpact, scale: Scale): Category {
  const { closing, kicks } = event;
  if (!kicks.some(isClear)) return "faint";
  if (!isClear(closing) || closing.value < SLOWEST_APPROACH * scale.topSpeed) return "launch";
  if (!isUnbroken(event, scale)) return "broken";
  return kicks.length === 2 ? classifyPair(event) : classifyLone(event);
}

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

function followsSine({ t, series, noise }: Samples, c: number, middle: number, period: number) {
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
export function isOscillation(
  { t, windows, normal, fits }: MeasuredImpact,
  samples: Samples,
): boolean {
  const steepest = Number(Math.abs(normal[1]) > Math.abs(normal[0]));
  const coordinate = fits.findIndex(({ axis }) => axis === steepest);
  const span = windows.after[1] - windows.before[0];
  for (let period = 0.7 * span; period < 5 * span; period *= PERIOD_STEP) {
    if (followsSine(samples, coordinate, t.value, period)) return true;
  }
  return false;
}
