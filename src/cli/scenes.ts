import { statSync } from "node:fs";
import { BUILT_IN_SCENES } from "../scene/built-in/index.ts";
import { loadScene } from "../scene/load.ts";
import { SceneError } from "../scene/fields/scene-error.ts";
import { checkFileSize, readSceneFile } from "../scene/scene-file.ts";
import { likelyWord } from "../text/words.ts";
import { cannot, errorCode, InputError, readBytes } from "./input.ts";
import { printNote, standardOutput } from "./output.ts";

/** A built-in scene by name, else a file, or standard input for `-`. */
export async function openScene(source: string): Promise<ReturnType<typeof loadScene>> {
  const builtIn = BUILT_IN_SCENES.find(({ name }) => name === source);
  if (builtIn) {
    if (statSync(source, { throwIfNoEntry: false })?.isFile()) {
      printNote(`"${source}" is the built-in scene. For the file of that name, write ./${source}.`);
    }
    return loadScene(builtIn.input);
  }
  try {
    return readSceneFile(await readBytes(source, checkFileSize));
  } catch (error) {
    if (error instanceof SceneError) throw new InputError(`${source}: ${error.message}`);
    if (errorCode(error) !== "ENOENT") throw cannot(`read ${source}`, error);
    const names = BUILT_IN_SCENES.map(({ name }) => name);
    const likely = likelyWord(source, names);
    const hint = likely ? `Did you mean "${likely}"?` : `"impact-lab scenes" lists the names.`;
    throw new InputError(`There is no file or built-in scene called "${source}". ${hint}`);
  }
}

/** A line a scene, starting with its name, so that a script can read the list too. */
export async function listScenes(): Promise<void> {
  const width = Math.max(...BUILT_IN_SCENES.map(({ name }) => name.length)) + 2;
  const output = standardOutput();
  for (const { name, input } of BUILT_IN_SCENES) {
    await output.write(`${name.padEnd(width)}${input.title}\n`);
  }
  await output.close();
}
