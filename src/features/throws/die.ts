// The die that is thrown, and the changes to it that are worth comparing.
import { patchBody } from "../../scene/edits/scene-edits.ts";
import { firstDie, type SceneBlock } from "../../scene/kinds/block.ts";
import type { Scene } from "../../scene/scene.ts";
import { roundToFigures } from "../../text/numbers.ts";
import { formatTick } from "../../text/quantities.ts";

export type DieShape = "fair" | "loaded" | "brick";

/** Both a brick and a loaded die is neither, and has no name. */
export function shapeOf({ size = [1, 1, 1], load }: SceneBlock): DieShape | null {
  const isCube = size.every((side) => side === size[0]);
  if (load?.position.some((part) => part !== 0)) return isCube ? "loaded" : null;
  return isCube ? "fair" : "brick";
}

/** As shares of the longest side, which a change of shape keeps: those of a 13 × 20 × 23 brick. */
const BRICK = [13 / 23, 20 / 23, 1];

/** A loaded die has half its own mass again, behind the 1. */
export function withShape(scene: Scene, index: number, shape: DieShape): Scene {
  const { size, mass } = scene.blocks![index];
  const side = Math.max(...size!);
  const [x, y, z] = BRICK.map((share) =>
    shape === "brick" && share < 1 ? roundToFigures(share * side, 3) : side,
  );
  const position: [number, number, number] = [roundToFigures((3 * side) / 8, 3), 0, 0];
  const load = shape === "loaded" ? { mass: mass / 2, position } : undefined;
  return patchBody(scene, { kind: "block", index }, { size: [x, y, z], load });
}

/** "0.4 m cube, loaded with 0.5 kg at (0.15, 0, 0) m". */
export function describeDie(scene: Scene): string {
  const { size = [], load } = scene.blocks?.[firstDie(scene) ?? -1] ?? {};
  const [sides, at] = [size, load?.position ?? []].map((parts) =>
    parts.map((part) => formatTick(roundToFigures(part, 4))),
  );
  const body = new Set(size).size === 1 ? `${sides[0]} m cube` : `${sides.join(" × ")} m brick`;
  if (!load) return body;
  return `${body}, loaded with ${formatTick(roundToFigures(load.mass, 4))} kg at (${at.join(", ")}) m`;
}
