import { expect, test } from "vitest";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { loadScene } from "../../src/scene/load.ts";
import { checkHoldsScene, readSceneFile, writeSceneFile } from "../../src/scene/scene-file.ts";

const TEXT = '{\n"title": "Choc é // 1",\n"balls": [{ "mass": 2.5 }]\n}\n';
const read = (text) => readSceneFile(Buffer.from(text));

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["a byte order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["CRLF", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
  ["UTF-16 LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["comments", Buffer.from(`// mine\n${TEXT.replace("2.5", "/* kg */ 2.5")}`)],
  ["trailing commas", Buffer.from(TEXT.replace(" }]", ", },],"))],
  ["a quoted number", Buffer.from(TEXT.replace("2.5", '"2,5"'))],
])("a file with %s opens", (_, bytes) => {
  const { scene } = readSceneFile(bytes);
  expect([scene.title, scene.balls[0].mass]).toEqual(["Choc é // 1", 2.5]);
});

test.each([
  ["", /empty/],
  [Buffer.from(TEXT, "utf16le"), /not UTF-8/],
  ['{\n"duration": 1\n"restitution": 1}', /line 3, column 1: a comma is missing/],
  ['{"balls": [{}', /closing \] is missing/],
  ['{"duration": 2,5}', /decimals take a point/],
  ["{duration: 2}", /"duration" .* double quotes/],
  ['{"duration": NaN}', /"NaN" is neither a number/],
  ['{"duration": 1, "duration": 2}', /"duration" is given twice/],
  ['{"__proto__": {"duration": 1}}', /cannot be a key/],
  ["[".repeat(100_000), /nest too deep/],
])("broken file %# is refused with its place and cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("a file in Windows-1252 opens, and loses only the letters that are not UTF-8", () => {
  const { scene } = read(Buffer.from(TEXT, "latin1"));
  expect([scene.title, scene.balls[0].mass]).toEqual(["Choc \ufffd // 1", 2.5]);
});

test.each(["{}", "[]", "null", '{"title":"Notes","version":1}', '{"balls":[],"box":null}'])(
  "%s is not plainly a scene",
  (text) => expect(() => checkHoldsScene(Buffer.from(text))).toThrow("holds no scene"),
);

test("a saved scene with nothing in it is still a scene", () => {
  const { scene } = read("{}");
  const saved = Buffer.from(writeSceneFile(scene));
  checkHoldsScene(saved);
  expect(readSceneFile(saved).scene).toStrictEqual(scene);
});

test("a file over 64 MB is refused", () => {
  expect(() => readSceneFile(new Uint8Array(64 * 2 ** 20 + 1))).toThrow(/64 MB/);
});

test("every built-in scene comes back the same from its saved file", () => {
  for (const { input } of BUILT_IN_SCENES) {
    const { scene } = loadScene(input);
    expect(read(writeSceneFile(scene)).scene).toStrictEqual(scene);
  }
});

test("a title with quotes, markup and line breaks survives saving", () => {
  const title = '"</script>\n\\ =1+1';
  expect(read(writeSceneFile(loadScene({ title }).scene)).scene.title).toBe(title);
});

test("a saved scene of 200,000 listed balls fits in a file and opens again", () => {
  const balls = Array.from({ length: 200_000 }, (_, i) => ({
    position: [(i % 500) / 3, Math.floor(i / 500) / 3],
    velocity: [1 / 3, -1 / 7],
  }));
  const { setup } = read(writeSceneFile(loadScene({ balls }).scene));
  expect(Array.from(setup.start.balls.subarray(-4))).toEqual([499 / 3, 399 / 3, 1 / 3, -1 / 7]);
});
