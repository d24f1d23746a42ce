import { statSync } from "node:fs";
import { open } from "node:fs/promises";
import { cannot, errorCode, InputError } from "./input-error.ts";

const CHUNK_LENGTH = 1 << 16;

/** The reader has all it wants, as with `| head`. */
export class OutputClosed extends Error {}

/** Takes text in pieces and waits for a slow reader, so that a long run never piles up in memory. */
export interface Output {
  write(text: string): Promise<void>;
  close(): Promise<void>;
}

function inChunks(name: string, send: (text: string) => Promise<void>): Output {
  let pending = "";
  async function flush(): Promise<void> {
    const text = pending;
    pending = "";
    try {
      await send(text);
    } catch (error) {
      throw errorCode(error) === "EPIPE" ? new OutputClosed() : cannot(`write ${name}`, error);
    }
  }
  return {
    async write(text) {
      pending += text;
      if (pending.length >= CHUNK_LENGTH) await flush();
    },
    close: flush,
  };
}

export function standardOutput(): Output {
  // Each write's own callback reports its error.
  process.stdout.on("error", () => {});
  return inChunks("the output", (text) => {
    return new Promise((resolve, reject) => {
      process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
    });
  });
}

export function printNote(note: string): void {
  console.error(`Note: ${note}`);
}

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false }));
  return a !== undefined && b !== undefined && a.isFile() && a.ino === b.ino && a.dev === b.dev;
}

/** Replaces the file at `path`, unless that is the scene's own. */
export async function fileOutput(path: string, scenePath: string): Promise<Output> {
  try {
    if (isSameFile(path, scenePath)) throw new InputError("it is the scene file itself");
    const file = await open(path, "w");
    const output = inChunks(path, (text) => file.writeFile(text));
    return { ...output, close: () => output.close().finally(() => file.close()) };
  } catch (error) {
    throw cannot(`write ${path}`, error);
  }
}
