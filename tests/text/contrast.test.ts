import { readFileSync } from "node:fs";
import fc from "fast-check";
import { Color } from "three";
import { expect, test } from "vitest";
import { HARDEST_GROUND, legible, paintOf, themed } from "../../src/text/contrast.ts";
import { bodyColor } from "../../src/scene/kinds/index.ts";

const css = readFileSync(new URL("../../app/theme.css", import.meta.url), "utf8");

function variable(name, theme) {
  const [light, dark] = css.matchAll(new RegExp(`--${name}: (#\\w{6})`, "g"));
  return { light, dark }[theme][1];
}

/** WCAG's ratio, on three's conversion to linear light. */
function contrast(...colors) {
  const [a, b] = colors.map((hex) => {
    const { r, g, b: blue } = new Color(hex);
    return 0.2126 * r + 0.7152 * g + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

const hsl = (hex) => new Color(hex).convertLinearToSRGB().getHSL({});
const anyColor = fc.nat(0xffffff).map((rgb) => `#${rgb.toString(16).padStart(6, "0")}`);
const EXTREMES = [["#000000"], ["#ffffff"], ["#0000ff"], ["#ffff00"]];
const ownColors = (kind, length) =>
  Array.from({ length }, (_, index) =>
    bodyColor({ balls: [], dice: [], gas: [] }, { kind, index }),
  );

test.each(["light", "dark"])("any colour reads on every ground of the %s theme", (theme) => {
  expect(HARDEST_GROUND[theme]).toBe(variable("highlight", theme));
  const grounds = ["page", "surface", "hover", "highlight", "floor"];
  const reads = fc.property(anyColor, (color) => {
    for (const ground of grounds) {
      expect(contrast(legible(color, theme), variable(ground, theme))).toBeGreaterThanOrEqual(4.5);
    }
  });
  fc.assert(reads, { seed: 6, numRuns: 300, examples: EXTREMES });
});

test("a body keeps its colour in the light, and its hue in the dark", () => {
  for (const color of [...ownColors("ball", 6), ...ownColors("die", 4)]) {
    expect(paintOf(color, "light")).toBe(color);
    expect(360 * Math.abs(hsl(paintOf(color, "dark")).h - hsl(color).h)).toBeLessThan(2);
  }
});

test("navy stays apart from blue in the dark, and brown from orange", () => {
  const [blue, orange, navy, , , brown] = ownColors("ball", 6).map((own) => paintOf(own, "dark"));
  expect(contrast(blue, navy)).toBeGreaterThan(1.8);
  expect(contrast(orange, brown)).toBeGreaterThan(1.6);
});

test("a colour that reads already, or a variable, is left alone", () => {
  expect(legible("#ffff00", "dark")).toBe("#ffff00");
  expect(legible("#000080", "light")).toBe("#000080");
  expect(themed("var(--ink)")).toBe("var(--ink)");
});
