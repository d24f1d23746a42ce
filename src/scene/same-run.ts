import { type Setup, isSolid, solidStateOf } from "../../physics/index.ts";
import {
  allBodies,
  BOX,
  ITEM_KINDS,
  ITEMS,
  motionOf,
  reachOf,
  sizeOf,
  type BodyRef,
} from "./kinds/index.ts";
import type { Scene } from "./scene.ts";

/** These change nothing that happens. */
const LOOKS = new Set([
  "title",
  "description",
  "color",
  "name",
  "look",
  "pips",
  "version",
  "measurement",
  "duration",
]);

export function sameRun(a: Scene, b: Scene): boolean {
  const run = (scene: Scene) =>
    JSON.stringify(scene, (key, value: unknown) => (LOOKS.has(key) ? undefined : value));
  return a.balls.length === b.balls.length && run(a) === run(b);
}

/** Whether two scenes differ in their measurement and nothing else, and so have the same run. */
export function onlyMeasurementDiffers(
  { measurement: before, ...previous }: Scene,
  { measurement: after, ...next }: Scene,
): boolean {
  const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  return !same(before, after) && same(previous, next);
}

function outlinesOf({ blocks, ramps, joints }: Setup): string {
  return JSON.stringify([
    blocks.map(({ corners, solid }) => solid?.size ?? corners),
    ramps.map(({ from, to, bend }) => [from, to, bend]),
    joints.map(({ a, b, atA, atB }) => [a, b, atA, atB]),
  ]);
}

function poseOf({ start }: Setup, { kind, index }: BodyRef): string {
  const { position, orientation } = solidStateOf(start, kind, index);
  return String([position, orientation]);
}

/** Whether two starts have the same bodies, of the same sizes, in the same places. */
export function sameLayout(a: Setup, b: Setup): boolean {
  if (a.dimensions !== b.dimensions) return false;
  if (ITEM_KINDS.some((kind) => ITEMS[kind].count(a) !== ITEMS[kind].count(b))) return false;
  if (outlinesOf(a) !== outlinesOf(b)) return false;
  if (String(a.box?.size) !== String(b.box?.size)) return false;
  return [...allBodies(a), BOX].every((body) => {
    const [p, q] = [motionOf(a.start, body), motionOf(b.start, body)];
    if (isSolid(a) && poseOf(a, body) !== poseOf(b, body)) return false;
    const sameSize = sizeOf(a, body) === sizeOf(b, body);
    const samePlace = p.x === q.x && p.y === q.y && p.angle === q.angle;
    return sameSize && samePlace && reachOf(a, body) === reachOf(b, body);
  });
}
