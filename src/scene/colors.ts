import { placeInGas } from "./gas-balls.ts";
import type { Scene } from "./scene.ts";

// Each has a contrast of at least 4.5 on white, so it serves for labels too, and neighbours differ
// in lightness or along blue–yellow, which red–green colour blindness spares. Purple and pink are
// left for pinned runs.
const BALL_COLORS = ["#0072b2", "#c85200", "#24357f", "#8f7200", "#0b7f8e", "#6f4020"];
const DIE_COLORS = ["#007a5a", "#9c1c24", "#1c4654", "#667500"];
const BOX_COLOR = "#55637a";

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

/** A body's one colour, as `#rrggbb`. The balls of a gas share theirs. */
export function bodyColor(
  scene: Scene,
  { kind, index }: { kind: "ball" | "die" | "box"; index: number },
): string {
  if (kind === "box") return BOX_COLOR;
  if (kind === "die") return scene.dice[index]?.color ?? DIE_COLORS[index % DIE_COLORS.length];
  const place = placeInGas(scene, index);
  if (!place) return scene.balls[index]?.color ?? BALL_COLORS[index % BALL_COLORS.length];
  return scene.gas[place.gas].changed?.[place.number]?.color ?? gasColor(scene, place.gas);
}

export function gasColor({ balls, gas }: Scene, index: number): string {
  return gas[index].color ?? BALL_COLORS[(balls.length + index) % BALL_COLORS.length];
}

/** For a new body: `usual`, unless another body has it and some other colour is free. */
export function unusedColor(scene: Scene, kind: "ball" | "die", usual: string): string {
  const bodies = kind === "ball" ? scene.balls : scene.dice;
  const taken = new Set([
    ...bodies.map((_, index) => bodyColor(scene, { kind, index })),
    ...scene.gas.map((_, index) => gasColor(scene, index)),
  ]);
  const palette = kind === "ball" ? BALL_COLORS : DIE_COLORS;
  return [usual, ...palette].find((color) => !taken.has(color)) ?? usual;
}
