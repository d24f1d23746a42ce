import { withFriction } from "../../../../src/scene/kinds/material.ts";
import { hasContactFriction } from "../../../../src/scene/kinds/index.ts";
import { findOverlaps, isSolid } from "../../../../physics/index.ts";
import { suitableStiffness, withoutBumpers } from "../../../../src/scene/edits/world-edits.ts";
import { BUMPER_FIELDS, SCENE_FIELDS, TABLE_FIELDS } from "../../../../src/scene/schema.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Button } from "../../../controls/Button.tsx";
import { Segmented } from "../../../controls/Segmented.tsx";
import { announce, editScene, Field } from "../../../controls/Fields.tsx";
import { inputsFor } from "../field-inputs.tsx";

const CONTACTS = [
  { value: "instant", label: "Instant", title: "Rigid bodies: an impact takes no time" },
  { value: "bumpers", label: "Bumpers", title: "Springs: an impact takes time" },
] as const;

/** Four times as stiff halves the contact time and doubles the peak force. */
const STIFFER = 4;

const setStiffness = (stiffness: number) => editScene({ bumper: { stiffness } });

function setContact(contact: "instant" | "bumpers") {
  const lab = useLab.getState();
  const earlier = lab.drafts.stiffness;
  if (contact === "bumpers") {
    const stiffness = typeof earlier === "number" ? earlier : suitableStiffness(lab.setup);
    return announce(setStiffness(stiffness));
  }
  lab.setDraft("stiffness", lab.scene.bumper?.stiffness ?? earlier);
  const squashed = findOverlaps(lab.setup, lab.setup.start, 1).length > 0;
  const refusal = lab.editScene(withoutBumpers);
  if (refusal || !squashed) return announce(refusal);
  lab.notify("Rigid balls cannot overlap, so those that started squashed were moved apart.");
}

/** A pool ball skids on its cloth at about this. */
const USUAL_TABLE = { friction: 0.2 };

const GROUNDS = [
  { value: "none", label: "None", title: "Bodies coast" },
  { value: "table", label: "Rough", title: "Seen from above: whatever moves slows and stops" },
] as const;

function FrictionFields() {
  const scene = useLab((lab) => lab.scene);
  const { table, friction = 0, track } = scene;
  const input = inputsFor(SCENE_FIELDS, scene, (patch) =>
    editScene("friction" in patch ? withFriction(scene, patch.friction) : patch),
  );
  const ofTable =
    table &&
    inputsFor(TABLE_FIELDS, table, (patch) => editScene({ table: { ...table, ...patch } }));
  const rubs = !track && hasContactFriction(scene);
  return (
    <>
      {!track && input("friction", { placeholder: "0" })}
      {rubs && input("staticFriction", { placeholder: String(friction) })}
      {rubs && input("grip", { placeholder: "0" })}
      {!isSolid(scene) && (
        <Field name="Table">
          <Segmented
            label="Table"
            options={GROUNDS}
            value={table ? "table" : "none"}
            onChange={(ground) =>
              announce(editScene({ table: ground === "table" ? USUAL_TABLE : undefined }))
            }
          />
        </Field>
      )}
      {ofTable?.("friction", { owner: "Table", heading: "Table’s friction" })}
      <p className="form-note form-line">
        Bodies are rigid, and an impact takes no time.
        {!isSolid(scene) && " With bumpers it takes time, and its forces are charted."}
        {rubs &&
          " Friction acts where bodies, ramps and walls touch. At a grip of 1, a ball is a superball."}
      </p>
    </>
  );
}

export function ContactSection() {
  const stiffness = useLab((lab) => lab.scene.bumper?.stiffness);
  const solid = useLab((lab) => isSolid(lab.scene));
  if (solid) return <FrictionFields />;
  const contact = (
    <Field name="Impacts">
      <Segmented
        label="Contact"
        options={CONTACTS}
        value={stiffness ? "bumpers" : "instant"}
        onChange={setContact}
      />
    </Field>
  );
  if (!stiffness) {
    return (
      <>
        {contact}
        <FrictionFields />
      </>
    );
  }
  const input = inputsFor(BUMPER_FIELDS, { stiffness }, (patch) =>
    editScene({ bumper: { stiffness, ...patch } }),
  );
  return (
    <>
      {contact}
      {input("stiffness")}
      <Field name={`By a factor of ${STIFFER}`}>
        <Button small onClick={() => announce(setStiffness(stiffness / STIFFER))}>
          Softer
        </Button>
        <Button small onClick={() => announce(setStiffness(stiffness * STIFFER))}>
          Stiffer
        </Button>
      </Field>
      <p className="form-note form-line">
        Linear bumper of stiffness k. Squashed by δ, it pushes with kδ going in and e²kδ coming out,
        where e is the restitution. It never pulls.
      </p>
    </>
  );
}
