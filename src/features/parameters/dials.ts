// The numbers of a scene that a sweep or a slider can vary.
import { moveBody } from "../../scene/edits/joint-edits.ts";
import { apparatusDials } from "./apparatus-dials.ts";
import { type Dial, fieldDials, MOST_OFFERED, sliderLabel } from "./dial.ts";
import {
  norm,
  type Vector,
  type AnyVector,
  type Vec3,
  scale3,
  isSolid,
} from "../../../physics/index.ts";
import { brokenLock } from "../../assignment/locks.ts";
import type { Parameter } from "../../run/comparison.ts";
import { changeGas } from "../../scene/edits/body-edits.ts";
import { hitRestitution, hitsWith, withHitRestitution } from "../../scene/edits/bounces.ts";
import { patchBody, setMotion, withPart } from "../../scene/edits/scene-edits.ts";
import { fieldIn, fromZero } from "../../scene/fields/field.ts";
import { GAS_FIELDS } from "../../scene/kinds/gas.ts";
import {
  bodyLabel,
  bodyPhrase,
  type BodyPatch,
  type BodyRef,
  BOX,
  INNER_KINDS,
  isInner,
  KINDS,
  listedBodies,
  type SceneBody,
  ballsTurn,
  turns,
} from "../../scene/kinds/index.ts";
import { FORCE_FIELDS, MASS, SIZE, TURNING, VELOCITY } from "../../scene/kinds/kind.ts";
import type { Scene } from "../../scene/scene.ts";
import { BUMPER_FIELDS, EXPLOSION_FIELDS, SCENE_FIELDS } from "../../scene/schema.ts";
import type { Lab } from "../../store/store.ts";
import { tidy } from "../../text/quantities.ts";
import { toDegrees, toRadians } from "../../text/rounding.ts";
import { capitalised } from "../../text/words.ts";

export type { Dial };

/** The same direction at another size. One that has no direction points down. */
function resized(vector: AnyVector, size: number): AnyVector {
  const present = norm(...vector);
  const direction = present > 0 ? vector.map((part) => part / present) : vector.with(1, -1);
  return direction.map((part) => tidy(part * size)) as AnyVector;
}

function massDials(scene: Scene, body: BodyRef, values: SceneBody): Dial[] {
  const entry = KINDS[body.kind];
  return fieldDials(
    { kind: "mass", body },
    [`Mass of ${bodyPhrase(body, scene)}`, sliderLabel(scene, body, "mass")],
    MASS,
    entry.massOf(values),
    (mass) => patchBody(scene, body, entry.withMass(mass, values)),
  );
}

/** A driven lid may go this share of the way to the wall ahead. */
const LONGEST_STROKE = 0.8;

/** A fixed block would crush a gas against a wall, so it is offered no speed that takes it there. */
function speedField({ box, gas, duration }: Scene, { kind }: BodyRef, values: SceneBody) {
  if (!box || gas.length === 0 || kind !== "block" || !("fixed" in values)) return VELOCITY;
  const { position, velocity } = values;
  const axis = Number(Math.abs(velocity[1]) > Math.abs(velocity[0]));
  const ahead =
    box.size[axis] / 2 - Math.sign(velocity[axis]) * (position[axis] - box.position[axis]);
  const most = Number(((LONGEST_STROKE * ahead) / duration).toPrecision(2));
  const sweep = (speed: number) => {
    const usual = VELOCITY.sweep!(speed);
    return { ...usual, to: Math.max(speed, Math.min(usual.to, most)) };
  };
  return { ...VELOCITY, sweep };
}

function speedDials(scene: Scene, body: BodyRef, values: SceneBody): Dial[] {
  const { velocity } = values;
  return fieldDials(
    { kind: "speed", body },
    [`Speed of ${bodyPhrase(body, scene)}`, sliderLabel(scene, body, "speed")],
    speedField(scene, body, values),
    isInner(body) ? norm(...velocity) : undefined,
    (speed) => setMotion(scene, body, { velocity: resized(velocity, speed) }),
  );
}

function spinDials(scene: Scene, body: BodyRef, values: SceneBody): Dial[] {
  // A track and bumpers both need walls that do not turn.
  const turning = turns(body, { ballsTurn: ballsTurn(scene) }) && !scene.track && !scene.bumper;
  // In space the dial is the rate about the body's present axis, or else about the vertical.
  const { spin = 0 } = values;
  const rate = typeof spin === "number" ? spin : norm(...spin);
  const spinning = (to: number): number | Vec3 => {
    if (typeof spin === "number") return to;
    return rate > 0 ? scale3(spin, to / rate) : [0, to, 0];
  };
  return fieldDials(
    { kind: "spin", body },
    [`Spin of ${bodyPhrase(body, scene)}`, sliderLabel(scene, body, "spin")],
    fieldIn(scene, TURNING.spin),
    turning ? toDegrees(rate) : undefined,
    (value) => patchBody(scene, body, { spin: spinning(Number(toRadians(value).toPrecision(15))) }),
  );
}

