import { useEffect, useRef } from "react";
import {
  bodyColor,
  bodyIn,
  bodyLabel,
  type BodyRef,
  KINDS,
  sizeOf,
  turns,
} from "../../../../src/scene/kinds/index.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Button } from "../../../controls/Button.tsx";
import { ColorField } from "../../../controls/ColorField.tsx";
import { Field } from "../../../controls/Fields.tsx";
import { Icon } from "../../../controls/Icon.tsx";
import { Locked } from "../../../controls/Locked.tsx";
import { inputsFor } from "../field-inputs.tsx";
import { ForceFields } from "../ForceFields.tsx";
import { MotionFields } from "../MotionFields.tsx";

/** What a body's row has no room for. */
export function BodyDetails({ body, onClose }: { body: BodyRef; onClose: () => void }) {
  const scene = useLab((lab) => lab.scene);
  const size = useLab((lab) => sizeOf(lab.setup, body));
  const name = bodyLabel(body);
  const color = bodyColor(scene, body);
  const { fields, details, sizeField = "" } = KINDS[body.kind];
  const edit = (patch: object) => useLab.getState().editBody(body, patch);
  // The scene does not list a ball of a gas, but the setup has its size.
  const values: Record<string, unknown> = { [sizeField]: size, ...bodyIn(scene, body) };
  const input = inputsFor(fields, values, edit, { owner: name, body });
  // The button that opened the details has gone with the table.
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => back.current?.focus(), []);
  return (
    <div className="details" role="group" aria-label={`${name} details`}>
      <div className="details-side">
        <Button ref={back} small onClick={onClose}>
          <Icon name="left" /> All bodies
        </Button>
        <Field name={`${name} colour`}>
          <ColorField
            key={name}
            label={`${name} colour`}
            value={color}
            onCommit={(typed) => edit({ color: typed })}
          />
        </Field>
      </div>
      <div key={name} className="form form-tight">
        {turns(body) && <MotionFields body={body} />}
        {details.fields.map((key) => input(key))}
        <Locked by={["world"]}>
          <ForceFields bodies={[body]} />
        </Locked>
      </div>
    </div>
  );
}
