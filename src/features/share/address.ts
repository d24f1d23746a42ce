import { isRecord } from "../../scene/fields/readers.ts";
import { readStored, writeStored } from "../../store/storage.ts";

const KEY = "published-address";

/** Firefox opens no address of more than 1,048,576 characters. */
export const LONGEST_LINK = 1_000_000;
/** Some mail programs and course sites cut a link off at about this length. */
export const LONG_LINK = 2000;

const THIS_COMPUTER = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IP = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/;
const LOCAL_NAME = /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/;

/** Why links to this address will not open everywhere, or null. */
export function reachWarning(address: string): string | null {
  const { protocol, hostname } = new URL(address);
  if (protocol !== "http:" && protocol !== "https:") {
    return "This link will not work on other devices: it points to a file on this computer.";
  }
  if (THIS_COMPUTER.test(hostname)) {
    return `This link will not work on other devices: “${hostname}” means this computer.`;
  }
  const nearby = PRIVATE_IP.test(hostname) || LOCAL_NAME.test(hostname);
  return nearby ? "This link will work only on this network, and not from home." : null;
}

/** A web address as typed, without its fragment or any password. Null if it is not one. */
export function readAddress(typed: string): string | null {
  const text = typed.trim().split("#")[0];
  const whole = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`;
  if (/^[/\\]|\s/.test(text)) return null;
  try {
    const { protocol, origin, pathname, search } = new URL(whole);
    return protocol === "http:" || protocol === "https:" ? origin + pathname + search : null;
  } catch {
    return null;
  }
}

export function publishedAddress(): string | null {
  const stored = readStored(KEY);
  const sound = isRecord(stored) && stored.version === 1;
  return sound && typeof stored.address === "string" ? readAddress(stored.address) : null;
}

export function keepPublishedAddress(address: string | null): void {
  writeStored(KEY, { version: 1, address }, { quietly: true });
}

function attribute(text: string): string {
  return text.replace(/[&"'<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function embedSnippet(link: string, title: string, height: number): string {
  const named = `title="${attribute(`Impact Lab: ${title}`)}"`;
  const sized = `width="100%" height="${height}" style="border:0"`;
  return `<iframe src="${attribute(link)}" ${named} ${sized} loading="lazy" allowfullscreen></iframe>`;
}
