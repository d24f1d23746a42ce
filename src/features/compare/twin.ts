import {
  cos,
  norm,
  sin,
  type Setup,
  type Vector,
  ballX,
  ballY,
  countOf,
  type World,
  bodyId,
} from "../../../physics/index.ts";
import {
  allBodies,
  bodiesAfterBalls,
  bodyIn,
  mapBodies,
  motionOf,
  sizeOf,
  twinMover,
  countsIn,
  movableCount,
  KINDS,
} from "../../scene/kinds/index.ts";
import { jointsOn } from "../../scene/kinds/joint.ts";
import { moveBody } from "../../scene/edits/joint-edits.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import { loadScene } from "../../scene/load.ts";
import { restartFrom } from "../../scene/restart-from.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Work } from "../../run/jobs.ts";
import { advance, startSimulation } from "../../run/replay.ts";
import type { Separation } from "../../run/comparison.ts";

const SAMPLES = 600;

/** A body takes along whatever is stuck to it, and keeps to its joints. */
function nudged(scene: Scene, [dx, dy]: Vector): Scene {
  const mover = twinMover(scene);
  const listed = bodyIn(scene, mover);
  const joints = jointsOn(scene, mover).map((index) => scene.joints?.[index].kind);
  if (listed && joints.length > 0) {
    const position: Vector = [listed.position[0] + dx, listed.position[1] + dy];
    // Moving a pinned body would move its pin too, and change nothing. It is turned instead.
    const angle = (listed.angle ?? 0) + Math.hypot(dx, dy) / KINDS[mover.kind].radiusOf(listed);
    return moveBody(scene, mover, joints.includes("pin") ? { angle } : { position });
  }
  const counts = countsIn(scene);
  const id = bodyId(mover, counts);
  const group = scene.stuck.find((ids) => ids.includes(id)) ?? [id];
  return mapBodies(scene, (body, ref) => {
    if (!group.includes(bodyId(ref, counts))) return body;
    return { ...body, position: [body.position[0] + dx, body.position[1] + dy] };
  });
}

/** Sideways first: a step along a body's own path only changes when things happen. */
function directions(scene: Scene): Vector[] {
  const { track } = scene;
  const [vx, vy] = bodyIn(scene, twinMover(scene))?.velocity ?? [0, 0];
  const speed = norm(vx, vy);
  const [x, y] = track || speed === 0 ? [1, 0] : [-vy / speed, vx / speed];
  const all: Vector[] = [
    [x, y],
    [-x, -y],
    [y, -x],
    [-y, x],
  ];
  return track ? all.slice(0, 2) : all;
}

/** The scene with one body `gap` metres aside, or whichever way there is room. */
export function makeTwin(scene: Scene, setup: Setup, gap: number): { scene: Scene; setup: Setup } {
  if (movableCount(setup) === 0) throw new Error("There is no body to move.");
  // A gas is seeded around the listed bodies, so it is written out to keep it where it is.
  const listed = scene.gas.length > 0 ? restartFrom(scene, setup, setup.start, 0) : scene;
  let refusal = "";
  for (const [x, y] of directions(listed)) {
    try {
      const twin = loadScene(nudged(listed, [gap * x, gap * y]));
      if (distanceBetween(setup, setup.start, twin.setup.start) > gap / 2) return twin;
      refusal ||= "So small a step is lost in rounding, this far from the origin.";
    } catch (error) {
      refusal ||= describeError(error);
    }
  }
  throw new Error(`No twin can start that far apart. ${refusal}`);
}

/** The greatest distance of any ball's centre, die's tip or block's rim from its counterpart, in the lab. */
export function distanceBetween(setup: Setup, a: World, b: World): number {
  let most = 0;
  for (let i = 0; i < countOf(a, "ball"); i++) {
    most = Math.max(most, norm(ballX(a, i) - ballX(b, i), ballY(a, i) - ballY(b, i)));
  }
  for (const body of bodiesAfterBalls(setup)) {
    const arm = sizeOf(setup, body);
    const [p, q] = [motionOf(a, body), motionOf(b, body)];
    const [dx, dy] = [p.x - q.x, p.y - q.y];
    const c = arm * (cos(p.angle) - cos(q.angle));
    const s = arm * (sin(p.angle) - sin(q.angle));
    const tips = [norm(dx + c, dy + s), norm(dx - s, dy + c), norm(dx - c, dy - s)];
    most = Math.max(most, ...tips, norm(dx + s, dy - c));
  }
  return most;
}

/** Runs both side by side, and hands over what is known after every sample. */
export function* separate(
  setup: Setup,
  twin: Setup,
  duration: number,
  sampled: (soFar: Separation) => void = () => {},
): Work<Separation> {
  const runs = [startSimulation(setup), startSimulation(twin)];
  const sizes = allBodies(setup).map((body) => sizeOf(setup, body));
  const bodySize = sizes.reduce((least, size) => Math.min(least, size));
  const result: Separation = { trace: [], bodySize, complete: false, stopped: null };
  for (let sample = 0; sample <= SAMPLES; sample++) {
    const t = (sample / SAMPLES) * duration;
    for (const run of runs) yield* advance(run, t);
    result.stopped = (runs[0].stopped ?? runs[1].stopped)?.reason ?? null;
    if (result.stopped) break;
    result.trace.push(t, distanceBetween(setup, runs[0].world(), runs[1].world()));
    sampled(result);
  }
  return { ...result, complete: true };
}
