import type { Noise } from "./noise.ts";
import type { Scene } from "../../scene/scene.ts";
import type { BodyRef } from "../../scene/kinds/index.ts";

/** What students may not see of a run. Lessons and assignments set it, and the store applies it. */
export interface Visibility {
  /** A prediction is being made, so no result shows and the playhead stays at the start. */
  concealed: boolean;
  /** An impact's working is left to the student, and so is what a caption would say. */
  workingHidden: boolean;
  /** The index of the ball whose mass is hidden. Every total, impulse and force goes with it. */
  hiddenBall: number | null;
  noise: Noise | null;
}

export const ALL_VISIBLE: Visibility = {
  concealed: false,
  workingHidden: false,
  hiddenBall: null,
  noise: null,
};

type Masses = Pick<Visibility, "hiddenBall">;

export const hasMystery = ({ hiddenBall }: Masses): boolean => hiddenBall !== null;

export const isMassHidden = ({ hiddenBall }: Masses, { kind, index }: BodyRef): boolean =>
  kind === "ball" && index === hiddenBall;

/** Whether a student's numbers differ from the run's own, which the scene would give away. */
export const altersNumbers = (policy: Pick<Visibility, "hiddenBall" | "noise">): boolean =>
  hasMystery(policy) || policy.noise !== null;

/** Sets the hidden mass to 1, so that comparing two scenes says nothing about it. */
export function withoutMystery({ hiddenBall }: Masses, scene: Scene): Scene {
  if (hiddenBall === null) return scene;
  return {
    ...scene,
    balls: scene.balls.map((ball, i) => (i === hiddenBall ? { ...ball, mass: 1 } : ball)),
  };
}

/** The same fields, each of them hidden. */
export function allHidden<Numbers extends Partial<Record<keyof Numbers, number>>>(
  numbers: Numbers,
): Numbers {
  const hidden = { ...numbers };
  for (const name in hidden) Object.assign(hidden, { [name]: NaN });
  return hidden;
}

const made = new WeakMap<object, { causes: unknown[]; visible: unknown }>();

/**
 * What `make` last gave for this exact result, unless one of its other causes has changed. Views
 * tell by identity whether to draw again, so the same result must give the same object.
 */
export function remembered<Result extends object>(
  exact: Result,
  causes: unknown[],
  make: (exact: Result) => Result,
): Result {
  const known = made.get(exact);
  if (known && causes.every((cause, place) => cause === known.causes[place])) {
    return known.visible as Result;
  }
  const visible = make(exact);
  made.set(exact, { causes, visible });
  return visible;
}
