import { norm, type Vector } from "../../../physics/index.ts";
import { bodyLabel } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Dial } from "./parameters.ts";

function listedBodies({ balls, dice }: Scene) {
  const entry = (kind: "ball" | "die", index: number, reach: number) => {
    const { position, velocity } = (kind === "ball" ? balls : dice)[index];
    return { body: { kind, index }, position, velocity, reach };
  };
  return [
    ...balls.map(({ radius }, index) => entry("ball", index, radius)),
    ...dice.map(({ arm, tipRadius }, index) => entry("die", index, arm + tipRadius)),
  ];
}

/**
 * The impact parameter of the fastest body and the nearest that it is closing on: how far from
 * that body's centre its own would pass, on the line of their relative velocity. It is positive on
 * the side where the scene has it.
 */
export function offsetDials(scene: Scene): Dial[] {
  const bodies = scene.track ? [] : listedBodies(scene);
  if (bodies.length < 2) return [];
  const mover = bodies.reduce((a, b) => (norm(...b.velocity) > norm(...a.velocity) ? b : a));
  const approaches = bodies.flatMap((target) => {
    const [dx, dy] = [0, 1].map((axis) => mover.position[axis] - target.position[axis]);
    const [ux, uy] = [0, 1].map((axis) => mover.velocity[axis] - target.velocity[axis]);
    return dx * ux + dy * uy < 0 ? [{ target, dx, dy, ux, uy }] : [];
  });
  if (approaches.length === 0) return [];
  const { target, dx, dy, ux, uy } = approaches.reduce((a, b) =>
    norm(b.dx, b.dy) < norm(a.dx, a.dy) ? b : a,
  );
  const side = (dy * ux - dx * uy < 0 ? -1 : 1) / norm(ux, uy);
  const [asideX, asideY] = [-uy * side, ux * side];
  const value = dx * asideX + dy * asideY;
  function set(offset: number): Scene {
    const [x, y] = mover.position;
    const position: Vector = [x + (offset - value) * asideX, y + (offset - value) * asideY];
    const { kind, index } = mover.body;
    return kind === "ball"
      ? { ...scene, balls: scene.balls.with(index, { ...scene.balls[index], position }) }
      : { ...scene, dice: scene.dice.with(index, { ...scene.dice[index], position }) };
  }
  const step = Number(((mover.reach + target.reach) / 8).toPrecision(1));
  const count = Math.min(8, Math.ceil((mover.reach + target.reach) / step - 1e-6));
  return [
    {
      parameter: { kind: "offset" },
      name: `Offset of ${bodyLabel(mover.body)} from ${bodyLabel(target.body)}`,
      symbol: "b",
      unit: "m",
      value,
      usual: { from: 0, to: Number(((count - 1) * step).toPrecision(3)), count, spacing: "steps" },
      set,
    },
  ];
}
