import type { Theme } from "../../src/features/presentation/legible.ts";

export type Palette = ReturnType<typeof readPalette>;

/** The theme's colours and type, for canvases, which cannot use CSS variables. */
export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string) => style.getPropertyValue(name).trim();
  const { dataset } = document.documentElement;
  const rem = parseFloat(style.fontSize);
  const theme: Theme = dataset.theme === "dark" ? "dark" : "light";
  return {
    theme,
    /** How many times as thick as usual a line is drawn. */
    weight: "presenting" in dataset ? Math.max(1.4, rem / 14) : 1,
    rem,
    ink: read("--ink"),
    softInk: read("--ink-soft"),
    floor: read("--floor"),
    wall: read("--wall"),
    rail: read("--line-strong"),
    accent: read("--accent"),
    change: read("--change"),
    tool: read("--tool"),
    toolSurface: read("--tool-surface"),
    fontFamily: getComputedStyle(document.body).fontFamily,
  };
}
