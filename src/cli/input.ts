import { createReadStream, statSync } from "node:fs";

/** A fault in what the user typed or pointed to. It is printed plainly, and the exit code is 2. */
export class InputError extends Error {
  override name = "InputError";
}

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program has it open",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  EADDRINUSE: "it is in use; choose another with --port",
};

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Puts a system error into words: `Cannot read a.json: it is a folder.` */
export function cannot(action: string, error: unknown): InputError {
  const cause = CAUSES[errorCode(error)] ?? (error instanceof Error ? error.message : "it failed");
  return new InputError(`Cannot ${action}: ${cause}.`);
}

/** A file, or standard input for `-`. A pipe has no size, so it is checked while reading too. */
export async function readBytes(
  path: string,
  checkSize: (bytes: number) => void,
): Promise<Uint8Array> {
  if (path !== "-") checkSize(statSync(path).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    chunks.push(chunk);
    checkSize((size += chunk.length));
  }
  return Buffer.concat(chunks);
}
