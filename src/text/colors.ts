const NAMED_COLORS = new Map(
  Object.entries({
    aqua: "#00ffff",
    black: "#000000",
    blue: "#0000ff",
    brown: "#a52a2a",
    crimson: "#dc143c",
    cyan: "#00ffff",
    fuchsia: "#ff00ff",
    gold: "#ffd700",
    gray: "#808080",
    green: "#008000",
    grey: "#808080",
    indigo: "#4b0082",
    lime: "#00ff00",
    magenta: "#ff00ff",
    maroon: "#800000",
    navy: "#000080",
    olive: "#808000",
    orange: "#ffa500",
    pink: "#ffc0cb",
    purple: "#800080",
    red: "#ff0000",
    silver: "#c0c0c0",
    teal: "#008080",
    turquoise: "#40e0d0",
    violet: "#ee82ee",
    white: "#ffffff",
    yellow: "#ffff00",
  }),
);

/** A CSS hex colour or a common name as `#rrggbb`, without its opacity; null if it is neither. */
export function parseColor(text: string): string | null {
  const color = text.trim().toLowerCase();
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(color)?.[1];
  if (digits === undefined) return NAMED_COLORS.get(color) ?? null;
  return `#${(digits.length > 4 ? digits : digits.replace(/./g, "$&$&")).slice(0, 6)}`;
}
