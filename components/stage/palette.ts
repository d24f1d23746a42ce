export type Palette = ReturnType<typeof readPalette>;

/** The theme's colours and type, for canvases, which cannot use CSS variables. */
export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string) => style.getPropertyValue(name).trim();
  return {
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
