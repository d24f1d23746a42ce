import type { Vector } from "../../../physics/index.ts";
import { changedBalls, placeInGas, type SceneBall } from "../kinds/ball.ts";
import type { Scene } from "../scene.ts";
import type { SceneBox } from "../kinds/box.ts";
import type { SceneDie } from "../kinds/die.ts";
import type { SceneForce } from "../kinds/kind.ts";
import type { BodyRef } from "../kinds/index.ts";

/** A field set to undefined goes back to its default. */
export type BodyPatch = Partial<SceneBall & SceneDie & SceneBox>;

export function hasForces({ balls, dice, box, gas }: Scene): boolean {
  return [...balls, ...dice, box, ...gas.flatMap(changedBalls)].some((body) => body?.force);
}

export function mapForces(scene: Scene, change: (force: SceneForce) => SceneForce): Scene {
  const mapped = <Body extends { force?: SceneForce }>(body: Body): Body =>
    body.force ? { ...body, force: change(body.force) } : body;
  const gases = scene.gas.map((gas) => {
    const balls = Object.entries(gas.changed ?? {}).map(([number, ball]) => [number, mapped(ball)]);
    return gas.changed ? { ...gas, changed: Object.fromEntries(balls) } : gas;
  });
  return {
    ...scene,
    balls: scene.balls.map(mapped),
    dice: scene.dice.map(mapped),
    gas: gases,
    ...(scene.box && { box: mapped(scene.box) }),
  };
}

export function patched<Target extends object>(target: Target, patch: Partial<Target>): Target {
  const result = { ...target, ...patch };
  for (const key in patch) if (patch[key] === undefined) delete result[key];
  return result;
}

export function withPart(vector: Vector, axis: 0 | 1, value: number): Vector {
  return axis === 0 ? [value, vector[1]] : [vector[0], value];
}

export function patchBody(scene: Scene, { kind, index }: BodyRef, patch: BodyPatch): Scene {
  if (kind === "box") return scene.box ? { ...scene, box: patched(scene.box, patch) } : scene;
  if (kind === "die") {
    return { ...scene, dice: scene.dice.with(index, patched(scene.dice[index], patch)) };
  }
  const place = placeInGas(scene, index);
  if (!place)
    return { ...scene, balls: scene.balls.with(index, patched(scene.balls[index], patch)) };
  const gas = scene.gas[place.gas];
  const ball = patched<Partial<SceneBall>>(gas.changed?.[place.number] ?? {}, patch);
  const changed = { ...gas.changed, [place.number]: ball };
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
export function unstick(scene: Scene, ball: number): Scene {
  return { ...scene, stuck: scene.stuck.filter((group) => !group.includes(ball)) };
}

export function removeBody(scene: Scene, { kind, index }: BodyRef): Scene {
  if (kind === "box") return patched(scene, { box: undefined });
  if (kind === "die") return { ...scene, dice: scene.dice.toSpliced(index, 1) };
  const rest = { ...unstick(scene, index), balls: scene.balls.toSpliced(index, 1) };
  return renumberBalls(rest, (ball) => (ball === index ? null : ball - Number(ball > index)));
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
