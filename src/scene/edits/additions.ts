import type { Setup, Vector } from "../../../physics/index.ts";
import { placedDiscs, type SceneGas } from "../kinds/ball.ts";
import type { Scene } from "../scene.ts";
import type { SceneBox } from "../kinds/box.ts";
import type { SceneDie } from "../kinds/die.ts";
import { allBodies, motionOf, reachOf } from "../kinds/index.ts";
import { isClear, keepInside, type Disc } from "./placement.ts";
import { niceBelow, roundTo } from "../../text/rounding.ts";
import { renumberBalls } from "./scene-edits.ts";

/** The search for a free spot covers this many steps each way from the middle. */
const SEARCH_STEPS = 30;

/** A gas's balls are seeded round whatever the scene lists, unless their places are given. */
function listedDiscs({ balls, dice, gas }: Scene): Disc[] {
  const diceDiscs = dice.map((die) => ({ ...die, radius: die.arm + die.tipRadius }));
  return [...gas.flatMap(placedDiscs), ...balls, ...diceDiscs];
}

/** The free spot nearest the middle, with room to spare if there is any. */
function freeSpot(scene: Scene, radius: number): Vector | null {
  const others = listedDiscs(scene);
  const middle = scene.box?.position ?? others.at(-1)?.position ?? [0, 0];
  const line = scene.track ? (scene.balls[0]?.position[1] ?? middle[1]) : null;
  const step = niceBelow(Math.max(radius, ...(scene.box?.size ?? []).map((side) => side / 40)));
  const offsets = Array.from({ length: 2 * SEARCH_STEPS + 1 }, (_, i) => SEARCH_STEPS - i);
  const spots = offsets
    .flatMap((i) => (line === null ? offsets : [0]).map((j) => [i, j]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([i, j]): Vector => {
      const x = roundTo(middle[0] + i * step, step);
      return [x, line ?? roundTo(middle[1] + j * step, step)];
    })
    .filter((spot) => keepInside(scene.box, spot, [radius, radius]) === spot);
  const roomy = spots.find((spot) => isClear(spot, 2 * radius, others));
  return roomy ?? spots.find((spot) => isClear(spot, radius, others)) ?? null;
}

/** A length that suits the scene, so that a new body is neither a speck nor a giant. */
function typicalRadius({ balls, dice, box }: Scene): number {
  const last = balls.at(-1);
  if (last) return last.radius;
  if (box) return niceBelow(Math.min(...box.size) / 12);
  return dice.length > 0 ? niceBelow(dice[0].arm / 2) : 0.1;
}

function noRoom(kind: string): RangeError {
  return new RangeError(`There is no room for another ${kind}. Enlarge the box or remove a body.`);
}

export function addBall(scene: Scene): Scene {
  const radius = typicalRadius(scene);
  const position = freeSpot(scene, radius);
  if (!position) throw noRoom("ball");
  const mass = scene.balls.at(-1)?.mass ?? 1;
  const listed = scene.balls.length;
  return {
    ...renumberBalls(scene, (ball) => ball + Number(ball >= listed)),
    balls: [...scene.balls, { position, velocity: [0, 0], radius, mass }],
  };
}

/** Like the last die, or half its size where that does not fit. */
export function addDie(scene: Scene): Scene {
  const suited = scene.box ? Math.min(...scene.box.size) / 5 : 4 * typicalRadius(scene);
  const usual = scene.dice.at(-1)?.arm ?? niceBelow(suited);
  const masses = scene.dice.at(-1)?.masses ?? [0.25, 0.25, 0.25, 0.25];
  for (const arm of [usual, usual / 2]) {
    const tipRadius = Number((arm / 10).toPrecision(12));
    const position = freeSpot(scene, arm + tipRadius);
    if (!position) continue;
    const die: SceneDie = { position, velocity: [0, 0], angle: 0, spin: 0, arm, masses, tipRadius };
    return { ...scene, dice: [...scene.dice, die] };
  }
  throw noRoom("die");
}

/** A fixed box with room round every body's start. */
export function boxAround(setup: Setup): SceneBox {
  const low = [Infinity, Infinity];
  const high = [-Infinity, -Infinity];
  for (const body of allBodies(setup)) {
    const { x, y } = motionOf(setup.start, body);
    for (const [axis, at] of [x, y].entries()) {
      low[axis] = Math.min(low[axis], at - 3 * reachOf(setup, body));
      high[axis] = Math.max(high[axis], at + 3 * reachOf(setup, body));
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
