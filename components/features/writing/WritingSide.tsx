import { useState, type ReactNode } from "react";
import { duplicateStep, moveStep, removeStep } from "../../../src/features/writing/editor.ts";
import { useLab } from "../../../src/store/store.ts";
import { IconButton } from "../../controls/Button.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { StepForm } from "./StepForm.tsx";
import "./writing.css";

/** The step's form, which takes turns with the charts so that the stage keeps its size. */
export default function WritingSide({ charts }: { charts: ReactNode }) {
  const writing = useLab((lab) => lab.writing);
  const [side, setSide] = useState<"step" | "charts">("step");
  if (!writing) return null;
  const { lesson, place, key, visits } = writing;
  const name = `Step ${place + 1}`;
  const last = lesson.steps.length - 1;
  return (
    <div className="writing-side">
      <div className="writing-tools">
        <Segmented
          label="Step or charts"
          value={side}
          options={[
            { value: "step", label: name },
            { value: "charts", label: "Its charts" },
          ]}
          onChange={setSide}
        />
        <IconButton
          small
          repeats
          icon="left"
          name="Move this step earlier"
          disabled={place === 0}
          onClick={() => moveStep(-1)}
        />
        <IconButton
          small
          repeats
          icon="right"
          name="Move this step later"
          disabled={place === last}
          onClick={() => moveStep(1)}
        />
        <IconButton small icon="copy" name="Duplicate this step" onClick={duplicateStep} />
        <IconButton
          small
          icon="bin"
          name="Remove this step"
          disabled={last === 0}
          onClick={removeStep}
        />
      </div>
      <section className="writing-step" aria-label={name} hidden={side !== "step"}>
        <StepForm key={`${key} ${visits}`} step={lesson.steps[place]} />
      </section>
      {side === "charts" && charts}
    </div>
  );
}
