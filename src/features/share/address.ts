// Where a link leads, and the forms that it is handed out in.
import { encode } from "uqr";
import { readVersioned, writeStored } from "../../store/storage.ts";
import { escapeHtml } from "../offline/lab-page.ts";

const KEY = "published-address";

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
  const { address } = readVersioned(KEY);
  return typeof address === "string" ? readAddress(address) : null;
}

export function keepPublishedAddress(address: string | null): void {
  writeStored(KEY, { version: 1, address }, { quietly: true });
}

export function embedSnippet(link: string, title: string, height: number): string {
  const named = `title="${escapeHtml(`Impact Lab: ${title}`)}"`;
  const sized = `width="100%" height="${height}" style="border:0"`;
  return `<iframe src="${escapeHtml(link)}" ${named} ${sized} loading="lazy" allowfullscreen></iframe>`;
}

/** What the largest code, version 40, holds with the least error correction. */
export const MOST_QR_CHARACTERS = 2953;
/** Past version 25, a square is under 6 pixels on a projector 768 pixels high. */
const DENSE = 25;
/** The blank margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

export interface QrCode {
  /** Squares along a side, with the margin. */
  size: number;
  /** The dark squares, as an SVG path. */
  path: string;
  dense: boolean;
}

/** Null if the link, which is ASCII, is too long. */
export function qrCodeOf(link: string): QrCode | null {
  if (link.length > MOST_QR_CHARACTERS) return null;
  // A projected code is never torn or smudged, so larger squares beat more correction.
  const { size, data, version } = encode(link, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join(""), dense: version > DENSE };
}
