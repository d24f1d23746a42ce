import type { Ink } from "../../../../src/features/export/drawing.ts";

const known = new Map<string, Ink>();
let swatch: CanvasRenderingContext2D | null = null;

/** The browser resolves the colour, so any notation of CSS will do. */
function resolve(color: string): Ink {
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!swatch) throw new Error("The browser would not give a canvas to draw on.");
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = "transparent";
  swatch.fillStyle = color;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = swatch.getImageData(0, 0, 1, 1).data;
  const digits = [red, green, blue].map((part) => part.toString(16).padStart(2, "0"));
  return { rgb: `#${digits.join("")}`, alpha: alpha / 255 };
}

/** Of a computed colour. "none" has an alpha of 0. */
export function inkOf(color: string, opacity = 1): Ink {
  const ink = known.get(color) ?? resolve(color);
  known.set(color, ink);
  return { rgb: ink.rgb, alpha: ink.alpha * opacity };
}

export function visibleInk(color: string, opacity: number): Ink | null {
  const ink = inkOf(color, opacity);
  return ink.alpha > 0 ? ink : null;
}

/** One of theme.css's colours, in the theme on show. */
export function themeInk(name: "surface" | "ink" | "ink-soft" | "line"): Ink {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = `var(--${name})`;
  const ink = inkOf(getComputedStyle(probe).color);
  probe.remove();
  return ink;
}
