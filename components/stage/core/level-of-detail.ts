import type { Setup } from "../../../physics/index.ts";
import {
  allBodies,
  bodiesAfterBalls,
  bodyMass,
  motionOf,
  type ItemRef,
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

/** The balls that can move, if they are few enough to be meshes among a crowd of pegs. */
function amongPegs({ masses }: Setup): number[] | null {
  const movable: number[] = [];
  for (let index = 0; index < masses.length; index++) {
    if (masses[index] < Infinity && movable.push(index) > MOST_MESHES) return null;
  }
  return movable;
}

function giants(setup: Setup): number[] {
  const [{ radii }, mean] = [setup, meanRadius(setup)];
  const found: number[] = [];
  for (let index = 0; index < radii.length && found.length < MOST_GIANTS; index++) {
    if (radii[index] > GIANT * mean) found.push(index);
  }
  return found;
}

function findMeshed(setup: Setup): BodyRef[] {
  if (!isCrowd(setup)) return allBodies(setup);
  const balls = new Set([...(amongPegs(setup) ?? []), ...giants(setup)]);
  return [...[...balls].map((id) => refOf(setup, id)), ...bodiesAfterBalls(setup)];
}

/** Whether a body is fixed and at rest, as a peg is. It has no number and no arrow. */
export function isFixture(setup: Setup, body: BodyRef): boolean {
  const { vx, vy, spin } = motionOf(setup.start, body);
  return bodyMass(setup, body) === Infinity && vx === 0 && vy === 0 && spin === 0;
}

/** The meshed bodies that can move. */
export function numberedBodies(setup: Setup): BodyRef[] {
  return meshedBodies(setup).filter((body) => !isFixture(setup, body));
}

/** The bodies that are drawn one by one. */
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
  const numbered = numberedBodies(setup);
  if (numbered.length <= MOST_ARROWS && amongPegs(setup)) return numbered;
  return selected.filter(isInner);
}

export function isSelected(
  { selected }: Pick<Lab, "scene" | "setup" | "selected">,
  body: ItemRef,
): boolean {
  return selected.some((other) => sameBody(other, body));
}
