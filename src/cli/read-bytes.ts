import { createReadStream, statSync } from "node:fs";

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
