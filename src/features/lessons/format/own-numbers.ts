// Each student's own numbers. Handed-out lessons are marked by them, so the draw must never change.
import { describeError, quote } from "../../../scene/fields/scene-error.ts";
import { loadScene } from "../../../scene/load.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { DialRange, Lesson, Step } from "../../../store/lesson-plan.ts";
import { dialsOf, keyOf, type Dial } from "../../parameters/dials.ts";
import { checkOf, hashOf } from "../../share/packing.ts";
import { quotedIn } from "./expressions.ts";

/** A text quotes a number to this many figures, so it then gives a drawn one exactly. */
const FIGURES = 3;
const MOST_DRAWS = 50;

/**
 * A name or number without its case, its spacing and any invisible characters. Apostrophes and
 * hyphens are made plain, since a tablet types other ones than a keyboard does.
 */
export function studentKey(typed: string): string {
  const plain = typed.replace(/[‘’ʼ´`]/g, "'").replace(/\p{Pd}/gu, "-");
  const visible = plain.normalize("NFKC").replace(/\p{Cf}/gu, "");
  return visible.trim().replace(/\s+/g, " ").toLowerCase();
}

/** From 0 up to 1. The hash is mixed, or pupils 11 and 12 would draw almost the same. */
function shareFor(...words: (string | number)[]): number {
  let bits = hashOf(JSON.stringify(words));
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 16), factor);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x1_0000_0000;
}

export function dialNamed(scene: Scene, key: string): Dial | undefined {
  return dialsOf(scene).find(({ parameter }) => keyOf(parameter) === key);
}

function dialFor(scene: Scene, key: string): Dial {
  const dial = dialNamed(scene, key);
  if (!dial) throw new Error(`The scene has no dial ${quote(key)}.`);
  return dial;
}

function valueIn({ from, to }: DialRange, { whole }: Dial, share: number): number {
  if (whole) return Math.ceil(from) + Math.floor(share * (Math.floor(to) - Math.ceil(from) + 1));
  return Math.min(to, Math.max(from, Number((from + share * (to - from)).toPrecision(FIGURES))));
}

/** Throws unless the step has the dial, and takes some value in the range. */
export function checkRange(range: DialRange, { scene, ranges }: Step): void {
  const dial = dialFor(scene, range.dial);
  if (range.from >= range.to) throw new Error("It must go from a smaller value to a larger one.");
  if (ranges.some((other) => other !== range && other.dial === range.dial)) {
    throw new Error("Its dial has another range too.");
  }
  let fault: unknown;
  for (const share of [0.5, 0.1, 0.9]) {
    try {
      return void loadScene(dial.set(valueIn(range, dial, share)));
    } catch (error) {
      fault ??= error;
    }
  }
  throw new Error(describeError(fault));
}

export type Varied = Pick<Step, "scene" | "pins" | "ranges">;

/** A pin takes the student's value wherever it had the same one as the step's scene. */
function withValues<Drawn extends Varied>(step: Drawn, values: number[]): Drawn {
  const changed = (scene: Scene) =>
    step.ranges.reduce((sofar, { dial }, place) => {
      const shared = dialNamed(scene, dial)?.value === dialFor(step.scene, dial).value;
      return shared ? dialFor(sofar, dial).set(values[place]) : sofar;
    }, scene);
  const pins = step.pins.map((pin) => ({ ...pin, scene: loadScene(changed(pin.scene)).scene }));
  return { ...step, scene: loadScene(changed(step.scene)).scene, pins };
}

/** Steps that give a dial the same range give a student the same value of it. */
export function drawn<Drawn extends Varied>(step: Drawn, seed: string[]): Drawn {
  let fault: unknown;
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const values = step.ranges.map((range) =>
      valueIn(range, dialFor(step.scene, range.dial), shareFor(...seed, range.dial, draw)),
    );
    try {
      return withValues(step, values);
    } catch (error) {
      fault = error;
    }
  }
  throw new Error(`No numbers in this step's ranges make a sound scene. ${describeError(fault)}`);
}

/** A step as one student has it: with their own numbers, and their own errors if there is noise. */
export function stepFor({ id, steps }: Lesson, place: number, student: string): Step {
  const seed = [id, studentKey(student)];
  const step = steps[place].ranges.length > 0 ? drawn(steps[place], seed) : steps[place];
  const { noise } = step;
  if (!noise || noise.shared) return step;
  return { ...step, noise: { ...noise, seed: (noise.seed ^ hashOf(seed.join("/"))) >>> 0 } };
}

/** The dials that a step's ranges name, with the values that its scene has. */
export function ownNumbers({ scene, ranges }: Step): Dial[] {
  return ranges.flatMap(({ dial }) => dialNamed(scene, dial) ?? []);
}

/** A student's own numbers, unless the step's text gives them. A hidden mass is never one. */
export function numbersToTell(step: Step): Dial[] {
  if (quotedIn(step.setting + step.question.ask).length > 0) return [];
  return ownNumbers(step).filter(
    ({ parameter }) => keyOf(parameter) !== `mass ball ${step.hiddenBall}`,
  );
}

const WORDING = new Set(["title", "description", "name", "color", "ask", "label"]);

/** Changes with anything that an answer depends on, and not when a text is reworded. */
export function revisionOf({ steps }: Lesson): string {
  const marked = steps.map((step) => [
    [step, ...step.pins].map(({ scene }) => scene),
    [step.question, step.ranges, step.pivot, step.referenceFrame],
    // What a student's noisy readings give is accepted too.
    ...(step.noise ? [step.noise, step.hiddenBall] : []),
  ]);
  return checkOf(JSON.stringify(marked, (key, value) => (WORDING.has(key) ? undefined : value)));
}
