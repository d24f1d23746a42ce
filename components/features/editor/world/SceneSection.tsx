import { isSolid } from "../../../../physics/index.ts";
import { fieldsIn } from "../../../../src/scene/fields/field.ts";
import { isLocked } from "../../../../src/assignment/locks.ts";
import { offTrack, ontoTrack, remembered } from "../../../../src/scene/edits/world-edits.ts";
import { SCENE_FIELDS } from "../../../../src/scene/schema.ts";
import { useLab } from "../../../../src/store/store.ts";
import { announce, editScene, Field } from "../../../controls/Fields.tsx";
import { Segmented } from "../../../controls/Segmented.tsx";
import { TextField } from "../../../controls/TextField.tsx";
import { inputsFor } from "../field-inputs.tsx";

const GRAVITIES = [
  { value: "0", label: "None" },
  { value: "-1.62", label: "Moon" },
  { value: "-9.81", label: "Earth" },
];

const MOTIONS = [
  { value: "plane", label: "Plane" },
  { value: "track", label: "Track", title: "Holds the balls and blocks to one horizontal line" },
] as const;

function setMotion(motion: "plane" | "track") {
  const { scene, drafts, setDraft, editScene: edit } = useLab.getState();
  const inPlane = remembered({ balls: drafts.plane }).balls;
  let refusal = edit(motion === "track" ? ontoTrack : (now) => offTrack(now, inPlane));
  // The box may have become too small for the places that the balls had.
  if (refusal && motion === "plane") refusal = editScene({ track: false });
  if (refusal) return announce(refusal);
  setDraft("plane", motion === "track" ? scene.balls : undefined);
}

export function SceneSection() {
  const scene = useLab((lab) => lab.scene);
  const { title, description, gravity, track } = scene;
  const fields = fieldsIn(scene, SCENE_FIELDS);
  const input = inputsFor(fields, scene, editScene);
  const gravityLocked = useLab((lab) => isLocked(lab, "gravity"));
  const concealed = useLab((lab) => lab.concealed);
  const worldLocked = useLab((lab) => isLocked(lab, "world"));
  return (
    <>
      {input("gravity")}
      {!gravityLocked && (
        <Segmented
          label="Usual gravities"
          options={GRAVITIES}
          value={gravity[0] === 0 && !gravity[2] ? String(gravity[1]) : ""}
          onChange={(down) =>
            announce(
              editScene({ gravity: isSolid(scene) ? [0, Number(down), 0] : [0, Number(down)] }),
            )
          }
        />
      )}
      {input("duration")}
      {!worldLocked && "track" in fields && (
        <Field name="Balls move on a">
          <Segmented
            label="Balls move on a"
            options={MOTIONS}
            value={track ? "track" : "plane"}
            onChange={setMotion}
          />
        </Field>
      )}
      <div className="form-words">
        <Field name="Title">
          <TextField label="Title" value={title} onCommit={(text) => editScene({ title: text })} />
        </Field>
        {!concealed && (
          <Field name="What to watch">
            <TextField
              label="What to watch"
              value={description ?? ""}
              onCommit={(text) => editScene({ description: text.trim() || undefined })}
            />
          </Field>
        )}
      </div>
    </>
  );
}
