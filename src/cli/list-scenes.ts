import { BUILT_IN_SCENES } from "../scene/built-in/index.ts";
import { standardOutput } from "./output.ts";

/** A line a scene, starting with its name, so that a script can read the list too. */
export async function listScenes(): Promise<void> {
  const width = Math.max(...BUILT_IN_SCENES.map(({ name }) => name.length)) + 2;
  const output = standardOutput();
  for (const { name, input } of BUILT_IN_SCENES) {
    await output.write(`${name.padEnd(width)}${input.title}\n`);
  }
  await output.close();
}
