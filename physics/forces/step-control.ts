import { SEARCH_STEPS } from "../math/functions.ts";
import { JUMP_ALLOWANCE } from "../model/tolerances.ts";

/** What flying one step showed. Each figure is a multiple of what is allowed, so up to 1 passes. */
export interface Trial {
  /** The integrator's own estimate, which goes about as the step's fourth power. */
  error: number;
  /** What the forces could have done unseen between the integrator's samples. */
  unresolved: number;
}

/** The trials of several bodies as one, with the place of the body that did worst. */
export function worstOf(trials: Trial[]): Trial & { worst: number } {
  const all = { error: 0, unresolved: 0, worst: 0 };
  trials.forEach(({ error, unresolved }, index) => {
    const highest = Math.max(all.error, all.unresolved);
    if (!(Math.max(error, unresolved) <= highest) && !Number.isNaN(highest)) all.worst = index;
    all.error = Math.max(all.error, error);
    all.unresolved = Math.max(all.unresolved, unresolved);
  });
  return all;
}

interface StepChoice {
  /** The step last tried, or 0 if even the shortest fails. */
  step: number;
  /** What the error should allow next. */
  next: number;
}

/** The shortest step that changes both the run's clock and the `t` that forces see. */
export function shortestStep(clock: number, startTime: number): number {
  return Math.max(2 * Number.EPSILON * (clock + Math.abs(startTime)), 1e-150);
}

/**
 * The longest step, up to `longest`, that the integrator follows closely and in which no force can
 * hide anything. It ends just short of a jump, and the next one just crosses it.
 */
export function chooseStep(
  clock: number,
  [shortest, longest]: [number, number],
  attempt: (step: number) => Trial,
): StepChoice {
  // The clock must be able to hold each step exactly.
  const exact = (step: number) => clock + Math.max(step, shortest) - clock;
  const least = exact(shortest);
  for (let wanted = longest; ;) {
    let step = exact(wanted);
    let trial = attempt(step);
    const cut = trial.unresolved > 1 && step > least;
    if (cut) {
      step = longestResolved(step, trial.unresolved, exact, attempt);
      trial = attempt(step);
    }
    const allowance = step <= least && trial.unresolved > 1 ? JUMP_ALLOWANCE : 1;
    const ratio = trial.error / allowance;
    const change = 0.85 / Math.sqrt(Math.sqrt(ratio));
    if (ratio <= 1 && trial.unresolved <= allowance) {
      return { step, next: cut ? wanted : step * Math.min(4, change) };
    }
    if (step <= least) return { step: 0, next: 0 };
    wanted = step * Math.min(0.85, change > 0.1 ? change : 0.1);
  }
}

/** Bisects between a step that is too long, by `excess`, and one too short to matter. */
function longestResolved(
  tooLong: number,
  excess: number,
  exact: (step: number) => number,
  attempt: (step: number) => Trial,
): number {
  let resolved = exact(tooLong / excess / 2);
  let precision = resolved;
  for (let search = 0; search < SEARCH_STEPS && tooLong - resolved > precision; search++) {
    const farApart = tooLong > 4 * resolved;
    const step = exact(farApart ? Math.sqrt(resolved * tooLong) : (resolved + tooLong) / 2);
    if (step <= resolved || step >= tooLong) break;
    const { unresolved } = attempt(step);
    if (unresolved <= 1) resolved = step;
    else tooLong = step;
    if (unresolved > 1) precision = Math.max(precision, step / unresolved / 2);
  }
  return resolved;
}
