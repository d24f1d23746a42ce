// Never edit these fixtures.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGuess } from "../../src/features/lessons/format/answers.ts";
import { unpack } from "../../src/features/share/packing.ts";
import { readSession as readSetUp } from "../../src/features/share/read-session.ts";
import { readFragment } from "../../src/store/fragment.ts";

const textOf = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

test("a prediction's link opens as a prediction", async () => {
  const { code } = readFragment(new URL(textOf("prediction-link-1.txt")).hash);
  expect(await readSetUp(unpack(code))).toMatchObject({
    scene: { title: "Carts" },
    predicting: true,
  });
});

test("a kept prediction is read whole", () => {
  const kept = JSON.parse(textOf("prediction-1.json"));
  expect(readGuess(kept)).toEqual(kept);
});
