export type Theme = "light" | "dark";

/** In each theme, the ground that gives coloured text least contrast: theme.css's `--highlight`. */
export const HARDEST_GROUND = { light: "#e7f2fb", dark: "#1b3247" };
/** WCAG's least contrast for text. */
const READABLE = 4.5;
const HEX = /^#[\da-f]{6}$/i;

/** The red, green and blue of a `#rrggbb` colour, from 0 to 255. */
export function channels(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

/** WCAG's relative luminance plus its 0.05 of glare, so that a contrast is a ratio of two. */
function brightness(rgb: number[]): number {
  const [r, g, b] = rgb.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}

/** The same hue and saturation at another HSL lightness, from 0 to 255. */
function withLightness(rgb: number[], lightness: number): number[] {
  const own = (Math.max(...rgb) + Math.min(...rgb)) / 2;
  const spread = Math.min(lightness, 255 - lightness) / (Math.min(own, 255 - own) || 1);
  return rgb.map((c) => Math.round(lightness + (c - own) * spread));
}

function adapt(color: string, theme: Theme): string {
  let rgb = channels(color);
  const own = rgb;
  const onLight = brightness(channels(HARDEST_GROUND.light)) / brightness(own);
  const ground = brightness(channels(HARDEST_GROUND[theme]));
  // In the dark a colour keeps the contrast it had in the light, so navy stays apart from blue.
  const wanted = theme === "dark" ? Math.max(READABLE, Math.min(onLight, 11)) : READABLE;
  const way = theme === "dark" ? 1 : -1;
  let lightness = (Math.max(...own) + Math.min(...own)) / 2;
  while ((brightness(rgb) / ground) ** way < wanted) rgb = withLightness(own, (lightness += way));
  return `#${rgb.map((c) => c.toString(16).padStart(2, "0")).join("")}`;
}

const known = new Map<string, string>();

/** A `#rrggbb` colour, made just light or dark enough to read in a theme. Any other is kept. */
export function legible(color: string, theme: Theme): string {
  if (!HEX.test(color)) return color;
  const key = theme + color;
  const adapted = known.get(key) ?? adapt(color, theme);
  known.set(key, adapted);
  return adapted;
}

/** A body is large enough to be seen in the light whatever its colour, so there it keeps it. */
export function paintOf(color: string, theme: Theme): string {
  return theme === "dark" ? legible(color, theme) : color;
}

/**
 * A CSS value, for a style or an SVG attribute, that is legible in whichever theme is on.
 * theme.css leaves one of the two variables empty and the other unset.
 */
export function themed(color: string): string {
  if (!HEX.test(color)) return color;
  return `var(--dark, ${legible(color, "light")}) var(--light, ${legible(color, "dark")})`;
}
