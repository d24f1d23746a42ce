import { expect, test } from "vitest";
import "../../physics/space.ts";
import { throwDie } from "../../src/features/throws/throws.ts";
import { loadScene } from "../../src/scene/load.ts";
import { finish } from "../run/fake-workers.ts";
import { inputOf } from "../scene/play.ts";
import { builtCommandLine } from "./command-line.ts";

const { run } = builtCommandLine();

test("roll prints the count that the lab's job makes, as JSON or for a person", () => {
  const { scene } = loadScene(inputOf("weighted-die"));
  const tally = finish(throwDie({ scene, seed: 3, from: 0, to: 5 }, () => {}));
  const args = ["roll", "weighted-die", "--throws", "5", "--seed", "3"];
  const { status, stdout, stderr } = run([...args, "--format", "json"]);
  expect([status, stderr, JSON.parse(stdout)]).toEqual([0, "", tally]);
  expect(Object.keys(tally)).toEqual(["faces", "cocked"]);
  expect(run(args).stdout).toMatch(new RegExp(`^ +6 +${tally.faces[5]} .*Too few throws`, "ms"));
});

test.each([
  [["loaded-die"], /^loaded-die: The scene has no die to throw/],
  [["weighted-die", "--throws", "100001"], /--throws must be a whole number from 1 to 100000/],
  [["weighted-die", "--seed", "1.5"], /--seed must be a whole number from 0 to 4294967295/],
])("roll %j is refused", (args, words) => {
  const { status, stdout, stderr } = run(["roll", ...args]);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(words)]);
});
