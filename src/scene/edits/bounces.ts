// The three kinds of hit that a teacher asks for by name.
import type { Scene } from "../scene.ts";
import { patched, withRestitution, withSticking } from "./scene-edits.ts";

export const BOUNCES = {
  Elastic: { restitution: 1, stick: false },
  Bouncy: { restitution: 0.6, stick: false },
  Sticky: { restitution: 0, stick: true },
};

export type Bounce = keyof typeof BOUNCES;
export const ALL_BOUNCES = Object.keys(BOUNCES) as Bounce[];

/** Undefined if the scene's hits are none of the three. */
export function bounceOf({ restitution, stick }: Scene): Bounce | undefined {
  return ALL_BOUNCES.find(
    (name) => BOUNCES[name].restitution === restitution && (restitution > 0 || stick),
  );
}

/** Changes how bodies hit each other, and leaves the walls as they are. */
export function withBounce(scene: Scene, bounce: Bounce): Scene {
  const { restitution, stick } = BOUNCES[bounce];
  const changed = withSticking(withRestitution(scene, restitution), stick);
  if (!scene.box) return changed;
  const walls = scene.box.restitution ?? scene.restitution;
  const box = patched(scene.box, { restitution: walls === restitution ? undefined : walls });
  return { ...changed, box };
}

/** "Sticky", or "e = 0.35" for hits that have no name. */
export function hitName(scene: Scene): string {
  return bounceOf(scene) ?? `e = ${scene.restitution}`;
}
