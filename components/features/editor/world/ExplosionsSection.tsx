import { originOf, pastExplosions } from "../../../../src/scene/edits/continuation.ts";
import { patched } from "../../../../src/scene/edits/scene-edits.ts";
import { inLab } from "../../../../src/run/snapshot.ts";
import { formatNumber } from "../../../../src/text/numbers.ts";
import type { SceneExplosion } from "../../../../src/scene/scene.ts";
import { EXPLOSION_FIELDS } from "../../../../src/scene/schema.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Button } from "../../../controls/Button.tsx";
import { Icon } from "../../../controls/Icon.tsx";
import { TextField } from "../../../controls/TextField.tsx";
import { announce, editScene, Field } from "../../../controls/Fields.tsx";
import { inputsFor } from "../field-inputs.tsx";
import { RemoveButton } from "./RemoveButton.tsx";

function Explosion({ all, index }: { all: SceneExplosion[]; index: number }) {
  const { balls } = all[index];
  const owner = `Explosion ${index + 1}`;
  const edit = (patch: Partial<SceneExplosion>) =>
    editScene({ explosions: all.with(index, patched(all[index], patch)) });
  const input = inputsFor(EXPLOSION_FIELDS, all[index], edit, { owner });

  function setBalls(text: string) {
    if (/^\s*(all)?\s*$/i.test(text)) return edit({ balls: undefined });
    const numbers = text
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
    const count = useLab.getState().setup.radii.length;
    if (numbers.every((ball) => Number.isInteger(ball) && ball >= 1 && ball <= count)) {
      return edit({ balls: numbers.map((ball) => ball - 1) });
    }
    return `Type ball numbers from 1 to ${count}, such as 1, 2, or leave it empty for all.`;
  }

  return (
    <div className="form-entry">
      <strong>{owner}</strong>
      {input("time")}
      {input("energy")}
      <Field name="Balls">
        <TextField
          label={`${owner} balls`}
          placeholder="all"
          value={balls?.map((ball) => ball + 1).join(", ") ?? ""}
          onCommit={setBalls}
        />
      </Field>
      <RemoveButton
        name={owner}
        remove={() => editScene({ explosions: all.toSpliced(index, 1) })}
      />
    </div>
  );
}

/** At the playhead; from the very start, a moment in, so that the class sees the "before". */
function addExplosion() {
  const { scene, time, present } = useLab.getState();
  const when = time > 0 && time < scene.duration ? time : scene.duration / 10;
  const { kinetic, mass } = inLab(present).totals;
  const energy = Number((kinetic || mass / 2 || 1).toPrecision(1));
  const explosion = { time: Number(when.toPrecision(3)), energy };
  announce(editScene({ explosions: [...scene.explosions, explosion] }));
}

export function ExplosionsSection() {
  const explosions = useLab((lab) => lab.scene.explosions);
  const origin = useLab((lab) => originOf(lab.scene));
  return (
    <>
      {origin &&
        pastExplosions(origin).map(({ time, energy }, index) => (
          <p key={index} className="form-note form-line">
            An explosion of {formatNumber(energy)} J went off {formatNumber(time)} s after your
            start. Restart to see it again, or to change it.
          </p>
        ))}
      {explosions.map((_, index) => (
        <Explosion key={index} all={explosions} index={index} />
      ))}
      <div className="form-add">
        <Button small aria-label="Add an explosion" onClick={addExplosion}>
          <Icon name="plus" /> Explosion
        </Button>
        <p className="form-note">
          An explosion pushes apart balls that touch. To make two touch, drag one by its handle
          against the other: it snaps to contact.
        </p>
      </div>
    </>
  );
}
