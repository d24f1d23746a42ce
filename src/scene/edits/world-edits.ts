import {
  clearOverlaps,
  findOverlaps,
  measureAll,
  measureScales,
  startLedger,
  type Setup,
  positionOf,
  copyWorld,
  type Vector,
  toVector,
  isSolid,
} from "../../../physics/index.ts";
import { buildSetup } from "../build-setup.ts";
import { isRecord } from "../fields/readers.ts";
import type { Scene } from "../scene.ts";
import type { SceneBall } from "../kinds/ball.ts";
import type { SceneBox } from "../kinds/box.ts";
import { readScene } from "../schema.ts";
import { atRest, boxAround } from "./additions.ts";
import { BOX, KINDS, listedBodies, trackLine, mapBodies, type SceneBody } from "../kinds/index.ts";
import { niceBelow, toRadians } from "../../text/rounding.ts";
import { boxKind, patchBody, patched, removeBody, type BoxKind } from "./scene-edits.ts";

const HEAVY = { mass: undefined, inertia: undefined, force: undefined };
const FIRST_SPIN = toRadians(30);

function contentsMass(setup: Setup): number {
  return measureAll({ ...setup, box: null }, setup.start).mass;
}

/** A gas that filled the box starts in the space that the box took. */
function withoutBox(scene: Scene): Scene {
  if (!scene.box) return scene;
  const [position, size] = [scene.box.position, scene.box.size].map(toVector);
  const gas = scene.gas.map((entry) => ({ ...entry, region: entry.region ?? { position, size } }));
  return { ...removeBody(scene, BOX), gas };
}

/** The box as it was when each kind was last left, and when any was. */
export type EarlierBoxes = Partial<Record<BoxKind | "last", SceneBox>>;

/** Reads a part of a scene that a draft remembers. What cannot be read is passed over. */
export function remembered(part: object): Partial<Scene> {
  try {
    return readScene(part);
  } catch {
    return {};
  }
}

export function readEarlierBoxes(stored: unknown): EarlierBoxes {
  const boxes = Object.entries(isRecord(stored) ? stored : {});
  return Object.fromEntries(
    boxes.map(([kind, box]) => [
      kind,
      remembered({ box }).box ?? remembered({ dimensions: 3, box }).box,
    ]),
  );
}

/** The box that was removed, unless the bodies no longer fit in it. */
function withBox(scene: Scene, setup: Setup, last?: SceneBox): Scene {
  const filled = JSON.stringify({ position: last?.position, size: last?.size });
  const gas = scene.gas.map((entry) =>
    JSON.stringify(entry.region) === filled ? patched(entry, { region: undefined }) : entry,
  );
  const again = last && { ...scene, gas, box: last };
  const walled = again && buildSetup({ ...again, gas: [], stuck: [], joints: [] });
  const fits = walled && findOverlaps(walled, walled.start, 1).length === 0;
  return fits ? again : { ...scene, box: boxAround(setup) };
}

/** A kind that the box has had before gets its mass, forces and motion back. */
export function withBoxKind(
  scene: Scene,
  setup: Setup,
  kind: BoxKind,
  earlier: EarlierBoxes = {},
): Scene {
  if (kind === "none") return withoutBox(scene);
  const boxed = scene.box ? scene : withBox(scene, setup, earlier.last);
  if (kind === "fixed") return patchBody(boxed, BOX, { ...HEAVY, ...atRest(scene) });
  if (earlier[kind]) {
    const { mass, inertia, force, velocity, spin } = earlier[kind];
    return patchBody(boxed, BOX, { mass, inertia, force, velocity, spin });
  }
  if (kind === "driven") {
    const heavy = patchBody(boxed, BOX, HEAVY);
    return boxKind(heavy.box) === "driven"
      ? heavy
      : patchBody(heavy, BOX, { spin: isSolid(scene) ? [0, 0, FIRST_SPIN] : FIRST_SPIN });
  }
  // Gravity acts on a free box too, so it is given the force that holds it up.
  const [gx, gy, gz = 0] = scene.gravity;
  const force = gx === 0 && gz === 0 && gy < 0 ? { y: "m*g" } : undefined;
  return patchBody(boxed, BOX, { mass: niceBelow(10 * (contentsMass(setup) || 1)), force });
}

