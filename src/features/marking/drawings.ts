// A student's arrows and sketches beside their own run's, in a form that a class's can share.
import type { Vector, World } from "../../../physics/index.ts";
import { valueAt } from "../../run/trace.ts";
import { bodyLabel } from "../../scene/kinds/index.ts";
import type { Guess, Step } from "../../store/lesson-plan.ts";
import type { Run } from "../../store/lesson.ts";
import { velocityInWords } from "../lessons/format/findings.ts";
import { padsOf, speedShares } from "../lessons/format/pads.ts";
import { asShares, completed } from "../lessons/guess.ts";
import { findingsOf, fitted, judge } from "../lessons/verdicts.ts";

/** Its lines are in a square from 0 to 1, since each student's axes have their own scale. */
export interface Drawing {
  kind: "arrow" | "curve";
  title: string;
  /** Empty if nothing was drawn. */
  drawn: Vector[];
  real: Vector[];
  /** The height of zero. */
  zero: number;
  agrees: boolean | null;
  words: string;
}

/** The fastest body's arrow takes this share of the square's side, which leaves room to overshoot. */
const ARROW_LENGTH = 0.3;

/** `end` is the world as the step's own run ends. An open question gives only what was drawn. */
export function drawingsOf(step: Step, runs: Run[], end: World, given: Guess): Drawing[] {
  const pads = padsOf(step);
  const guess = fitted(given, step, pads);
  const found = findingsOf(step, runs);
  const round = { ...guess, ...found, step, pads, finalSpeeds: null, done: false };

  const departures = found.impact?.departures ?? [];
  const scale = Math.max(...departures.map(({ velocity }) => Math.hypot(...velocity))) || 1;
  const arrowTo = (velocity: Vector): Vector[] => [
    [0.5, 0.5],
    velocity.map((part) => 0.5 + (ARROW_LENGTH * part) / scale) as Vector,
  ];
  const arrows = departures.map(({ body, velocity }, place): Drawing => {
    const [title, arrow] = [bodyLabel(body, step.scene), guess.arrows[place]];
    const verdicts = judge({ ...round, arrows: { [place]: arrow }, sketches: {} });
    return {
      kind: "arrow",
      title,
      drawn: arrow ? arrowTo(arrow) : [],
      real: arrowTo(velocity),
      zero: 0.5,
      agrees: verdicts.find(({ agrees }) => agrees !== null)?.agrees ?? null,
      words: `${title} ${arrow ? velocityInWords(arrow, scale) : "not drawn"}.`,
    };
  });

  const curves = pads.map((pad): Drawing => {
    const { key, title, stations, least, most, across, trace } = pad;
    const sketch = guess.sketches[key];
    const real = trace ? trace(runs[0]) : null;
    const finalSpeeds = real ? null : speedShares(pad, end);
    const lineOf = (values: number[]) =>
      values.map((value, at): Vector => [
        stations[at] / across.end,
        (value - least) / (most - least),
      ]);
    const values = sketch ? completed(pad, sketch) : [];
    const verdict = judge({ ...round, impact: null, pads: [pad], finalSpeeds }).at(0);
    return {
      kind: "curve",
      title,
      drawn: lineOf(real ? values : asShares(values)),
      real: lineOf(finalSpeeds ?? stations.map((t) => valueAt(real!, t))),
      zero: -least / (most - least),
      agrees: verdict?.agrees ?? null,
      words:
        verdict?.words.replaceAll(/\byours\b/g, "the sketch").replace("Your shape", "It") ??
        `${title} not drawn.`,
    };
  });

  const all = [...arrows, ...curves];
  return step.question.kind === "open" ? all.filter(({ drawn }) => drawn.length > 0) : all;
}
