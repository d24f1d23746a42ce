import type { Impact, Setup, Vector, World } from "../../physics/index.ts";
import { motionOf, bodyRef } from "../scene/kinds/index.ts";

/**
 * Where an impact's bodies meet in a lab `world`, and the normal from `b` towards `a`. The record
 * alone will not do: balls move on through a touch, and those that stick are not pushed along it.
 */
export function contactIn(setup: Setup, world: World, { a, b, nx, ny, x, y }: Impact) {
  const [first, second] = [a, b].map((id) => bodyRef(id, setup.masses.length));
  let normal: Vector = [nx, ny];
  let point: Vector = [x, y];
  if (first.kind === "ball" && second.kind !== "die") {
    const [from, to] = [second, first].map((body) => motionOf(world, body));
    const apart = Math.hypot(to.x - from.x, to.y - from.y);
    if (second.kind === "ball" && apart > 0) {
      normal = [(to.x - from.x) / apart, (to.y - from.y) / apart];
    }
    point = [to.x - setup.radii[a] * normal[0], to.y - setup.radii[a] * normal[1]];
  }
  return { point, normal };
}