/** Loads a die, by the mass of its first tip. */
function tipDials(scene: Scene, body: BodyRef, values: SceneBody): Dial[] {
  if (!("masses" in values)) return [];
  const [first, ...others] = values.masses;
  const name = `Mass of tip 1 of ${bodyPhrase(body, scene)}`;
  return fieldDials({ kind: "tip", body }, [name, "Tip 1 mass"], MASS, first, (mass) =>
    patchBody(scene, body, { masses: [mass, ...others] }),
  );
}

/** In space: a block's load, and its side along its own x, which makes a die a brick. */
function solidDials(scene: Scene, body: BodyRef, { size, load }: BodyPatch): Dial[] {
  if (body.kind !== "block" || size?.length !== 3) return [];
  const names = (quantity: string): [string, string] => [
    `${capitalised(quantity)} of ${bodyPhrase(body, scene)}`,
    sliderLabel(scene, body, quantity),
  ];
  const sweep = () => ({
    from: tidy(size[1] / 2),
    to: 2 * size[1],
    count: 4,
    spacing: "steps" as const,
  });
  return [
    ...fieldDials({ kind: "load", body }, names("load"), MASS, load?.mass, (mass) =>
      patchBody(scene, body, { load: load && { ...load, mass } }),
    ),
    ...fieldDials(
      { kind: "length", body },
      names("width"),
      { ...SIZE, sweep },
      size[0],
      (width) => {
        // The load keeps its share of the way to the face, and so stays inside.
        const position = load && withPart(load.position, 0, (load.position[0] / size[0]) * width);
        return patchBody(scene, body, {
          size: withPart(size, 0, width),
          load: position && { ...load, position },
        });
      },
    ),
  ];
}

function bodyDials(scene: Scene): Dial[] {
  const offered = listedBodies(scene).filter(([{ index }]) => index < MOST_OFFERED);
  return [massDials, speedDials, spinDials, tipDials, solidDials].flatMap((dials) =>
    offered.flatMap(([body, values]) => dials(scene, body, values)),
  );
}

function gasDials(scene: Scene): Dial[] {
  return scene.gas.flatMap(({ count, speed }, gas) => {
    const [phrase, countLabel, speedLabel] =
      scene.gas.length > 1
        ? ["", " count", " speed"].map((what) => `Gas ${gas + 1}${what}`)
        : ["the gas", "Balls", "Starting speed"];
    return [
      ...fieldDials(
        { kind: "count", gas },
        [`Balls in ${phrase}`, countLabel],
        GAS_FIELDS.count,
        count,
        (value) => changeGas(scene, gas, { count: value }),
      ),
      ...fieldDials(
        { kind: "gas speed", gas },
        [`Speed of ${phrase}`, speedLabel],
        GAS_FIELDS.speed,
        speed,
        (value) => changeGas(scene, gas, { speed: value }),
      ),
    ];
  });
}

/** A motor's Ω in a box's torque `k*(Ω - omega)`, and a shaker's A in its force `A*sin(…)`. */
const DRIVES = [
  {
    kind: "motor",
    names: ["Spin that the motor seeks", "Motor"],
    part: "torque",
    pattern: /^([\d.]+\s*\*\s*\(\s*)(-?[\d.]+)(\s*-\s*omega\s*\))$/,
    field: TURNING.spin,
    scale: toDegrees(1),
  },
  {
    kind: "shaking",
    names: ["Force that shakes the box", "Shaking"],
    part: "y",
    // The wave must be a whole term of the sum, or the number would not be its amplitude.
    pattern: /^((?:[^()]*\w [+-] )?)([\d.]+)(\s*\*\s*sin\([^()]*\bt\b[^()]*\)\s*(?:[+-].*)?)$/,
    field: { ...FORCE_FIELDS.y, symbol: "F", sweep: fromZero(100) },
    scale: 1,
  },
] as const;

function driveDials(scene: Scene): Dial[] {
  const force = scene.box?.force ?? {};
  return DRIVES.flatMap(({ kind, names, part, pattern, field, scale }) => {
    const [, before, number, after] = pattern.exec(String(force[part])) ?? [];
    if (!Number.isFinite(Number(number))) return [];
    return fieldDials({ kind }, [...names], field, Number(number) * scale, (value) => {
      const formula = before + Number((value / scale).toPrecision(5)) + after;
      return patchBody(scene, BOX, { force: { ...force, [part]: formula } });
    });
  });
}

/**
 * The impact parameter of the fastest body and the nearest that it is closing on: how far from
 * that body's centre its own would pass, on the line of their relative velocity. It is positive on
 * the side where the scene has it.
 */
