// The values on the selected item's card. Details has all the others.
import { useShallow } from "zustand/react/shallow";
import { isSolid } from "../../../../physics/index.ts";
import { withSpeed } from "../../../../src/analysis/instruments/geometry.ts";
import { lockOn } from "../../../../src/assignment/locks.ts";
import { lengthOf } from "../../../../src/features/building/joining.ts";
import { hasPieces, resized } from "../../../../src/features/building/moving.ts";
import { makeRoom } from "../../../../src/scene/edits/placement.ts";
import { patchBody } from "../../../../src/scene/edits/scene-edits.ts";
import { fieldIn, fieldsIn } from "../../../../src/scene/fields/field.ts";
import {
  isBody,
  ITEMS,
  KINDS,
  writtenOf,
  type BodyRef,
  type ItemPatch,
  type ItemRef,
} from "../../../../src/scene/kinds/index.ts";
import { JOINT_SETTINGS } from "../../../../src/scene/kinds/joint.ts";
import { LOOK, MASS, showsLook, SIZE, type Look } from "../../../../src/scene/kinds/kind.ts";
import { useLab } from "../../../../src/store/store.ts";
import { roundToFigures } from "../../../../src/text/numbers.ts";
import { formatTick, HIDDEN } from "../../../../src/text/quantities.ts";
import { capitalised } from "../../../../src/text/words.ts";
import { announce, Field, Quantity } from "../../../controls/Fields.tsx";
import { Segmented } from "../../../controls/Segmented.tsx";
import { TextField } from "../../../controls/TextField.tsx";
import { holdsApparatus } from "../../../stage/core/apparatus.ts";
import { inputsFor, optionsOf } from "../field-inputs.tsx";
import { readingsOf, setMass, setRadius } from "./columns.tsx";

interface Props {
  item: ItemRef;
  /** For a screen reader: "Selected block". */
  owner: string;
}

const format = (value: number) =>
  Number.isNaN(value) ? HIDDEN : formatTick(roundToFigures(value, 4));

/** In m/s: a body that a contact holds still keeps less than this, from rounding. */
const AT_REST = 1e-11;
const NOTHING: ItemPatch = {};
const useWritten = (item: ItemRef) => useLab((lab) => writtenOf(lab.scene, item) ?? NOTHING);
const edit = (item: ItemRef, patch: ItemPatch) => useLab.getState().editBody(item, patch);

function resize(body: BodyRef, patch: ItemPatch) {
  return useLab
    .getState()
    .editScene((scene) =>
      isSolid(scene)
        ? patchBody(scene, body, makeRoom(patch, scene, body, 0))
        : resized(scene, body, patch),
    );
}

function setSize(body: BodyRef, size: number) {
  const { scene } = useLab.getState();
  const rests =
    (isSolid(scene) || hasPieces(scene)) && scene.balls[body.index] && body.kind === "ball";
  return rests ? resize(body, { radius: size }) : setRadius(body, size);
}

/** A friction or a restitution. Left blank, it is the scene's. */
function Surface({ item, owner, field }: Props & { field: "friction" | "restitution" }) {
  const own = useWritten(item)[field];
  const usual = useLab((lab) => lab.setup[field]);
  return (
    <Quantity
      name={capitalised(field)}
      owner={owner}
      lock={field === "friction" ? "world" : field}
      value={own}
      placeholder={format(usual)}
      onCommit={(value) => edit(item, { [field]: value })}
      onClear={() => edit(item, { [field]: undefined })}
    />
  );
}