/** A round stiffness at which even the heaviest balls, head-on, give by under half a small radius. */
export function suitableStiffness(setup: Setup): number {
  const { speed, size } = measureScales(setup);
  const heaviest = setup.masses.reduce((most, mass) => Math.max(most, mass), 0) || 1;
  const smallest = setup.radii.reduce((least, radius) => Math.min(least, radius), size);
  // ½ k δ² = ½ (m / 2)(2 v)², and rounding down takes off a factor of 2.5 at most.
  const rate = (speed || size) / (smallest / 2);
  return niceBelow(2.5 * 2 * heaviest * (rate * rate));
}

/** A change below this share of the scene's energy, such as lifting a resting ball, is not told. */
const NOTICEABLE = 1e-3;

/** What to tell the user if an edit starts the run with more or less than `before` J in bumpers. */
export function storedEnergyNotice(before: number, edited: Setup): string | null {
  const change = startLedger(edited).stored - before;
  if (change === 0) return null;
  const { speed } = measureScales(edited);
  if (Math.abs(change) <= (NOTICEABLE * contentsMass(edited) * speed * speed) / 2) return null;
  return change > 0
    ? "That edit put energy into a squashed bumper. The energy chart shows it as Stored."
    : "That edit took away energy that a squashed bumper held.";
}

/** Rigid balls cannot overlap, so any that start squashed are moved apart. */
export function withoutBumpers(scene: Scene, setup: Setup): Scene {
  const world = copyWorld(setup.start);
  clearOverlaps(setup, world);
  const balls = scene.balls.map((ball, index): SceneBall => {
    const [x, y] = positionOf(world, "ball", index);
    return { ...ball, position: [x, scene.track ? ball.position[1] : y] };
  });
  return { ...scene, balls, bumper: undefined };
}

/** Brings every ball and block to one line, in its order from the left, and parts any that then overlap. */
export function ontoTrack(scene: Scene): Scene {
  const line = scene.box?.position[1] ?? trackLine(scene) ?? 0;
  const riders = listedBodies(scene, ["ball", "block"]).sort(
    ([, a], [, b]) => a.position[0] - b.position[0],
  );
  const places = new Map<SceneBody, number>();
  let edge = -Infinity;
  for (const [{ kind }, body] of riders) {
    const [half] = KINDS[kind].extentOf({ ...body, angle: 0 }, 0);
    const x = Math.max(body.position[0], edge + half);
    places.set(body, x);
    edge = x + half;
  }
  const levelled = mapBodies(scene, (body) => {
    const x = places.get(body);
    if (x === undefined) return body;
    const still = "spin" in body || "angle" in body ? { angle: 0, spin: 0 } : {};
    return { ...body, ...still, position: [x, line], velocity: [body.velocity[0], 0] };
  });
  const level = (key: string | undefined, [x]: Vector): Vector => [x, key ? 0 : line];
  const joints = scene.joints?.map((joint) => ({
    ...joint,
    atA: level(joint.a, joint.atA),
    atB: level(joint.b, joint.atB),
  }));
  return { ...levelled, track: true, ...(joints && { joints }) };
}

/** Balls that are still as the track put them go back to how they were in the plane. */
export function offTrack(scene: Scene, inPlane: SceneBall[] = []): Scene {
  const motions = (balls: SceneBall[]) =>
    JSON.stringify(balls.map(({ position, velocity, radius }) => [position, velocity, radius]));
  const untouched = motions(ontoTrack({ ...scene, balls: inPlane }).balls) === motions(scene.balls);
  if (!untouched || scene.blocks || scene.joints) return { ...scene, track: false };
  const balls = scene.balls.map((ball, index) => {
    const { position, velocity } = inPlane[index];
    return { ...ball, position, velocity };
  });
  return { ...scene, track: false, balls };
}
