// Writes plain SVG 1.1, which word processors and drawing programs can open.

/** SVG markup, and the pixels that it covers from the origin. */
export interface Drawing {
  width: number;
  height: number;
  markup: string;
}

const FONT = "Inter, Arial, Helvetica, sans-serif";

/** Characters that XML cannot hold at all, such as controls and halves of a pair. */
const UNWRITABLE = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export type Attributes = Record<string, string | number | undefined>;

export function escaped(text: string): string {
  return text.replace(UNWRITABLE, "").replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? Number(value.toFixed(3)) : escaped(value)}"`;
  });
  return `<${name}${written.join("")}>${content}</${name}>`;
}

export function blankCanvas(width: number, height: number, alpha = false) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { alpha, willReadFrequently: true });
  if (!context) throw new Error("The browser would not give a canvas to draw on.");
  return context;
}

let scratch: CanvasRenderingContext2D | undefined;

/** SVG 1.1 knows no newer notation of colour, so the browser paints a pixel and that is read. */
export function paint(part: string, color: string, opacity = 1): Attributes {
  if (color.startsWith("url")) return { [part]: localUrl(color) };
  scratch ??= blankCanvas(1, 1, true);
  scratch.clearRect(0, 0, 1, 1);
  scratch.fillStyle = color === "none" ? "transparent" : color;
  scratch.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = scratch.getImageData(0, 0, 1, 1).data;
  if (alpha === 0) return { [part]: "none" };
  const digits = [red, green, blue].map((level) => level.toString(16).padStart(2, "0"));
  return { [part]: `#${digits.join("")}`, [`${part}-opacity`]: (opacity * alpha) / 255 };
}

export function localUrl(url: string): string | undefined {
  const id = /#[^"')]+/.exec(url)?.[0];
  return id && `url(${id})`;
}

/** One of theme.css's colours, in the theme on show. */
export function themeColor(name: "surface" | "ink" | "ink-soft" | "line"): string {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

export function rectangle(x: number, y: number, width: number, height: number, color: string) {
  return tag("rect", { x, y, width, height, ...paint("fill", color) });
}

export interface TextStyle {
  size: number;
  weight?: number;
  color?: string;
  italic?: boolean;
  anchor?: "middle" | "end";
  /** The text is cut short with an ellipsis if it is wider than this. */
  room?: number;
}

export function textWidth(words: string, size: number, weight = 400): number {
  scratch ??= blankCanvas(1, 1, true);
  scratch.font = `${weight} ${size}px ${FONT}`;
  return scratch.measureText(words).width;
}

/** `y` is the baseline. Unless a colour is given, bold text is dark and the rest is grey. */
export function text(words: string, x: number, y: number, style: TextStyle): string {
  const { size, weight = 400, italic, anchor, room = Infinity } = style;
  const color = style.color ?? themeColor(weight > 400 ? "ink" : "ink-soft");
  let shown = words;
  while (shown.length > 1 && textWidth(shown, size, weight) > room) {
    shown = shown.replace(/.…?$/su, "…");
  }
  const font = {
    "font-size": size,
    // SVG 1.1 knows weights only in hundreds.
    "font-weight": 100 * Math.round(weight / 100),
    "font-style": italic ? "italic" : undefined,
    "text-anchor": anchor,
  };
  return tag("text", { x, y, ...font, ...paint("fill", color) }, escaped(shown));
}

export function shifted(markup: string, x: number, y: number, scale = 1): string {
  return tag("g", { transform: `translate(${x} ${y}) scale(${scale})` }, markup);
}

/** A rule that embeds the page's typeface. Without it, an SVG falls back on the reader's own. */
export async function embeddedFont(): Promise<string> {
  try {
    const inter = [...document.styleSheets]
      .flatMap((sheet) => Array.from(sheet.cssRules))
      .filter((rule) => rule instanceof CSSFontFaceRule)
      .find(({ style }) => style.getPropertyValue("font-family").includes("Inter"));
    const url = /url\("?([^")]+)/.exec(inter?.style.getPropertyValue("src") ?? "")?.[1];
    if (!url) return "";
    const response = await fetch(new URL(url, inter?.parentStyleSheet?.href ?? location.href));
    if (!response.ok) return "";
    const bytes = new Uint8Array(await response.arrayBuffer());
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    const source = `url(data:font/woff2;base64,${btoa(binary)})`;
    return `@font-face{font-family:Inter;font-weight:100 900;src:${source}}`;
  } catch {
    return "";
  }
}

/** A file that refers to nothing outside itself. `font` comes from `embeddedFont`. */
export function svgFile({ width, height, markup }: Drawing, title: string, font: string): string {
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const root = { xmlns: "http://www.w3.org/2000/svg", ...size, "font-family": FONT };
  // Figures of one width keep a video's readings from shaking.
  const style = tag("style", {}, `${font}text{font-variant-numeric:tabular-nums}`);
  const svg = tag("svg", root, tag("title", {}, escaped(title)) + style + markup);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${svg}\n`;
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function svgImage(svg: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: svgUrl(svg) });
  await image.decode();
  return image;
}