function BodyValues({ body, owner }: { body: BodyRef; owner: string }) {
  const { size, fixed } = useWritten(body);
  const scene = useLab((lab) => lab.scene);
  const building = useLab(holdsApparatus);
  const { speed, ...values } = useLab(
    useShallow((lab) => {
      const { mass, radius, speed: now } = readingsOf(lab, body);
      return { mass, size: radius, speed: now < AT_REST ? 0 : now };
    }),
  );
  const { fields, sizeField = "" } = KINDS[body.kind];
  const input = inputsFor(
    { mass: MASS, size: fields[sizeField] },
    values,
    ({ mass, size: typed = values.size }) =>
      mass === undefined ? setSize(body, typed) : setMass(body, mass),
    { owner, body, format },
  );
  const sides = inputsFor(
    { size: { ...fieldIn(scene, SIZE), lock: "size" } },
    { size },
    (patch) => resize(body, patch),
    { owner, body, format },
  );
  const setSpeed = (typed: number) =>
    useLab.getState().editMotion(body, (now) => ({ velocity: withSpeed(now.velocity, typed) }));
  return (
    <>
      {!fixed && input("mass")}
      {sizeField && input("size")}
      {size && sides("size", { heading: isSolid(scene) ? "Size x, y, z" : "Width, height" })}
      {building && (
        <Quantity
          name="Speed"
          unit="m/s"
          measured
          {...{ owner, format }}
          lock={lockOn(body, "velocity")}
          value={speed}
          onCommit={setSpeed}
        />
      )}
    </>
  );
}

function JointValues({ item, owner }: Props) {
  const scene = useLab((lab) => lab.scene);
  const joint = scene.joints?.[item.index];
  if (!joint) return null;
  const values = { ...joint, length: lengthOf(scene, joint), damping: joint.damping ?? 0 };
  return JOINT_SETTINGS[joint.kind].map((key) => {
    if (key === "direction") return null;
    const { name, unit } = ITEMS.joint.fields[key];
    return (
      <Quantity
        key={key}
        name={capitalised(name)}
        {...{ unit, owner, format }}
        lock="world"
        value={values[key]}
        onCommit={(typed) => edit(item, { [key]: typed })}
      />
    );
  });
}

export function FirstValues({ item, owner }: Props) {
  if (isBody(item)) return <BodyValues body={item} owner={owner} />;
  if (item.kind === "joint") return <JointValues item={item} owner={owner} />;
  return <Surface item={item} owner={owner} field="friction" />;
}

/** I / m r² for each. */
const ROUND_BODIES = [
  { value: "0.4", label: "Sphere" },
  { value: "0.5", label: "Disc" },
  { value: "1", label: "Hoop" },
];
const SPHERES = [
  { value: "0.4", label: "Solid" },
  { value: String(2 / 3), label: "Hollow" },
];

export function MoreValues({ item, owner }: Props) {
  const written = useWritten(item);
  const track = useLab((lab) => lab.scene.track);
  const dressed = useLab((lab) => showsLook(lab.scene, written));
  const scene = useLab((lab) => lab.scene);
  const fields = fieldsIn(scene, ITEMS[item.kind].fields);
  const flags = (["fixed", "sticky"] as const).filter((flag) => flag in fields);
  const setLook = (look: string) => edit(item, { look: look ? (look as Look) : undefined });
  return (
    <>
      <div className="body-card-row">
        <Field name="Name">
          <TextField
            label={`${owner} name`}
            className="card-name"
            value={written.name ?? ""}
            onCommit={(name) => edit(item, { name: name || undefined })}
          />
        </Field>
        {isBody(item) && <Surface item={item} owner={owner} field="friction" />}
        {"restitution" in fields && <Surface item={item} owner={owner} field="restitution" />}
      </div>
      {flags.length > 0 && (
        <div className="body-card-row">
          {flags.map((flag) => (
            <label key={flag} className="card-flag">
              <input
                type="checkbox"
                checked={written[flag] ?? false}
                onChange={({ target }) =>
                  announce(edit(item, { [flag]: target.checked || undefined }))
                }
              />
              {capitalised(flag)}
            </label>
          ))}
          {dressed && (
            <Segmented
              label={`${owner} look`}
              options={[{ value: "", label: "Plain" }, ...optionsOf(LOOK)]}
              value={written.look ?? ""}
              onChange={(look) => announce(setLook(look))}
            />
          )}
          {!track && "inertiaRatio" in fields && (
            <Segmented
              label={`${owner} shape`}
              options={isSolid(scene) ? SPHERES : ROUND_BODIES}
              value={String(written.inertiaRatio ?? 0.4)}
              onChange={(ratio) => announce(edit(item, { inertiaRatio: Number(ratio) }))}
            />
          )}
        </div>
      )}
    </>
  );
}
