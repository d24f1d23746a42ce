import {
  TIP_DIRECTIONS,
  type BodyId,
  type Impact,
  type Setup,
  type Vector,
  type World,
} from "../../../physics/index.ts";
import { BOX, motionOf, bodyRef, partyLabel } from "../../scene/kinds/index.ts";
import { distance, rotate } from "../../scene/edits/placement.ts";

/** The part of a body that touches: a circle, of no radius on a stick or a wall. */
export interface Feature {
  name: string;
  centre: Vector;
  radius: number;
}

/** `outward` is the normal that leaves this body at the point. */
function featureOf(
  setup: Setup,
  world: World,
  id: BodyId,
  point: Vector,
  outward: Vector,
): Feature {
  const body = id < 0 ? BOX : bodyRef(id, setup.masses.length);
  const name = partyLabel(id, setup.masses.length);
  const { x, y, angle } = motionOf(world, body);
  if (body.kind === "ball") return { name, centre: [x, y], radius: setup.radii[id] };

  const toWorld = (local: Vector): Vector => {
    const [dx, dy] = rotate(local, angle);
    return [x + dx, y + dy];
  };
  const local = rotate([point[0] - x, point[1] - y], -angle);
  if (body.kind === "box") {
    const wall = -1 - id;
    local[wall >> 1] = ((wall & 1 ? 1 : -1) * (setup.box?.size[wall >> 1] ?? 0)) / 2;
    return { name: `the ${name}`, centre: toWorld(local), radius: 0 };
  }

  const { arm, tipRadius } = setup.dice[body.index];
  const onStick: Vector = Math.abs(local[0]) > Math.abs(local[1]) ? [local[0], 0] : [0, local[1]];
  const features = [
    ...TIP_DIRECTIONS.map(([c, s], tip) => ({
      name: `tip ${tip + 1} of ${name}`,
      centre: toWorld([arm * c, arm * s]),
      radius: tipRadius,
    })),
    { name: `a stick of ${name}`, centre: toWorld(onStick), radius: 0 },
  ];
  // A tip wins a tie with the end of its stick, which rounding could otherwise decide.
  const misses = features.map(({ centre, radius }, k) => {
    const rim: Vector = [centre[0] + radius * outward[0], centre[1] + radius * outward[1]];
    return distance(rim, point) + (k < TIP_DIRECTIONS.length ? 0 : 1e-9 * arm);
  });
  return features[misses.indexOf(Math.min(...misses))];
}

/** What touches what, in the lab frame. */
export function featuresOf(setup: Setup, world: World, impact: Impact): [Feature, Feature] {
  const { a, b, nx, ny, x, y } = impact;
  return [
    featureOf(setup, world, a, [x, y], [-nx, -ny]),
    featureOf(setup, world, b, [x, y], [nx, ny]),
  ];
}
