// How bouncy a scene's hits are, and the three kinds of hit that a teacher asks for by name.
import { countBalls } from "../kinds/gas.ts";
import { bodiesIn } from "../kinds/index.ts";
import type { Scene } from "../scene.ts";
import { patched, withRestitution, withSticking } from "./scene-edits.ts";

/** Each one's restitution. */
export const BOUNCES = { Elastic: 1, Bouncy: 0.6, Sticky: 0 };

export type Bounce = keyof typeof BOUNCES;
export const ALL_BOUNCES = Object.keys(BOUNCES) as Bounce[];

/** What the hits are with: other bodies, or for a lone body the walls. Null if nothing can be hit. */
export function hitsWith(scene: Scene): "bodies" | "walls" | null {
  const count = bodiesIn(scene);
  if (count > 1) return "bodies";
  return count === 1 && scene.box ? "walls" : null;
}

export const wallRestitution = ({ box, restitution }: Scene) => box?.restitution ?? restitution;

export function hitRestitution(scene: Scene): number {
  return hitsWith(scene) === "walls" ? wallRestitution(scene) : scene.restitution;
}

/** Changes how bodies hit each other, and leaves the walls as they are unless they are all there is to hit. */
export function withHitRestitution(scene: Scene, restitution: number): Scene {
  const { box } = scene;
  const changed = withRestitution(scene, restitution);
  if (!box) return changed;
  if (hitsWith(scene) === "walls") {
    return box.restitution === undefined ? changed : { ...scene, box: { ...box, restitution } };
  }
  const walls = wallRestitution(scene);
  return {
    ...changed,
    box: patched(box, { restitution: walls === restitution ? undefined : walls }),
  };
}

/** Only balls join, and a bumper cannot pull. */
export function canStick(scene: Scene): boolean {
  return countBalls(scene) > 1 && !scene.bumper;
}

/** Undefined if the scene's hits are none of the three. */
export function bounceOf(scene: Scene): Bounce | undefined {
  const restitution = hitRestitution(scene);
  const slips = restitution === 0 && canStick(scene) && !scene.stick;
  return slips ? undefined : ALL_BOUNCES.find((name) => BOUNCES[name] === restitution);
}

export function withBounce(scene: Scene, bounce: Bounce): Scene {
  const stick = BOUNCES[bounce] === 0 && canStick(scene);
  return withSticking(withHitRestitution(scene, BOUNCES[bounce]), stick);
}

/** Where nothing can stick, a hit at restitution 0 is named for what it does. */
export function bounceLabel(scene: Scene, bounce: Bounce): string {
  return BOUNCES[bounce] === 0 && !canStick(scene) ? "No bounce" : bounce;
}

/** "Sticky", or "e = 0.35" for hits that have no name. */
export function hitName(scene: Scene): string {
  const bounce = bounceOf(scene);
  return bounce ? bounceLabel(scene, bounce) : `e = ${hitRestitution(scene)}`;
}
