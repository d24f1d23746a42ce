import {
  clearOverlaps,
  type Setup,
  type Vector,
  BALL_STRIDE,
  copyWorld,
  RIGID_STRIDE,
  type World,
} from "../../physics/index.ts";
import { bodyColor } from "./kinds/index.ts";
import { placeInGas, type SceneBall } from "./kinds/ball.ts";
import type { Scene } from "./scene.ts";

function rigidMotion(state: Float64Array, at: number) {
  const [x, y, angle, vx, vy, spin] = state.subarray(at, at + RIGID_STRIDE);
  const position: Vector = [x, y];
  const velocity: Vector = [vx, vy];
  return { position, velocity, angle, spin };
}

/** The scene that starts as this one stands at `time`, with each gas written out as balls. */
export function restartFrom(scene: Scene, setup: Setup, world: World, time: number): Scene {
  const now = copyWorld(world);
  // Should the bodies not fit, the loader refuses the result and names them. Bumpers stay
  // squashed, and so keep the energy that they hold.
  if (!setup.bumper) clearOverlaps(setup, now);
  const balls = Array.from(setup.radii, (radius, index): SceneBall => {
    const [x, y, vx, vy] = now.balls.subarray(BALL_STRIDE * index, BALL_STRIDE * (index + 1));
    const place = placeInGas(scene, index);
    const ball = place
      ? {
          ...scene.gas[place.gas].changed?.[place.number],
          color: bodyColor(scene, { kind: "ball", index }),
        }
      : scene.balls[index];
    return {
      ...ball,
      position: [x, scene.track ? scene.balls[0].position[1] : y],
      velocity: [vx, scene.track ? 0 : vy],
      radius,
      mass: setup.masses[index],
    };
  });
  return {
    ...scene,
    startTime: scene.startTime + time,
    balls,
    gas: [],
    stuck: now.stuck,
    dice: scene.dice.map((die, index) => ({
      ...die,
      ...rigidMotion(now.dice, RIGID_STRIDE * index),
    })),
    ...(scene.box && { box: { ...scene.box, ...rigidMotion(now.box, 0) } }),
    // The state at an explosion's instant is that just before it, so it is still to come.
    explosions: scene.explosions
      .filter((explosion) => explosion.time >= time)
      .map((explosion) => ({ ...explosion, time: explosion.time - time })),
  };
}
