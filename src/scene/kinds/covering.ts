// Discs that cover all that a scene lists, for finding free places among it.
import { cos, norm, sin, type Vector, type AnyVector } from "../../../physics/index.ts";
import { BLOCK, cornersOf, type SceneBlock } from "./block.ts";
import { KINDS, listedBodies, type SceneBodies } from "./index.ts";
import { RAMP, type SceneRamp } from "./ramp.ts";

export interface Disc {
  position: AnyVector;
  radius: number;
}

/** About this many discs cover all the blocks and ramps of a scene, however fine the grain. */
const MOST_DISCS = 4000;

function coverRamp({ from, to, bend }: SceneRamp, grain: number, most: number): Disc[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  /** The chord of the arc's first part, as a share of the whole chord. */
  const chord = (part: number) => (bend === 0 ? part : sin((part * bend) / 2) / sin(bend / 2));
  const length = norm(dx, dy) * (bend === 0 ? 1 : bend / 2 / sin(bend / 2));
  const count = Math.ceil(Math.min(most, length / grain));
  return Array.from({ length: count }, (_, k) => {
    const part = (k + 0.5) / count;
    const aside = ((part - 1) * bend) / 2;
    const [c, s] = [chord(part) * cos(aside), chord(part) * sin(aside)];
    const position: Vector = [from[0] + c * dx - s * dy, from[1] + s * dx + c * dy];
    return { position, radius: length / count / 2 };
  });
}

/** One disc round each square of a grid that the block reaches into. */
function coverBlock(block: SceneBlock, grain: number, most: number): Disc[] {
  const corners = cornersOf(block);
  const [[left, width], [bottom, height]] = [0, 1].map((axis) => {
    const parts = corners.map((corner) => corner[axis]);
    return [Math.min(...parts), Math.max(...parts) - Math.min(...parts)];
  });
  const side = Math.max(grain, Math.sqrt((width * height) / most), (width + height) / most);
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  const radius = norm(width / columns, height / rows) / 2;
  const isNear = ([x, y]: Vector) =>
    corners.every(([qx, qy], k) => {
      const [px, py] = corners.at(k - 1)!;
      return (qy - py) * (x - px) - (qx - px) * (y - py) <= radius * norm(qx - px, qy - py);
    });
  const [c, s] = [cos(block.angle), sin(block.angle)];
  const [atX, atY] = block.position;
  return Array.from({ length: columns * rows }, (_, k): Vector => [
    left + (((k % columns) + 0.5) * width) / columns,
    bottom + ((Math.floor(k / columns) + 0.5) * height) / rows,
  ])
    .filter(isNear)
    .map(([x, y]) => ({ position: [atX + c * x - s * y, atY + s * x + c * y], radius }));
}

/** A ball or a die takes one disc. A block or a ramp takes many, each about `grain` metres across. */
export function coveringDiscs(scene: SceneBodies, grain: number): Disc[] {
  const [blocks, ramps] = [BLOCK.listed(scene), RAMP.listed(scene)];
  const most = MOST_DISCS / (blocks.length + ramps.length);
  return [
    ...listedBodies(scene, ["ball", "die"]).map(([{ kind }, body]) => ({
      position: body.position,
      radius: KINDS[kind].radiusOf(body),
    })),
    ...blocks.flatMap((block) => coverBlock(block, grain, most)),
    ...ramps.flatMap((ramp) => coverRamp(ramp, grain, most)),
  ];
}
