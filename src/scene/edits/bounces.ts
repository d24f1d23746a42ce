// How bouncy a scene's hits are, and the three kinds of hit that a teacher asks for by name.
import { isSolid } from "../../../physics/index.ts";
import { countBalls } from "../kinds/gas.ts";
import {
  bodiesIn,
  hasClay,
  INNER_KINDS,
  isInner,
  type ItemPatch,
  type ItemRef,
  KINDS,
  listedBodies,
  listedItems,
  mapBodies,
  type SceneBody,
} from "../kinds/index.ts";
import type { Scene } from "../scene.ts";
import { patchBody, patched, withRestitution } from "./scene-edits.ts";

/** Each one's restitution. */
export const BOUNCES = { Elastic: 1, Bouncy: 0.6, Sticky: 0 };

export type Bounce = keyof typeof BOUNCES;
export const ALL_BOUNCES = Object.keys(BOUNCES) as Bounce[];

/** The box and the ramps: what a body hits besides other bodies. */
const wallsOf = (scene: Scene): [ItemRef, ItemPatch][] => listedItems(scene, ["box", "ramp"]);

/** What the hits are with: other bodies, or for a lone body the walls and ramps. Null if nothing can be hit. */
export function hitsWith(scene: Scene): "bodies" | "walls" | null {
  const count = bodiesIn(scene);
  if (count > 1) return "bodies";
  return count === 1 && wallsOf(scene).length > 0 ? "walls" : null;
}

export const wallRestitution = ({ box, restitution }: Scene) => box?.restitution ?? restitution;

const isFixed = (body: SceneBody): boolean => "fixed" in body;

/** Whether fixed bodies, such as pegs, count as walls. They do unless they are all that a body can hit. */
function fixedAreWalls(scene: Scene): boolean {
  const fixed = listedBodies(scene, INNER_KINDS).filter(([, body]) => isFixed(body));
  return bodiesIn(scene) - fixed.length > 1;
}

/** Whether some body has a restitution of its own, so that no one number tells how all hits go. */
export function hasMixedBounces(scene: Scene): boolean {
  const own = INNER_KINDS.flatMap((kind) =>
    KINDS[kind].listed(scene).filter(({ restitution }) => restitution !== undefined),
  );
  return own.some((body) => !isFixed(body)) || (own.length > 0 && !fixedAreWalls(scene));
}

/** The walls' restitution, if they take energy from bodies whose hits on each other take none. */
export function lossyWalls(scene: Scene): number | null {
  const walls = wallRestitution(scene);
  return walls < 1 && hitsWith(scene) === "bodies" && bounceOf(scene) === "Elastic" ? walls : null;
}

export function hitRestitution(scene: Scene): number {
  if (hitsWith(scene) === "walls") return wallsOf(scene)[0][1].restitution ?? scene.restitution;
  return hasClay(scene) ? 0 : scene.restitution;
}

function withEachBody(scene: Scene, patch: Partial<SceneBody>): Scene {
  return mapBodies(scene, (body, ref) => (isInner(ref) ? patched(body, patch) : body));
}

/** Changes how bodies hit each other, and leaves walls and ramps as they are unless they are all there is to hit. */
export function withHitRestitution(scene: Scene, restitution: number): Scene {
  const letsGo = restitution > 0 && hasClay(scene);
  const plain = letsGo ? withEachBody({ ...scene, stuck: [] }, { sticky: undefined }) : scene;
  const walls = wallsOf(scene);
  if (hitsWith(scene) === "walls") {
    const own = walls.filter(([, wall]) => wall.restitution !== undefined);
    const changed = own.length < walls.length ? withRestitution(plain, restitution) : plain;
    return own.reduce((edited, [wall]) => patchBody(edited, wall, { restitution }), changed);
  }
  return walls.reduce(
    (edited, [wall, { restitution: before = scene.restitution }]) =>
      patchBody(edited, wall, { restitution: before === restitution ? undefined : before }),
    withRestitution(plain, restitution),
  );
}

/** Balls join one another, and a block joins any body. A bumper cannot pull, and nothing sticks in space. */
export function canStick(scene: Scene): boolean {
  if (isSolid(scene)) return false;
  const movable = (bodies: readonly { fixed?: true }[] = []) =>
    bodies.filter(({ fixed }) => !fixed).length;
  const balls = countBalls(scene) - scene.balls.length + movable(scene.balls);
  const blocks = movable(scene.blocks);
  return !scene.bumper && (balls > 1 || (blocks > 0 && balls + blocks + scene.dice.length > 1));
}

export const sticks = (scene: Scene): boolean => scene.stick || hasClay(scene);

/** Balls stick by the scene's `stick`. Blocks are made sticky, unless the scene has its clay already. */
export function withSticking(scene: Scene, stick: boolean): Scene {
  if (stick && hasClay(scene)) return scene;
  const changed = { ...scene, stick, stuck: stick ? scene.stuck : [] };
  if (!scene.blocks && !hasClay(scene)) return changed;
  return mapBodies(changed, (body, { kind }) =>
    patched<SceneBody>(body, {
      sticky: stick && kind === "block" && !isFixed(body) ? true : undefined,
    }),
  );
}

/** Undefined if the scene's hits are none of the three. */
export function bounceOf(scene: Scene): Bounce | undefined {
  const restitution = hitRestitution(scene);
  const slips = restitution === 0 && canStick(scene) && !sticks(scene);
  if (slips || hasMixedBounces(scene)) return undefined;
  return ALL_BOUNCES.find((name) => BOUNCES[name] === restitution);
}

/** It holds for every body that is no wall, in place of any restitution of its own. */
export function withBounce(scene: Scene, bounce: Bounce): Scene {
  const stick = BOUNCES[bounce] === 0 && canStick(scene);
  const spared = fixedAreWalls(scene);
  const evened = (body: SceneBody, ref: ItemRef) =>
    isInner(ref) && !(spared && isFixed(body)) ? patched(body, { restitution: undefined }) : body;
  const even = hasMixedBounces(scene) ? mapBodies(scene, evened) : scene;
  return withSticking(withHitRestitution(even, BOUNCES[bounce]), stick);
}

/** Where nothing can stick, a hit at restitution 0 is named for what it does. */
export function bounceLabel(scene: Scene, bounce: Bounce): string {
  return BOUNCES[bounce] === 0 && !canStick(scene) ? "No bounce" : bounce;
}

/** "Sticky", or "e = 0.35" for hits that have no name. */
export function hitName(scene: Scene): string {
  if (hasMixedBounces(scene)) return "Mixed bounces";
  const bounce = bounceOf(scene);
  return bounce ? bounceLabel(scene, bounce) : `e = ${hitRestitution(scene)}`;
}
