import type { MeasuredImpact } from "./measure-impact.ts";
import { axisNormal, restitutionOf } from "./normal.ts";
import { angleBetween, minus, size } from "./vectors.ts";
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
export type Verdict =
  | "impact"
  | "lopsided"
  | "faint"
  | "launch"
  | "broken"
  | "unopposed"
  | "stop"
  | "push"
  | "bend"
  | "swing"
  | "apart";

export const isClear = ({ value, uncertainty }: Estimate): boolean => value > CLEAR * uncertainty;
export const isFelt = ({ value, uncertainty }: Estimate): boolean => value > FELT * uncertainty;

/** A sensor that loses its target gives curves that do not meet between the windows. */
function isUnbroken({ t, windows, closing, encounter }: MeasuredImpact, scale: Scale): boolean {
  const slack = 1.5 * scale.interval + CLEAR * t.uncertainty;
  const between = t.value > windows.before[1] - slack && t.value < windows.after[0] + slack;
  const jump = Math.hypot(...encounter.jumps);
  return between && jump < closing.value * scale.interval + 3 * CLEAR * scale.noise;
}

/** The body of two whose velocity changes less. */
export const steadierBody = ({ kicks }: MeasuredImpact): number =>
  Number(kicks[1].value < kicks[0].value);

/** Whether two bodies are pushed in opposite directions, as far as the noise lets one tell. */
export function isOpposed(event: MeasuredImpact): boolean {
  const [first, second] = event.encounter.bodies.map(({ before, after }) => minus(after, before));
  const { value, uncertainty } = event.kicks[steadierBody(event)];
  const blur = (Math.atan2(2 * uncertainty, value) * 180) / Math.PI;
  return 180 - angleBetween(first, second) < MOST_UNOPPOSED + blur;
}

/** Each body is pushed by the other: a hand or an end stop changes one alone, or both alike. */
function judgePair(event: MeasuredImpact): Verdict {
  const { kicks, restitution } = event;
  const least = kicks[steadierBody(event)];
  if (restitution.value > PAIR_RESTITUTION[1]) return "push";
  if (restitution.value + restitution.uncertainty < PAIR_RESTITUTION[0]) return "stop";
  if (isFelt(least) && least.value > LEAST_KICK * (kicks[0].value + kicks[1].value)) {
    return isOpposed(event) ? "impact" : "unopposed";
  }
  const bounces = restitution.value > LONE_RESTITUTION[0];
  return bounces || (isClear(least) && isOpposed(event)) ? "lopsided" : "stop";
}

function judgeLone({ kicks, encounter, restitution }: MeasuredImpact): Verdict {
  // Off a rough wall, the body can seem hardly to come back along its change of velocity.
  const best = Math.max(restitution.value, restitutionOf(encounter, axisNormal(encounter)));
  if (restitution.value > LONE_RESTITUTION[1]) return "push";
  if (best < Math.max(LONE_RESTITUTION[0], 2 * restitution.uncertainty)) return "stop";
  return kicks[0].value > LEAST_TURN * size(encounter.approach) ? "impact" : "bend";
}

export function judge(event: MeasuredImpact, scale: Scale): Verdict {
  const { closing, kicks } = event;
  if (!kicks.some(isClear)) return "faint";
  if (!isClear(closing) || closing.value < SLOWEST_APPROACH * scale.topSpeed) return "launch";
  if (!isUnbroken(event, scale)) return "broken";
  return kicks.length === 2 ? judgePair(event) : judgeLone(event);
}
