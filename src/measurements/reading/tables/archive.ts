import { Unzip, UnzipInflate } from "fflate";
import { checkSize, ReadingError } from "../reading-error.ts";

/** Deflate packs at most about 1000 to 1, so one step unpacks at most 16 MB. */
const STEP = 1 << 14;
/** The record that ends a zip starts within this many bytes of its end. */
const END_RECORD_REACH = 65_557;

export const isZip = ([p, k, kind]: Uint8Array): boolean => p === 0x50 && k === 0x4b && kind < 8;

function isWhole(bytes: Uint8Array): boolean {
  const tail = bytes.subarray(-END_RECORD_REACH);
  return tail.some(
    (byte, k) => byte === 0x50 && tail[k + 1] === 0x4b && tail[k + 2] === 5 && tail[k + 3] === 6,
  );
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** The wanted members by name. Their size is counted as they unpack, whatever the zip claims. */
export function unpack(
  bytes: Uint8Array,
  isWanted: (name: string) => boolean,
): Map<string, Uint8Array> {
  const members = new Map<string, Uint8Array>();
  let size = 0;
  let damaged = !isWhole(bytes);
  const unzip = new Unzip((member) => {
    if (!isWanted(member.name)) return;
    const chunks: Uint8Array[] = [];
    member.ondata = (error, chunk, isLast) => {
      damaged ||= Boolean(error);
      if (damaged) return;
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) members.set(member.name, joined(chunks));
    };
    member.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && !damaged; at += STEP) {
    try {
      unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    } catch {
      damaged = true;
    }
    checkSize(size, "Unpacked, the file");
  }
  if (damaged)
    throw new ReadingError(
      "The file cannot be unpacked: it is damaged, cut short or locked by a password.",
    );
  return members;
}
