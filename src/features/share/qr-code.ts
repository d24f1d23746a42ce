import { encode } from "uqr";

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
