// Finds what keeps a body on a straight line at the start of its run.
import {
  cross,
  dot,
  type BodyId,
  contactPoints,
  materialBetween,
  type Setup,
  type Vector,
  WALLS,
  type World,
  toVector,
} from "../../../physics/index.ts";
import { rotate } from "../../scene/edits/placement.ts";
import { BOX, idOf, motionOf, reachOf } from "../../scene/kinds/index.ts";
import { ALIKE, between, staysPut, type Tie, tiesOf, unitOf } from "../impacts/rigid.ts";
import type { Held } from "./reduced.ts";

export interface Guide {
  /** "the ramp", "its slider". */
  name: string;
  /** The unit vector in which the coordinate grows. */
  along: Vector;
  /** Whether it pushes across the line. A spring alone does not. */
  supports: boolean;
  /** The ramp or the wall that the body lies on. */
  surface?: BodyId;
  friction: { sliding: number; static: number } | null;
  /** Whether friction turns the body. */
  rolls: boolean;
  /** The sign of a rolling body's spin as the coordinate grows. */
  sense: number;
  spring?: Tie;
}

const SMOOTH = { supports: true, friction: null, rolls: false, sense: 0 };

/** The straight ramps and the walls that stand still, each with a direction along it. */
function surfacesOf(setup: Setup) {
  const ramps = setup.ramps.flatMap(({ from, to, bend }, index) => {
    const id = idOf(setup, { kind: "ramp", index });
    return bend === 0 ? [{ id, name: "the ramp", along: unitOf(between(from, to)) }] : [];
  });
  if (!setup.box || !staysPut(setup, -1)) return ramps;
  const { angle } = motionOf(setup.start, BOX);
  const walls = WALLS.slice(0, 4).map((wall, k) => ({
    id: -1 - k,
    name: wall === "bottom" ? "the floor" : "the wall",
    along: rotate(k < 2 ? [0, 1] : [1, 0], angle),
  }));
  return [...ramps, ...walls];
}

/** The points at which a body touches a surface. */
function touching({ setup, body, id }: Held, world: World, surface: BodyId) {
  const near = ALIKE * reachOf(setup, body);
  return contactPoints(setup, world, id, surface).filter(({ gap }) => gap < 100 * near);
}

function surfaceUnder(held: Held): Guide | null {
  const { setup, body, id } = held;
  const round = body.kind === "ball";
  const { x, y } = motionOf(setup.start, body);
  for (const { id: surface, name, along } of surfacesOf(setup)) {
    const points = touching(held, setup.start, surface);
    if (points.length < (round ? 1 : 2)) continue;
    // Which side of the surface the body is on.
    const side = Math.sign(cross(along, between([points[0].x, points[0].y], [x, y])));
    if (side * cross(along, toVector(setup.gravity)) >= 0) continue;
    const { friction, staticFriction } = materialBetween(setup, id, surface);
    const rough = staticFriction > 0;
    return {
      name,
      along,
      surface,
      supports: true,
      rolls: rough && round,
      sense: -side,
      friction: rough ? { sliding: friction, static: staticFriction } : null,
    };
  }
  return null;
}

function supportOf(held: Held, slider: Tie | undefined): Guide | null {
  if (slider) return { ...SMOOTH, name: "its slider", along: unitOf(slider.joint.direction) };
  return held.scene.track ? { ...SMOOTH, name: "the track", along: [1, 0] } : surfaceUnder(held);
}

/** Whether a body is moving along its guide, and turning only as it rolls. */
export function keepsTo(held: Held, guide: Guide, world: World): boolean {
  const { setup, body } = held;
  const [start, now] = [setup.start, world].map((when) => motionOf(when, body));
  const size = reachOf(setup, body);
  const moved = between([start.x, start.y], [now.x, now.y]);
  const speed = Math.hypot(now.vx, now.vy) + Math.sqrt(Math.hypot(...setup.gravity) * size);
  const turning = body.kind === "ball" ? 0 : now.spin * size;
  const strays =
    Math.abs(cross(guide.along, moved)) > 100 * ALIKE * size ||
    Math.hypot(cross(guide.along, [now.vx, now.vy]), turning) > 100 * ALIKE * speed;
  return (
    !strays && (guide.surface === undefined || touching(held, world, guide.surface).length > 0)
  );
}

export function guideOf(held: Held): Guide | null {
  const { setup, body, id, ties } = held;
  const own = tiesOf(setup, setup.start, [id]);
  const [spring, slider] = ["spring", "slider"].map((kind) =>
    own.find(({ joint }) => joint.kind === kind),
  );
  if (ties.length > Number(!!spring) + Number(!!slider)) return null;
  const support = supportOf(held, slider);
  const parallel = (a: Vector, b: Vector) => Math.abs(cross(a, b)) <= ALIKE * Math.hypot(...b);
  const pointed = (guide: Guide, way: Vector): Guide =>
    dot(guide.along, way) >= 0
      ? guide
      : { ...guide, along: [-guide.along[0], -guide.along[1]], sense: -guide.sense };
  // Only a ball's own spin goes with its rolling, and not that of a clump.
  if (support?.rolls && held.world.stuck.some((group) => group.includes(id))) return null;

  let guide: Guide | null = null;
  if (spring) {
    const axis = unitOf(between(spring.far, spring.near));
    const { x, y } = motionOf(setup.start, body);
    const arm = between(spring.near, [x, y]);
    const alone = !support && parallel(axis, toVector(setup.gravity)) && parallel(axis, arm);
    const guided = support && parallel(axis, support.along);
    if (body.kind === "ball" && spring.at.some(Boolean)) return null;
    if (guided) guide = { ...pointed(support, axis), spring };
    if (alone)
      guide = { ...SMOOTH, supports: false, name: "its spring’s line", along: axis, spring };
  } else if (support && (slider || support.friction || (support.surface ?? -1) >= 0)) {
    const level =
      Math.abs(dot(support.along, toVector(setup.gravity))) <= ALIKE * Math.hypot(...setup.gravity);
    guide = pointed(support, level ? [1, 0] : toVector(setup.gravity));
  }
  return guide && keepsTo(held, guide, setup.start) ? guide : null;
}
