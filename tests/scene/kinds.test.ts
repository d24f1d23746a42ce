import { expect, test } from "vitest";
import { refuse } from "../../src/scene/fields/scene-error.ts";
import { ALL_KINDS, bodyLabel, INNER_KINDS, isLoaded, KINDS } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";

test.each(INNER_KINDS)("a refusal names a %s as the screen does", (kind) => {
  const label = bodyLabel({ kind, index: 2 });
  expect(() => refuse(`${KINDS[kind].path(2)}.velocity`, "is wrong")).toThrow(
    `${label}'s velocity`,
  );
});

test("a scene and its setup agree on which bodies are loaded", () => {
  const { scene, setup } = loadScene({
    balls: [{ position: [5, 0] }],
    dice: [{ masses: [1, 2, 1, 2] }, { position: [2, 0], masses: [1, 1, 1, 2] }],
  });
  const bodies = ALL_KINDS.flatMap((kind) => [0, 1, 2].map((index) => ({ kind, index })));
  for (const within of [scene, setup]) {
    expect(bodies.filter((body) => isLoaded(within, body))).toEqual([{ kind: "die", index: 1 }]);
  }
});

test.each(ALL_KINDS)("a force on a %s is found by that kind alone", (forced) => {
  const force = (kind) => (kind === forced ? { x: 1 } : undefined);
  const { setup } = loadScene({
    box: { size: [8, 8], mass: 5, force: force("box") },
    balls: [{ position: [2, 0], force: force("ball") }],
    dice: [{ force: force("die") }],
    blocks: [{ size: [1, 1], position: [-2, 0], force: force("block") }],
  });
  expect(ALL_KINDS.filter((kind) => KINDS[kind].anyForced(setup))).toEqual([forced]);
});
