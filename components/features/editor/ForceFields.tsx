import { useState } from "react";
import { isSolid } from "../../../physics/index.ts";
import {
  forceOf,
  bodyLabel,
  turns,
  type BodyRef,
  itemKey,
} from "../../../src/scene/kinds/index.ts";
import { patched } from "../../../src/scene/edits/scene-edits.ts";
import { FORCE_FIELDS, forceParts, type SceneForce } from "../../../src/scene/kinds/kind.ts";
import { useLab } from "../../../src/store/store.ts";
import { FormulaField } from "../../controls/FormulaField.tsx";

const VARIABLES =
  "Use t (s), x, y (m), vx, vy (m/s), theta (rad), omega (rad/s), m (kg), g (m/s²),";
const SOLID_VARIABLES =
  "Use t (s), x, y, z (m), vx, vy, vz (m/s), omegax, omegay, omegaz (rad/s), m (kg), g (m/s²),";
const FUNCTIONS = "pi, + − * / ^ and sin cos tan exp log sqrt abs sign min max step.";

function setForce(body: BodyRef, part: keyof SceneForce, formula: string) {
  const { scene, editBody } = useLab.getState();
  const force = patched(forceOf(scene, body) ?? {}, { [part]: formula.trim() || undefined });
  return editBody(body, { force: Object.keys(force).length > 0 ? force : undefined });
}

/** A row of formulas for each body, over one line that gives help or says what is wrong. */
export function ForceFields({ bodies }: { bodies: BodyRef[] }) {
  const scene = useLab((lab) => lab.scene);
  const ballsTurn = useLab((lab) => lab.setup.ballsTurn);
  const [faults, setFaults] = useState<Record<string, string | null>>({});
  const fault = Object.values(faults).find(Boolean);
  return (
    <div className="forces" data-solid={isSolid(scene)}>
      <span />
      {forceParts(scene).map((part) => (
        <span key={part} className="form-caption">
          {FORCE_FIELDS[part].caption} ({FORCE_FIELDS[part].unit})
        </span>
      ))}
      {bodies.map((body) => [
        <strong key={itemKey(body)}>{bodyLabel(body, scene)}</strong>,
        ...forceParts(scene).map((part) => {
          const label = `${bodyLabel(body, scene)} ${FORCE_FIELDS[part].caption?.toLowerCase()}`;
          const idle =
            part === "torque"
              ? scene.track || !turns(body, { ballsTurn })
              : part === "y" && scene.track;
          if (idle) return <span key={label} />;
          return (
            <FormulaField
              key={label}
              label={label}
              value={String(forceOf(scene, body)?.[part] ?? "")}
              onCommit={(formula) => setForce(body, part, formula)}
              onFault={(message) =>
                setFaults((all) => ({ ...all, [label]: message && `${label}: ${message}` }))
              }
            />
          );
        }),
      ])}
      <p
        className={fault ? "form-note form-fault" : "form-note"}
        role={fault ? "alert" : undefined}
      >
        {fault
          ? `${fault} The last good run is still shown.`
          : isSolid(scene)
            ? SOLID_VARIABLES
            : VARIABLES}
      </p>
      {!fault && <p className="form-note">{FUNCTIONS}</p>}
    </div>
  );
}
