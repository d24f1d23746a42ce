import { useEffect, useRef } from "react";
import {
  bodyColor,
  bodyLabel,
  isBody,
  itemIn,
  itemKey,
  type ItemRef,
} from "../../../../src/scene/kinds/index.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Button } from "../../../controls/Button.tsx";
import { ColorField } from "../../../controls/ColorField.tsx";
import { Field } from "../../../controls/Fields.tsx";
import { Icon } from "../../../controls/Icon.tsx";
import { TextField } from "../../../controls/TextField.tsx";
import { BodyFlags, BodyForm, JointForm, RampForm } from "./ItemForms.tsx";

/** What a body's row has no room for, and all of a ramp or a joint. */
export function ItemDetails({ item, onClose }: { item: ItemRef; onClose: () => void }) {
  const scene = useLab((lab) => lab.scene);
  const name = bodyLabel(item, scene);
  const listed = itemIn(scene, item);
  const edit = (patch: object) => useLab.getState().editBody(item, patch);
  // The button that opened the details has gone with the table.
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => back.current?.focus(), []);
  return (
    <div className="details" role="group" aria-label={`${name} details`}>
      <div className="details-side">
        <Button ref={back} small onClick={onClose}>
          <Icon name="left" /> All bodies
        </Button>
        <Field key={itemKey(item)} name={listed ? "Name and colour" : `${name} colour`}>
          <div className="details-identity">
            {listed && (
              <TextField
                label={`${name} name`}
                placeholder={name}
                value={listed.name ?? ""}
                onCommit={(typed) => edit({ name: typed })}
              />
            )}
            <ColorField
              label={`${name} colour`}
              value={bodyColor(scene, item)}
              onCommit={(typed) => edit({ color: typed })}
            />
          </div>
        </Field>
        {isBody(item) && <BodyFlags body={item} />}
      </div>
      <div key={itemKey(item)} className="form form-tight">
        {isBody(item) && <BodyForm body={item} />}
        {item.kind === "ramp" && <RampForm item={item} />}
        {item.kind === "joint" && <JointForm item={item} />}
      </div>
    </div>
  );
}
