import {
  measureAll,
  type Setup,
  type Vector,
  type World,
  type AnyVector,
} from "../../physics/index.ts";
import {
  bodyIn,
  bodyLabel,
  bodyMass,
  type BodyPatch,
  type BodyRef,
  measureBody,
  type Motion,
  motionOf,
  type SceneBody,
  turns,
  idOf,
  refOf,
  planeSpin,
} from "../scene/kinds/index.ts";
import { rotate } from "../scene/edits/placement.ts";
import { patchBody } from "../scene/edits/scene-edits.ts";
import type { Scene } from "../scene/scene.ts";
import { AT_REST, inverse, motionSeenBy, observerOf, type ReferenceFrame } from "./frame.ts";

/** The lab's state at the instant of an edit, and the frame that it is made in. */
export interface Standpoint {
  frame: ReferenceFrame;
  setup: Setup;
  world: World;
}

function motionIn(body: SceneBody): Motion {
  const { angle = 0 } = body;
  const [[x, y], [vx, vy]] = [body.position, body.velocity];
  return { x, y, angle, vx, vy, spin: planeSpin(body) };
}

function withMotion(body: SceneBody, { x, y, angle, vx, vy, spin }: Motion): SceneBody {
  const moved: SceneBody = { ...body, position: [x, y], velocity: [vx, vy] };
  return "spin" in moved ? { ...moved, angle, spin } : moved;
}

/** The share of a change to these bodies that the centre of mass does not follow. */
function shareLeft({ frame, setup, world }: Standpoint, bodies: BodyRef[]): number {
  const massless = bodyMass(setup, bodies[0]) === Infinity;
  if (frame.kind !== "centre of mass" || massless) return 1;
  const mass = bodies.reduce((sum, body) => sum + measureBody(setup, world, body).mass, 0);
  const left = 1 - mass / measureAll(setup, world).mass;
  if (left > 1e-12) return left;
  throw new RangeError("This is all the mass, so the frame moves with it. Choose another frame.");
}

/** The bodies that take a new velocity together. */
function clumpOf({ setup, world }: Standpoint, body: BodyRef): BodyRef[] {
  const group = world.stuck.find((ids) => ids.includes(idOf(setup, body)));
  return group ? group.map((id) => refOf(setup, id)) : [body];
}

function refuseIfRidden({ setup, frame: { kind, ...frame } }: Standpoint, bodies: BodyRef[]) {
  const ridden = bodies.find(
    (body) => body.kind === kind && (!("index" in frame) || frame.index === body.index),
  );
  if (!ridden) return;
  throw new RangeError(
    `${bodyLabel(ridden, setup)} is at rest in its own frame. Choose another frame.`,
  );
}

/** The lab velocity that is seen as `wanted`, for a body that has been put at `position`. */
function labVelocity(
  from: Standpoint,
  body: BodyRef,
  position: AnyVector,
  wanted: AnyVector,
): Vector {
  const { frame, setup, world } = from;
  const observer = observerOf(frame, setup, world);
  const [ux, uy] = rotate(wanted, observer.angle);
  if (frame.kind !== "centre of mass") {
    const [dx, dy] = [position[0] - observer.x, position[1] - observer.y];
    return [observer.vx - observer.spin * dy + ux, observer.vy + observer.spin * dx + uy];
  }
  // The frame follows part of the change. A clump first loses its spin, which moves the frame too.
  const clump = clumpOf(from, body);
  const left = shareLeft(from, clump);
  const { vx, vy } = motionOf(world, body);
  let [frameX, frameY] = [observer.vx, observer.vy];
  if (clump.length > 1) {
    const whole = measureAll(setup, world).mass;
    for (const { mass, px, py } of clump.map((ball) => measureBody(setup, world, ball))) {
      frameX += (mass * vx - px) / whole;
      frameY += (mass * vy - py) / whole;
    }
  }
  return [vx + (ux - vx + frameX) / left, vy + (uy - vy + frameY) / left];
}

/**
 * The lab's patch for a change of motion made in a frame, such that the frame then shows what was
 * set. `fit` may move the position, in the lab, to where there is room.
 */
export function patchFromFrame(
  from: Standpoint,
  body: BodyRef,
  now: SceneBody,
  change: (seen: SceneBody) => BodyPatch,
  fit: (patch: BodyPatch) => BodyPatch,
): BodyPatch {
  const observer = observerOf(from.frame, from.setup, from.world);
  if (observer === AT_REST) return fit(change(now));
  const seen = withMotion(now, motionSeenBy(observer, motionIn(now)));
  const wish = change(seen);
  refuseIfRidden(from, wish.velocity ? clumpOf(from, body) : [body]);
  const patch = { ...wish };
  if (wish.position) {
    const left = shareLeft(from, [body]);
    const moved: Vector = [
      wish.position[0] - seen.position[0],
      wish.position[1] - seen.position[1],
    ];
    const [dx, dy] = rotate(moved, observer.angle);
    patch.position = fit({
      position: [now.position[0] + dx / left, now.position[1] + dy / left],
    }).position;
  }
  // A turning frame carries each place along at its own velocity.
  if (wish.velocity || (wish.position && observer.spin !== 0)) {
    const position = patch.position ?? now.position;
    patch.velocity = labVelocity(from, body, position, wish.velocity ?? seen.velocity);
  }
  if (wish.angle !== undefined) patch.angle = wish.angle + observer.angle;
  if (wish.spin !== undefined) patch.spin = planeSpin(wish) + observer.spin;
  return patch;
}

/** Sets a body that has just been added at rest in the frame. */
export function restInFrame({ frame, setup, world }: Standpoint, scene: Scene, body: BodyRef) {
  const observer = observerOf(frame, setup, world);
  const added = bodyIn(scene, body);
  if (observer === AT_REST || !added) return scene;
  const still = { ...motionSeenBy(observer, motionIn(added)), vx: 0, vy: 0, spin: 0 };
  const { vx, vy, spin } = motionSeenBy(inverse(observer), still);
  const velocity: Vector = [vx, scene.track ? 0 : vy];
  return patchBody(scene, body, turns(body, setup) ? { velocity, spin } : { velocity });
}
