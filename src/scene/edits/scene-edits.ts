import type { Vector } from "../../../physics/index.ts";
import type { SceneBox } from "../kinds/box.ts";
import {
  type BodyPatch,
  type BodyRef,
  forcedBodies,
  gasPlaceOf,
  KINDS,
  type SceneBody,
  writtenOf,
} from "../kinds/index.ts";
import type { Scene } from "../scene.ts";

export function hasForces(scene: Scene): boolean {
  return forcedBodies(scene).length > 0;
}

/** A key that the patch sets to undefined is removed. */
export function patched<Target extends object>(target: Target, patch: Partial<Target>): Target {
  const result = { ...target, ...patch };
  for (const key in patch) if (patch[key] === undefined) delete result[key];
  return result;
}

export function withPart(vector: Vector, axis: 0 | 1, value: number): Vector {
  return axis === 0 ? [value, vector[1]] : [vector[0], value];
}

export function withListed(
  scene: Scene,
  { kind }: Pick<BodyRef, "kind">,
  bodies: SceneBody[],
): Scene {
  return patched<Scene>(scene, KINDS[kind].withListed(bodies));
}

export function patchBody(scene: Scene, body: BodyRef, patch: BodyPatch): Scene {
  const place = gasPlaceOf(scene, body);
  if (!place) {
    const listed = KINDS[body.kind].listed(scene);
    return withListed(
      scene,
      body,
      listed.map((own, index) => (index === body.index ? patched(own, patch) : own)),
    );
  }
  const gas = scene.gas[place.gas];
  const changed = { ...gas.changed, [place.number]: patched(writtenOf(scene, body) ?? {}, patch) };
  return { ...scene, gas: scene.gas.with(place.gas, { ...gas, changed }) };
}

/** Keeps stuck groups and explosions pointing at the same balls; null drops a ball from them. */
export function renumberBalls(scene: Scene, renumber: (ball: number) => number | null): Scene {
  const apply = (group: number[]) => group.map(renumber).filter((ball) => ball !== null);
  return {
    ...scene,
    stuck: scene.stuck.map(apply).filter((group) => group.length > 1),
    explosions: scene.explosions
      .map((blast) => (blast.balls ? { ...blast, balls: apply(blast.balls) } : blast))
      .filter((blast) => !blast.balls || blast.balls.length > 1),
  };
}

/** Dissolves the stuck group that holds a ball, since the rest may no longer touch each other. */
function unstick(scene: Scene, ball: number): Scene {
  return { ...scene, stuck: scene.stuck.filter((group) => !group.includes(ball)) };
}

export function removeBody(scene: Scene, body: BodyRef): Scene {
  const { kind, index } = body;
  const left = withListed(scene, body, KINDS[kind].listed(scene).toSpliced(index, 1));
  if (kind !== "ball") return left;
  const rest = unstick(left, index);
  return renumberBalls(rest, (ball) => (ball === index ? null : ball - Number(ball > index)));
}

/** Stuck balls are one body: they take a new velocity together, and come apart if one is moved. */
export function setMotion(scene: Scene, body: BodyRef, patch: BodyPatch): Scene {
  const group = body.kind === "ball" && scene.stuck.find((balls) => balls.includes(body.index));
  if (!group) return patchBody(scene, body, patch);
  if (patch.position) return patchBody(unstick(scene, body.index), body, patch);
  return group.reduce((edited, index) => patchBody(edited, { kind: "ball", index }, patch), scene);
}

/** Sticking means something only at restitution 0, so raising it lets stuck balls go. */
export function withRestitution(scene: Scene, restitution: number): Scene {
  const letGo = scene.restitution === 0 && restitution > 0;
  return { ...scene, restitution, stuck: letGo ? [] : scene.stuck };
}

export function withSticking(scene: Scene, stick: boolean): Scene {
  return { ...scene, stick, stuck: stick ? scene.stuck : [] };
}

export type BoxKind = "none" | "fixed" | "driven" | "free";

export function boxKind(box: SceneBox | undefined): BoxKind {
  if (!box) return "none";
  if (box.mass !== undefined) return "free";
  return box.spin !== 0 || box.velocity.some((part) => part !== 0) ? "driven" : "fixed";
}
