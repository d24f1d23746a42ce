import { expect, test } from "vitest";
import { LESSONS } from "../../src/features/lessons/library/index.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { withTrueTitle } from "../../src/scene/edits/captions.ts";
import { readScene } from "../../src/scene/schema.ts";

test("every title that the lab gives is true of its own scene", () => {
  const ofLessons = LESSONS.flatMap(({ plan }) => plan.steps.map(({ scene }) => scene));
  for (const input of [...BUILT_IN_SCENES.map((each) => each.input), ...ofLessons]) {
    const scene = readScene(input);
    expect(withTrueTitle(scene, scene, [scene.title]).title).toBe(scene.title);
  }
});
