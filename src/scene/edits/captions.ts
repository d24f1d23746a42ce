import { BUILT_IN_SCENES } from "../built-in/index.ts";
import { sameRun } from "../same-run.ts";
import type { Scene } from "../scene.ts";
import { readScene } from "../schema.ts";
import { patched } from "./scene-edits.ts";

/**
 * The lab's own captions tell what happens in one run, so an edit that changes the run takes the
 * caption away, and one that changes it back returns it. A caption that the user wrote stays.
 * `others` are the lab's captions besides those of the built-in scenes.
 */
export function withTrueCaption(before: Scene, after: Scene, others: unknown[] = []): Scene {
  const { description, title } = after;
  if (description !== before.description) return after;
  const inputs = BUILT_IN_SCENES.map(({ input }) => input);
  if (description === undefined) {
    const source = inputs.find((input) => input.title === title);
    const back = source && sameRun(readScene(source), after) && !sameRun(before, after);
    return back ? readScene({ ...after, description: source.description }) : after;
  }
  const ours = [...inputs.map((input) => input.description), ...others].includes(description);
  return ours && !sameRun(before, after) ? patched(after, { description: undefined }) : after;
}

const hasBalls = (scene: Scene, count: string) =>
  scene.gas.reduce((sum, gas) => sum + gas.count, scene.balls.length) ===
  Number(count.replace(",", ""));

/** What the lab's own titles state of a scene. A test is given what its pattern captures. */
const CLAIMS: [RegExp, (scene: Scene, stated: string) => boolean][] = [
  [/equal masses/i, ({ balls }) => balls.every(({ mass }) => mass === balls[0].mass)],
  [/heavy on light/i, ({ balls }) => balls[0]?.mass > balls[1]?.mass],
  [/light on heavy/i, ({ balls }) => balls[0]?.mass < balls[1]?.mass],
  [/restitution ([\d.]+)/, ({ restitution }, stated) => restitution === Number(stated)],
  [/^Sticking/, ({ stick }) => stick],
  [/under gravity/, ({ gravity }) => gravity.some((part) => part !== 0)],
  [/([\d,]+) (?:mixed )?balls/, hasBalls],
  [/^Three dice/, ({ dice }) => dice.length === 3],
  [/^Exact impacts/, ({ method }) => method === "exact"],
  [/^Fixed steps of (\S+)/, ({ method, step }, stated) => method !== "exact" && step === +stated],
  [/by (Euler|RK4)/, ({ integrator }, stated) => integrator === stated.toLowerCase()],
];

/** A scene's title without any "Adapted from". */
export function originalTitle({ title }: Scene): string {
  return /^Adapted from “(.*)”$/.exec(title)?.[1] ?? title;
}

/**
 * While an edit makes one of the lab's own titles false, the scene is "Adapted from" that title.
 * A title that the user wrote stays. `others` are the lab's titles besides the built-in scenes'.
 */
export function withTrueTitle(before: Scene, after: Scene, others: unknown[] = []): Scene {
  const original = originalTitle(after);
  const ours = [...BUILT_IN_SCENES.map(({ input }) => input.title), ...others].includes(original);
  if (!ours || after.title !== before.title) return after;
  const holds = CLAIMS.every(([pattern, test]) => {
    const match = pattern.exec(original);
    return !match || test(after, match[1]);
  });
  return { ...after, title: holds ? original : `Adapted from “${original}”` };
}
