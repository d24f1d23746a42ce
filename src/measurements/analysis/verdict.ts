import type { MeasuredImpact } from "./measure-impact.ts";
import { angleBetween, minus, size } from "./vectors.ts";
import type { Estimate } from "./window-fit.ts";

/** In standard deviations. */
const CLEAR = 4;
/** × the run's top speed. Slower bodies are at rest, and what sets them going is a launch. */
const SLOWEST_APPROACH = 0.05;
/** A smaller share of the change of relative velocity is friction or a shaken track. */
const LEAST_KICK = 0.03;
/** In degrees: how far from opposite the two bodies' changes of velocity may be. */
const MOST_UNOPPOSED = 35;
/** Bodies that keep closing did not hit. Above 1 there is room for a spring-loaded plunger. */
const PAIR_RESTITUTION = [-0.25, 3];
/** A lone body that does not come back was stopped, and one that gains much was pushed. */
const LONE_RESTITUTION = [0.1, 1.5];
/** × the speed. A lone body that is turned less may be following a bend. */
const LEAST_TURN = 0.4;

/** What the run as a whole is like. */
export interface Scale {
  topSpeed: number;
  /** The usual time between rows. */
  interval: number;
  noise: number;
}

const isClear = ({ value, uncertainty }: Estimate) => value > CLEAR * uncertainty;
const isWithin = ({ value }: Estimate, [least, most]: number[]) => value >= least && value <= most;

/** A sensor that loses its target gives curves that do not meet between the windows. */
function isUnbroken({ t, windows, closing, encounter }: MeasuredImpact, scale: Scale): boolean {
  const slack = 1.5 * scale.interval + CLEAR * t.uncertainty;
  const between = t.value > windows.before[1] - slack && t.value < windows.after[0] + slack;
  return between && encounter.jump < closing.value * scale.interval + 3 * CLEAR * scale.noise;
}

/** Each body is pushed by the other: a hand or an end stop changes one alone, or both alike. */
function isCollision({ kicks, encounter, restitution }: MeasuredImpact): boolean {
  const [first, second] = encounter.bodies.map(({ before, after }) => minus(after, before));
  const both = kicks[0].value + kicks[1].value;
  return (
    kicks.every((kick) => isClear(kick) && kick.value > LEAST_KICK * both) &&
    180 - angleBetween(first, second) < MOST_UNOPPOSED &&
    isWithin(restitution, PAIR_RESTITUTION)
  );
}

function isBounce({ kicks, encounter, restitution }: MeasuredImpact): boolean {
  const turned = kicks[0].value > LEAST_TURN * size(encounter.approach);
  const returned = restitution.value > 2 * restitution.uncertainty;
  return turned && returned && isWithin(restitution, LONE_RESTITUTION);
}

/** Whether what happened between two flights was an impact. */
export function isImpact(event: MeasuredImpact, scale: Scale): boolean {
  const { closing, kicks } = event;
  const approached = isClear(closing) && closing.value > SLOWEST_APPROACH * scale.topSpeed;
  if (!approached || !isUnbroken(event, scale)) return false;
  return kicks.length === 2 ? isCollision(event) : isBounce(event);
}
