import type { Setup } from "../../../physics/index.ts";
import {
  allBodies,
  bodyCount,
  BOX,
  isInner,
  refOf,
  sameBody,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import { homeBounds } from "../../../src/scene/edits/framing.ts";
import type { Lab } from "../../../src/store/store.ts";

/** Up to this many balls are meshes; more are sprites, which draw far faster. */
const MOST_MESHES = 40;
/** Balls with fewer pixels than this between them, and a smaller radius than this, would merge. */
const DUST_SPACING = 5;
const DUST_RADIUS = 1.5;
/** In a crowd, a ball this many times the mean radius stands out, as in Brownian motion. */
const GIANT = 3;
const MOST_GIANTS = 8;
/** With more bodies than this, only the selected ones carry arrows. */
const MOST_ARROWS = 20;

const means = new WeakMap<Setup, number>();
const spacings = new WeakMap<Setup, number>();
const meshes = new WeakMap<Setup, BodyRef[]>();

export function isCrowd(setup: Setup): boolean {
  return setup.radii.length > MOST_MESHES;
}

function meanRadius(setup: Setup): number {
  const { radii } = setup;
  const mean = means.get(setup) ?? radii.reduce((sum, radius) => sum + radius, 0) / radii.length;
  means.set(setup, mean);
  return mean;
}

/** Metres between neighbours, were the balls spread evenly over the scene. */
export function meanSpacing(setup: Setup): number {
  let spacing = spacings.get(setup);
  if (spacing === undefined) {
    const { left, right, bottom, top } = homeBounds(setup, []);
    spacing = Math.sqrt(((right - left) * (top - bottom)) / setup.radii.length);
    spacings.set(setup, spacing);
  }
  return spacing;
}

/** Whether, at this many pixels a metre, a crowd's balls are too small and close to tell apart. */
export function isDust(setup: Setup, scale: number): boolean {
  return meanSpacing(setup) * scale < DUST_SPACING && meanRadius(setup) * scale < DUST_RADIUS;
}

function findMeshed(setup: Setup): BodyRef[] {
  if (!isCrowd(setup)) return allBodies(setup);
  const { radii } = setup;
  const mean = meanRadius(setup);
  const giants: BodyRef[] = [];
  for (let index = 0; index < radii.length && giants.length < MOST_GIANTS; index++) {
    if (radii[index] > GIANT * mean) giants.push(refOf(setup, index));
  }
  const others = Array.from({ length: bodyCount(setup) - radii.length }, (_, i) =>
    refOf(setup, radii.length + i),
  );
  return [...giants, ...others];
}

/** The bodies that are drawn one by one, each with its number. */
export function meshedBodies(setup: Setup): BodyRef[] {
  const bodies = meshes.get(setup) ?? findMeshed(setup);
  meshes.set(setup, bodies);
  return bodies;
}

/** Those bodies, and the box. */
export function drawnBodies(setup: Setup): BodyRef[] {
  return setup.box ? [...meshedBodies(setup), BOX] : meshedBodies(setup);
}

/** The bodies that carry a velocity arrow. */
export function arrowedBodies({
  setup,
  selected,
}: Pick<Lab, "scene" | "setup" | "selected">): BodyRef[] {
  if (bodyCount(setup) <= MOST_ARROWS) return meshedBodies(setup);
  return selected.filter(isInner);
}

export function isSelected(
  { selected }: Pick<Lab, "scene" | "setup" | "selected">,
  body: BodyRef,
): boolean {
  return selected.some((other) => sameBody(other, body));
}
