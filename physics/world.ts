/** Numbers a ball in `World.balls`: x, y, vx, vy. */
export const BALL_STRIDE = 4;
/** Numbers a die in `World.dice`, and in `World.box`: x, y, angle, vx, vy, spin. */
export const RIGID_STRIDE = 6;

/** Every body's state at one instant, in the world frame. A die's is that of its crossing. */
export interface World {
  balls: Float64Array;
  dice: Float64Array;
  /** All zeros in open space. */
  box: Float64Array;
  /** Groups of balls that are stuck together, by index. */
  stuck: number[][];
}

export function createWorld(ballCount: number, dieCount: number): World {
  return {
    balls: new Float64Array(BALL_STRIDE * ballCount),
    dice: new Float64Array(RIGID_STRIDE * dieCount),
    box: new Float64Array(RIGID_STRIDE),
    stuck: [],
  };
}

export function copyWorld({ balls, dice, box, stuck }: World): World {
  return {
    balls: balls.slice(),
    dice: dice.slice(),
    box: box.slice(),
    stuck: stuck.map((group) => [...group]),
  };
}
