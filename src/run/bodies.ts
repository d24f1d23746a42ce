import {
  WALLS,
  type BodyId,
  measureBall,
  measureBox,
  measureDie,
  type Measures,
  type Setup,
  type World,
} from "../../physics/index.ts";
import { allBodies, bodyCount, BOX, exists, motionOf, type Motion } from "../scene/edits/bodies.ts";
import type { BodyRef } from "../store/state.ts";

/** A scene of up to this many balls and dice has every one recorded. */
export const SMALL_SCENE = 24;

export function bodyRef(id: BodyId, ballCount: number): BodyRef {
  if (id < 0) return BOX;
  return id < ballCount ? { kind: "ball", index: id } : { kind: "die", index: id - ballCount };
}

/** The bodies whose own curves are recorded. A free box is a body like any other. */
export function trackedBodies(setup: Setup, selected: readonly BodyRef[]): BodyRef[] {
  const chosen = selected.filter((body) => body.kind !== "box" && exists(setup, body));
  const tracked = bodyCount(setup) <= SMALL_SCENE ? allBodies(setup) : chosen;
  if (setup.box && setup.box.mass < Infinity) tracked.push(BOX);
  return tracked;
}

/** Where a body is, how it moves and what it carries. */
export type BodyReading = Measures & Motion;

export function measureBody(setup: Setup, world: World, body: BodyRef): BodyReading {
  return Object.assign(measuresOf(setup, world, body), motionOf(world, body));
}

function measuresOf(setup: Setup, world: World, { kind, index }: BodyRef): Measures {
  if (kind === "ball") return measureBall(setup, world, index);
  if (kind === "die") return measureDie(setup, world, index);
  const box = measureBox(setup, world);
  if (!box) throw new Error("Only a box with a mass can be measured.");
  return box;
}

export function bodyLabel({ kind, index }: BodyRef): string {
  if (kind === "box") return "Box";
  return `${kind === "ball" ? "Ball" : "Die"} ${index + 1}`;
}

/** A party to an impact, as the screen names it. */
export function partyLabel(id: BodyId, ballCount: number): string {
  return id < 0 ? `${WALLS[-1 - id]} wall` : bodyLabel(bodyRef(id, ballCount));
}
