import { coveringDiscs } from "../kinds/covering.ts";
import {
  norm,
  type Setup,
  type Vector,
  isSolid,
  toVec3,
  toVector,
  scale3,
  type AnyVector,
} from "../../../physics/index.ts";
import { niceBelow, roundTo } from "../../text/rounding.ts";
import type { SceneBall } from "../kinds/ball.ts";
import type { SceneBlock } from "../kinds/block.ts";
import type { SceneBox } from "../kinds/box.ts";
import { placedDiscs, type SceneGas } from "../kinds/gas.ts";
import {
  allBodies,
  type Kind,
  KINDS,
  motionOf,
  reachOf,
  type ItemKind,
  ITEMS,
  type SceneItem,
  trackLine,
  listedBodies,
  type SceneBody,
} from "../kinds/index.ts";
import type { Scene } from "../scene.ts";
import { isClear, keepInside } from "./placement.ts";
import { freeSolidSpot, solidBoxAround } from "./solid-placement.ts";
import { patched, withListed } from "./scene-edits.ts";
import { withShift } from "./renumbering.ts";

/** The search for a free spot covers this many steps each way from the middle. */
const SEARCH_STEPS = 30;

/** The free spot nearest `wanted`, or else nearest the middle, with room to spare if there is any. */
function freeSpot(scene: Scene, radius: number, wanted?: Vector): Vector | null {
  // A gas's balls are seeded round whatever the scene lists, unless their places are given.
  const others = [...scene.gas.flatMap(placedDiscs), ...coveringDiscs(scene, radius)];
  const middle = wanted
    ? keepInside(scene.box, wanted, [radius, radius])
    : (scene.box?.position ??
      listedBodies(scene).at(-1)?.[1].position ??
      others.at(-1)?.position ?? [0, 0]);
  const line = scene.track ? (trackLine(scene) ?? middle[1]) : null;
  if (wanted) {
    const spot: Vector = [middle[0], line ?? middle[1]];
    if (isClear(spot, radius, others)) return spot;
  }
  const step = niceBelow(Math.max(radius, ...(scene.box?.size ?? []).map((side) => side / 40)));
  const offsets = Array.from({ length: 2 * SEARCH_STEPS + 1 }, (_, i) => SEARCH_STEPS - i);
  const spots = offsets
    .flatMap((i) => (line === null ? offsets : [0]).map((j) => [i, j]))
    .sort((a, b) => norm(a[0], a[1]) - norm(b[0], b[1]))
    .map(([i, j]): Vector => {
      const x = roundTo(middle[0] + i * step, step);
      return [x, line ?? roundTo(middle[1] + j * step, step)];
    })
    .filter((spot) => keepInside(scene.box, spot, [radius, radius]) === spot);
  const roomy = wanted ? undefined : spots.find((spot) => isClear(spot, 2 * radius, others));
  return roomy ?? spots.find((spot) => isClear(spot, radius, others)) ?? null;
}

/** A length that suits the scene, so that a new body is neither a speck nor a giant. */
function typicalRadius(scene: Scene): number {
  const { balls, dice, blocks, box } = scene;
  const last = balls.at(-1);
  if (last) return last.radius;
  const size = blocks?.findLast(({ fixed }) => !fixed)?.size;
  if (size) return niceBelow(Math.sqrt(size[0] * size[1]) / 2);
  // A box in space is seen from further off.
  if (box) return niceBelow(Math.min(...box.size) / (isSolid(scene) ? 6 : 12));
  return dice.length > 0 ? niceBelow(dice[0].arm / 2) : 0.1;
}

export function atRest(scene: { dimensions?: number }): Pick<SceneBox, "velocity" | "spin"> {
  return isSolid(scene) ? { velocity: [0, 0, 0], spin: [0, 0, 0] } : { velocity: [0, 0], spin: 0 };
}

/** The list that a new body joins: in space a die is a block. */
export function listFor(scene: Scene, kind: Kind): Kind {
  return isSolid(scene) && kind === "die" ? "block" : kind;
}

