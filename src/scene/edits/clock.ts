import type { Scene } from "../scene.ts";
import type { SceneForce } from "../kinds/kind.ts";
import { forcedBodies, forceOf } from "../kinds/index.ts";
import { patchBody, patched } from "./scene-edits.ts";

/** The time in a formula: `t` with an earlier shift, `t` alone in brackets, or `t` anywhere. */
const TIME = /\(t(?: ([+-]) (\d[\d.]*(?:e[+-]?\d+)?))?\)|\bt\b/g;

/** Enough figures to keep any force in phase, without the noise of the last few bits. */
const tidy = (seconds: number) => Number(seconds.toPrecision(13));

function timePlus(seconds: number): string {
  if (seconds === 0) return "t";
  return `(t ${seconds > 0 ? "+" : "-"} ${Math.abs(seconds)})`;
}

/** The formula that does from 0 what this one does from `seconds` on. */
export function shiftFormula(formula: string, seconds: number): string {
  return formula.replace(TIME, (text, sign: string, earlier: string | undefined, at: number) => {
    const shifted = timePlus(tidy(Number(earlier ? sign + earlier : 0) + tidy(seconds)));
    // In `sin(t + 3)` the brackets are the function's, and must stay.
    const called = text !== "t" && /\w\s*$/.test(formula.slice(0, at));
    return called && shifted === "t" ? "(t)" : shifted;
  });
}

function mapFormulas(force: SceneForce, change: (formula: string) => string): SceneForce {
  const parts = Object.entries(force).map(([part, formula]: [string, unknown]) => [
    part,
    typeof formula === "string" ? change(formula) : formula,
  ]);
  return Object.fromEntries(parts);
}

/** Keeps a model's measured points at the same moments of a run that starts `seconds` later. */
export function shiftMeasurement({ measurement }: Scene, seconds: number): Scene["measurement"] {
  if (!measurement?.model) return measurement;
  const { model } = measurement;
  return { ...measurement, model: { ...model, start: model.start + seconds } };
}

/** The same run, with its formulas rewritten so that `t` is the time that the clock shows. */
export function withClockAtZero(scene: Scene): Scene {
  const { startTime } = scene;
  if (startTime === 0) return scene;
  const shifted = forcedBodies(scene).reduce((edited, body) => {
    const force = mapFormulas(forceOf(scene, body) ?? {}, (text) => shiftFormula(text, startTime));
    return patchBody(edited, body, { force });
  }, scene);
  return patched(shifted, { startTime: 0, measurement: shiftMeasurement(scene, startTime) });
}

/** What was typed `elapsed` seconds into a run, for its start: `(t + elapsed)` is `t` there. */
export function typedAtStart(force: SceneForce, elapsed: number): SceneForce {
  const shifted = timePlus(tidy(elapsed));
  return mapFormulas(force, (formula) =>
    formula.includes(shifted) ? shiftFormula(formula, -elapsed) : formula,
  );
}
