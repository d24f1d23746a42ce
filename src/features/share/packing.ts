import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { DICTIONARY } from "./dictionary.ts";

const VERSION = 1;
const MEGABYTE = 1024 * 1024;
export const MOST_UNPACKED = 16 * MEGABYTE;
/** Deflate expands at most 1,032-fold, so one step passes the cap by 4 MB at most. */
const INFLATE_STEP = 4096;
const CHECK_LENGTH = 7;

const CAP = `${MOST_UNPACKED / MEGABYTE} MB`;
const CUT_OFF = "It is cut off: its end is missing. Copy the whole link, or ask for it again.";
const DAMAGED = "It is damaged: some of its characters have changed. Ask for it again.";
const NEWER = "It was made by a newer Impact Lab. Update this one, or reload it while online.";

const dictionary = strToU8(DICTIONARY);

/** The 32-bit FNV-1a hash. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export const checkOf = (text: string): string =>
  hashOf(text).toString(36).padStart(CHECK_LENGTH, "0");

/** JSON as `version.data.check`. A number is written in the fewest digits that give its bits back. */
export function pack(value: unknown): string {
  const bytes = strToU8(JSON.stringify(value));
  if (bytes.length > MOST_UNPACKED) throw new Error(`It is larger than the limit of ${CAP}.`);
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9, dictionary }), true));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${data}.${checkOf(data)}`;
}

/** Null as soon as the text passes the cap. */
function inflate(bytes: Uint8Array): string | null {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  const stream = new Inflate({ dictionary }, (part, last) => {
    size += part.length;
    text += decoder.decode(part, { stream: !last });
  });
  for (let at = 0; at < bytes.length; at += INFLATE_STEP) {
    stream.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
    if (size > MOST_UNPACKED) return null;
  }
  return text;
}

/** Throws an Error that says what is wrong with the code. */
export function unpack(code: string): unknown {
  // Mail wraps long lines, and a sentence's punctuation sticks to a link's end.
  const [version, data = "", end = ""] = code.replace(/\s|%20|%0A|%0D/gi, "").split(".");
  if (/^\d+$/.test(version) && Number(version) > VERSION) throw new Error(NEWER);
  if (version !== String(VERSION)) throw new Error(code === "" ? CUT_OFF : DAMAGED);
  if (end.length < CHECK_LENGTH) throw new Error(CUT_OFF);
  if (!end.startsWith(checkOf(data))) throw new Error(DAMAGED);
  try {
    const text = inflate(strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true));
    if (text !== null) return JSON.parse(text);
  } catch {
    throw new Error(DAMAGED);
  }
  throw new Error(`It is too large: it unpacks to more than the limit of ${CAP}.`);
}
