import { useEffect, useRef } from "react";
import { lockOn } from "../../../../src/features/assignment/selectors.ts";
import type { BodyPatch } from "../../../../src/scene/edits/scene-edits.ts";
import { bodyLabel, bodyColor, type BodyRef } from "../../../../src/scene/kinds/index.ts";
import type { SceneDie } from "../../../../src/scene/kinds/die.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Locked } from "../../../controls/Locked.tsx";
import { Button } from "../../../controls/Button.tsx";
import { ColorField } from "../../../controls/ColorField.tsx";
import { Icon } from "../../../controls/Icon.tsx";
import { Entry, Field, Quantity } from "../../../controls/Fields.tsx";
import { ForceFields } from "../ForceFields.tsx";
import { MotionFields } from "../MotionFields.tsx";

function DieFields({ body, die }: { body: BodyRef; die: SceneDie }) {
  const owner = bodyLabel(body);
  const edit = (patch: BodyPatch) => useLab.getState().editBody(body, patch);
  function setMass(tip: number, mass: number) {
    const masses: SceneDie["masses"] = [...die.masses];
    masses[tip] = mass;
    return edit({ masses });
  }
  return (
    <>
      <MotionFields body={body} />
      <Quantity
        owner={owner}
        name="Arm"
        lock={lockOn(body, "size")}
        unit="m"
        value={die.arm}
        onCommit={(arm) => edit({ arm })}
      />
      <Quantity
        owner={owner}
        name="Tip radius"
        lock={lockOn(body, "size")}
        unit="m"
        value={die.tipRadius}
        onCommit={(tipRadius) => edit({ tipRadius })}
      />
      <Field name="Tip masses" unit="kg">
        {die.masses.map((mass, tip) => (
          <Entry
            key={tip}
            lock={lockOn(body, "mass")}
            label={`${owner} tip ${tip + 1} mass`}
            unit="kg"
            value={mass}
            onCommit={(typed) => setMass(tip, typed)}
          />
        ))}
      </Field>
    </>
  );
}

/** What a body's row has no room for. */
export function BodyDetails({ body, onClose }: { body: BodyRef; onClose: () => void }) {
  const scene = useLab((lab) => lab.scene);
  const radius = useLab((lab) => lab.setup.radii[body.index]);
  const name = bodyLabel(body);
  const color = bodyColor(scene, body);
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
            onCommit={(typed) => useLab.getState().editBody(body, { color: typed })}
          />
        </Field>
      </div>
      <div key={name} className="form form-tight">
        {body.kind === "die" && <DieFields body={body} die={scene.dice[body.index]} />}
        {body.kind === "ball" && (
          <Quantity
            owner={name}
            name="Radius"
            lock={lockOn(body, "size")}
            unit="m"
            value={radius}
            onCommit={(typed) => useLab.getState().editBody(body, { radius: typed })}
          />
        )}
        <Locked by={["world"]}>
          <ForceFields bodies={[body]} />
        </Locked>
      </div>
    </div>
  );
}
