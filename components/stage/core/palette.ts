import { useEffect, useState } from "react";
import { Color } from "three";
import type { Setup } from "../../../physics/index.ts";
import { useLab } from "../../../src/store/store.ts";
import type { Theme } from "../../../src/text/contrast.ts";
import { homeBounds, typicalSpeed } from "../../../src/scene/edits/framing.ts";

export type Palette = ReturnType<typeof readPalette>;

/** The theme's colours and type, for canvases, which cannot use CSS variables. */
function readPalette() {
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
    stage: read("--stage"),
    board: read("--line"),
    table: read("--table"),
    impact: read("--impact"),
    wall: read("--wall"),
    rail: read("--line-strong"),
    accent: read("--accent"),
    change: read("--change"),
    tool: read("--tool"),
    toolSurface: read("--tool-surface"),
    fontFamily: getComputedStyle(document.body).fontFamily,
  };
}

/** The palette, read again when the theme or the size of the page's type changes. */
export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useEffect(() => {
    function refresh() {
      const now = readPalette();
      setPalette((old) => (JSON.stringify(old) === JSON.stringify(now) ? old : now));
    }
    const marks = new MutationObserver(refresh);
    marks.observe(document.documentElement, { attributeFilter: ["data-theme", "data-presenting"] });
    addEventListener("resize", refresh);
    return () => {
      marks.disconnect();
      removeEventListener("resize", refresh);
    };
  }, []);
  return palette;
}

/**
 * Slow to fast. Lightness rises all the way, so the order survives colour blindness, and it starts
 * high enough to show on a dark floor.
 */
export const SPEED_RAMP = ["#3548d4", "#9a38c8", "#d9508a", "#f2853a", "#f2c41d"];

const STOPS = SPEED_RAMP.map((hex) => new Color(hex).convertLinearToSRGB());
const topSpeeds = new WeakMap<Setup, number>();

/** The speed at the ramp's end. It is fixed for a run, so that heating and cooling show. */
export function topSpeed(): number {
  // From the first stage's scene, so that two stages side by side share it.
  const { scene, setup } = useLab.getState();
  let speed = topSpeeds.get(setup);
  if (speed === undefined) {
    speed = Number(typicalSpeed(setup, homeBounds(setup, []), scene.duration).toPrecision(2));
    topSpeeds.set(setup, speed);
  }
  return speed;
}

export function setSpeedColor(color: Color, shareOfTop: number): void {
  const along = Math.min(1, shareOfTop) * (STOPS.length - 1);
  const stop = Math.min(STOPS.length - 2, Math.floor(along));
  color.lerpColors(STOPS[stop], STOPS[stop + 1], along - stop).convertSRGBToLinear();
}
