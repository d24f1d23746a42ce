import { isRecord } from "../scene/fields/readers.ts";
import { quote } from "../scene/fields/scene-error.ts";
import { likelyWord } from "../text/words.ts";

const OPTIONS = ["onImpact"];

/** JavaScript would drop these arguments, and the caller would think that they had been used. */
export function refuseExtra(rule: string, extra: unknown[]): void {
  const given = extra.find((argument) => argument !== undefined);
  if (given !== undefined) throw new TypeError(`${rule}. It cannot use ${quote(given)}.`);
}

/** Checks the second argument of `createSimulation`. */
export function checkOptions(options: unknown): void {
  if (!isRecord(options)) {
    throw new TypeError(`The options must be an object, { onImpact }, not ${quote(options)}.`);
  }
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (unknown !== undefined) {
    const likely = likelyWord(unknown, OPTIONS);
    const hint = likely
      ? `Did you mean "${likely}"?`
      : `The only one is "onImpact"; settings of the run go in the scene.`;
    throw new TypeError(`There is no option ${quote(unknown)}. ${hint}`);
  }
  const onImpact = options.onImpact ?? undefined;
  if (onImpact !== undefined && typeof onImpact !== "function") {
    throw new TypeError(`The option "onImpact" must be a function, not ${quote(onImpact)}.`);
  }
}
