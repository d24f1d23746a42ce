// The dials of friction, of what a body or ramp sets for itself, and of joints.
import { hitsWith } from "../../scene/edits/bounces.ts";
import { hasLength } from "../../../physics/index.ts";
import type { PARAMETERS } from "../../run/comparison.ts";
import { changeJoint, startLength } from "../../scene/edits/joint-edits.ts";
import { patchBody } from "../../scene/edits/scene-edits.ts";
import {
  bodyPhrase,
  isInner,
  type ItemPatch,
  type ItemRef,
  ITEMS,
  listedItems,
} from "../../scene/kinds/index.ts";
import { JOINT } from "../../scene/kinds/joint.ts";
import { withFriction } from "../../scene/kinds/material.ts";
import type { Scene } from "../../scene/scene.ts";
import { SCENE_FIELDS, TABLE_FIELDS } from "../../scene/schema.ts";
import { tidy } from "../../text/quantities.ts";
import { capitalised } from "../../text/words.ts";
import { type Dial, fieldDials, MOST_OFFERED, sliderLabel } from "./dial.ts";

type OwnKind = (typeof PARAMETERS.body)[number];

function ownDials(scene: Scene, body: ItemRef, values: ItemPatch): Dial[] {
  function dial(kind: OwnKind, key: string, value: number | undefined, set: Dial["set"]) {
    const field = ITEMS[body.kind].fields[key];
    if (!field) return [];
    const name = `${capitalised(field.name)} of ${bodyPhrase(body, scene)}`;
    return fieldDials(
      { kind, body },
      [name, sliderLabel(scene, body, field.name)],
      field,
      value,
      set,
    );
  }
  const patch = (changes: ItemPatch) => patchBody(scene, body, changes);
  // The box's and the ramps' restitutions are set by the scene's own dial, or left alone by it.
  const restitution = isInner(body) ? values.restitution : undefined;
  const joint = body.kind === "joint" ? JOINT.listed(scene)[body.index] : undefined;
  const length =
    joint && hasLength(joint.kind) ? (joint.length ?? tidy(startLength(scene, joint))) : undefined;
  const damping = joint?.kind === "spring" ? (joint.damping ?? 0) : undefined;
  return [
    ...dial("own restitution", "restitution", restitution, (value) =>
      patch({ restitution: value }),
    ),
    ...dial("own friction", "friction", values.friction, (value) =>
      patch(withFriction(values, value)),
    ),
    ...dial("inertia ratio", "inertiaRatio", values.inertiaRatio, (value) =>
      patch({ inertiaRatio: value }),
    ),
    ...dial("spring stiffness", "stiffness", values.stiffness || undefined, (value) =>
      patch({ stiffness: value }),
    ),
    ...dial("damping", "damping", damping, (value) => patch({ damping: value })),
    ...dial("length", "length", length, (value) =>
      changeJoint(scene, body.index, { length: value }),
    ),
  ];
}

/** Whether the scene could be given friction, and something could then rub. */
function canRub(scene: Scene): boolean {
  const isExact = !scene.bumper && scene.method === "exact" && scene.integrator === "rk4";
  return isExact && !scene.track && hitsWith(scene) !== null;
}

export function apparatusDials(scene: Scene): Dial[] {
  const offered = listedItems(scene).filter(([{ index }]) => index < MOST_OFFERED);
  return [
    ...fieldDials(
      { kind: "friction" },
      ["Friction"],
      SCENE_FIELDS.friction,
      canRub(scene) ? (scene.friction ?? 0) : undefined,
      (friction) => ({ ...scene, ...withFriction(scene, friction) }),
    ),
    ...fieldDials(
      { kind: "table" },
      ["Friction of the table", "Table friction"],
      TABLE_FIELDS.friction,
      scene.table?.friction,
      (friction) => ({ ...scene, table: { friction } }),
    ),
    ...offered.flatMap(([item, values]) => ownDials(scene, item, values)),
  ];
}