function offsetDials(scene: Scene): Dial[] {
  const bodies = listedBodies(scene, scene.track ? [] : INNER_KINDS).map(([body, values]) => {
    const { position, velocity } = values;
    return { body, position, velocity, reach: KINDS[body.kind].radiusOf(values) };
  });
  if (bodies.length < 2 || isSolid(scene)) return [];
  const mover = bodies.reduce((a, b) => (norm(...b.velocity) > norm(...a.velocity) ? b : a));
  const approaches = bodies.flatMap((target) => {
    const [dx, dy] = [0, 1].map((axis) => mover.position[axis] - target.position[axis]);
    const [ux, uy] = [0, 1].map((axis) => mover.velocity[axis] - target.velocity[axis]);
    return dx * ux + dy * uy < 0 ? [{ target, dx, dy, ux, uy }] : [];
  });
  if (approaches.length === 0) return [];
  const { target, dx, dy, ux, uy } = approaches.reduce((a, b) =>
    norm(b.dx, b.dy) < norm(a.dx, a.dy) ? b : a,
  );
  const side = (dy * ux - dx * uy < 0 ? -1 : 1) / norm(ux, uy);
  const [asideX, asideY] = [-uy * side, ux * side];
  const value = dx * asideX + dy * asideY;
  function set(offset: number): Scene {
    const [x, y] = mover.position;
    const position: Vector = [x + (offset - value) * asideX, y + (offset - value) * asideY];
    return moveBody(scene, mover.body, { position });
  }
  const step = Number(((mover.reach + target.reach) / 8).toPrecision(1));
  const count = Math.min(8, Math.ceil((mover.reach + target.reach) / step - 1e-6));
  return [
    {
      parameter: { kind: "offset" },
      name: `Offset of ${bodyLabel(mover.body, scene)} from ${bodyLabel(target.body, scene)}`,
      label: "Offset",
      symbol: "b",
      unit: "m",
      value,
      usual: { from: 0, to: Number(((count - 1) * step).toPrecision(3)), count, spacing: "steps" },
      set,
    },
  ];
}

export function restitutionDial(scene: Scene): Dial {
  const names: [string, string?] =
    hitsWith(scene) === "walls" ? ["Wall restitution"] : ["Restitution"];
  return fieldDials(
    { kind: "restitution" },
    names,
    SCENE_FIELDS.restitution,
    hitRestitution(scene),
    (value) => withHitRestitution(scene, value),
  )[0];
}

function worldDials(scene: Scene): Dial[] {
  const { bumper, gravity, explosions, step, track } = scene;
  return [
    ...fieldDials(
      { kind: "stiffness" },
      ["Bumper stiffness", "Stiffness"],
      BUMPER_FIELDS.stiffness,
      bumper?.stiffness,
      (stiffness) => ({ ...scene, bumper: { stiffness } }),
    ),
    // A track bears the weight of whatever rides it.
    ...fieldDials(
      { kind: "gravity" },
      ["Gravity"],
      SCENE_FIELDS.gravity,
      track && gravity[0] === 0 ? undefined : norm(...gravity),
      (size) => ({ ...scene, gravity: resized(gravity, size) }),
    ),
    ...fieldDials(
      { kind: "explosion" },
      ["Energy of the first explosion", "Explosion"],
      EXPLOSION_FIELDS.energy,
      explosions.at(0)?.energy,
      (energy) => ({ ...scene, explosions: explosions.with(0, { ...explosions[0], energy }) }),
    ),
    ...fieldDials({ kind: "step" }, ["Time step"], SCENE_FIELDS.step, step, (value) => ({
      ...scene,
      step: value,
    })),
  ];
}

/** Everything that can be varied in this scene. */
export function dialsOf(scene: Scene): Dial[] {
  const others = [offsetDials, bodyDials, gasDials, driveDials, worldDials, apparatusDials];
  return [restitutionDial(scene), ...others.flatMap((dials) => dials(scene))];
}

/** "restitution", "mass ball 0", "count 1". */
export function keyOf(parameter: Parameter): string {
  if ("body" in parameter)
    return `${parameter.kind} ${parameter.body.kind} ${parameter.body.index}`;
  return "gas" in parameter ? `${parameter.kind} ${parameter.gas}` : parameter.kind;
}

export function dialOf(scene: Scene, parameter: Parameter): Dial | undefined {
  return dialsOf(scene).find((dial) => keyOf(dial.parameter) === keyOf(parameter));
}

/** The dials that no lock of the assignment holds. */
export function freeDials({ assignment, scene }: Pick<Lab, "assignment" | "scene">): Dial[] {
  return dialsOf(scene).filter(({ set, usual }) =>
    [usual.from, usual.to].every((value) => !brokenLock(assignment, scene, set(value))),
  );
}