/** A new body in space is like the last of its sort, or else of a size that suits the scene. */
function newSolid(scene: Scene, kind: Kind): SceneBall | SceneBlock {
  const { balls, blocks = [] } = scene;
  const radius = typicalRadius(scene);
  const movable = [...balls, ...blocks].filter(({ fixed }) => !fixed);
  const still = { ...atRest(scene), position: toVec3([0, 0]), angle: 0 };
  const mass = movable.at(-1)?.mass ?? 1;
  if (kind === "ball") return { ...still, radius, mass: balls.at(-1)?.mass ?? mass };
  const pips = kind === "die" || undefined;
  const last = blocks.findLast((block) => !block.fixed && block.pips === pips);
  const size = last?.size ?? scale3(pips ? [2, 2, 2] : [4, 2, 3], radius);
  return { ...still, size, mass: last?.mass ?? mass, pips };
}

/** How far a new body of this kind would reach from its position. */
export function newReach(scene: Scene, kind: Kind): number {
  if (isSolid(scene)) return KINDS[listFor(scene, kind)].radiusOf(newSolid(scene, kind));
  return KINDS[kind].radiusOf(KINDS[kind].candidates(scene, typicalRadius(scene))[0]);
}

/** Adds an item as it is, at the end of its kind's list. The balls of gases are numbered after it. */
export function addItem(scene: Scene, kind: ItemKind, item: SceneItem): Scene {
  const listed = ITEMS[kind].listed(scene);
  const added = withListed(scene, { kind }, [...listed, item]);
  return withShift(scene, added, { kind, at: listed.length, by: 1 });
}

/**
 * Adds a body at rest, at the end of its kind's list, and as near to `wanted` as there is room.
 * Throws a RangeError if there is none.
 */
export function addBody(scene: Scene, kind: Kind, wanted?: AnyVector): Scene {
  const entry = KINDS[kind];
  const inSpace = isSolid(scene);
  const candidates = inSpace
    ? [newSolid(scene, kind)]
    : entry.candidates(scene, typicalRadius(scene));
  for (const body of candidates) {
    const position = inSpace
      ? freeSolidSpot(scene, body, wanted && toVec3(wanted))
      : freeSpot(scene, entry.radiusOf(body), wanted && toVector(wanted));
    if (!position) continue;
    return addItem(scene, listFor(scene, kind), patched<SceneBody>(body, { position }));
  }
  throw new RangeError(
    `There is no room for another ${entry.noun}. Enlarge the box or remove a body.`,
  );
}

/** A fixed box with room round every body's start. */
export function boxAround(setup: Setup): SceneBox {
  if (isSolid(setup)) return { ...atRest(setup), angle: 0, ...solidBoxAround(setup) };
  const low = [Infinity, Infinity];
  const high = [-Infinity, -Infinity];
  for (const body of allBodies(setup)) {
    const { x, y } = motionOf(setup.start, body);
    for (const [axis, at] of [x, y].entries()) {
      low[axis] = Math.min(low[axis], at - 3 * reachOf(setup, body));
      high[axis] = Math.max(high[axis], at + 3 * reachOf(setup, body));
    }
  }
  for (const { from, to } of setup.ramps) {
    for (const axis of [0, 1]) {
      low[axis] = Math.min(low[axis], from[axis], to[axis]);
      high[axis] = Math.max(high[axis], from[axis], to[axis]);
    }
  }
  const still = { velocity: [0, 0] as Vector, angle: 0, spin: 0 };
  if (low[0] > high[0]) return { ...still, position: [0, 0], size: [4, 2] };
  const width = Math.max(high[0] - low[0], high[1] - low[1]);
  const height = Math.max(high[1] - low[1], width / 2);
  const step = niceBelow(width / 8);
  return {
    ...still,
    position: [roundTo((low[0] + high[0]) / 2, step), roundTo((low[1] + high[1]) / 2, step)],
    size: [roundTo(width + 2 * step, step), roundTo(height + 2 * step, step)],
  };
}

/** 200 balls that cover at most a tenth of the box and cross it in a few seconds. */
export function addGas(scene: Scene, setup: Setup): Scene {
  const box = scene.box ?? boxAround(setup);
  const [width, height] = box.size;
  const count = 200;
  const gas: SceneGas = {
    count,
    radius: niceBelow(Math.sqrt((0.1 * width * height) / (count * Math.PI))),
    mass: scene.gas.at(-1)?.mass ?? 0.01,
    speed: niceBelow(Math.min(width, height) / 2),
    distribution: "maxwell",
    seed: scene.gas.length + 1,
  };
  return { ...scene, box, gas: [...scene.gas, gas] };
}
