import {
  clearOverlaps,
  copyWorld,
  type Setup,
  type World,
  hasLength,
  isSolid,
  solidStateOf,
} from "../../physics/index.ts";
import type { SceneBall } from "./kinds/ball.ts";
import {
  bodyColor,
  isInner,
  mapBodies,
  motionOf,
  turns,
  writtenOf,
  trackLine,
} from "./kinds/index.ts";
import type { Scene } from "./scene.ts";

/** The scene that starts as this one stands at `time`, with each gas written out as balls. */
export function restartFrom(scene: Scene, setup: Setup, world: World, time: number): Scene {
  const now = copyWorld(world);
  // Should the bodies not fit, the loader refuses the result and names them. Bumpers stay
  // squashed, and so keep the energy that they hold.
  if (!setup.bumper) clearOverlaps(setup, now);
  const balls = Array.from(setup.radii, (radius, index): SceneBall => {
    if (index < scene.balls.length) return scene.balls[index];
    const ball = { kind: "ball", index } as const;
    const own = { color: bodyColor(scene, ball), radius, mass: setup.masses[index] };
    return { position: [0, 0], velocity: [0, 0], ...writtenOf(scene, ball), ...own };
  });
  const moved = mapBodies({ ...scene, balls, gas: [] }, (body, ref) => {
    if (isSolid(scene)) return Object.assign({ ...body }, solidStateOf(now, ref.kind, ref.index));
    const { x, y, angle, vx, vy, spin } = motionOf(now, ref);
    const onTrack = scene.track && isInner(ref);
    return {
      ...body,
      position: [x, onTrack ? (trackLine(scene) ?? y) : y],
      velocity: [vx, onTrack ? 0 : vy],
      ...(turns(ref, setup) && !onTrack && { angle, spin }),
    };
  });
  // A length that was left out is the distance at the first start, and not at this one.
  const joints = scene.joints?.map((joint, index) => {
    const { kind, length, atB } = setup.joints[index];
    return hasLength(kind) ? { ...joint, length } : { ...joint, atB };
  });
  return {
    ...moved,
    ...(time > 0 && joints && { joints }),
    startTime: scene.startTime + time,
    stuck: now.stuck,
    // The state at an explosion's instant is that just before it, so it is still to come.
    explosions: scene.explosions
      .filter((explosion) => explosion.time >= time)
      .map((explosion) => ({ ...explosion, time: explosion.time - time })),
  };
}
