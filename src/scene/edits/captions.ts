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
