import { useLab } from "../../../../src/store/store.ts";
import { Segmented } from "../../../controls/Segmented.tsx";
import { announce, editScene, Field, Quantity } from "../../../controls/Fields.tsx";

const METHODS = [
  { value: "exact", label: "Exact" },
  { value: "fixed-step", label: "Fixed step" },
] as const;

const INTEGRATORS = [
  { value: "rk4", label: "RK4" },
  { value: "euler", label: "Euler" },
] as const;

const BROAD_PHASES = [
  { value: "auto", label: "Auto" },
  { value: "quadtree", label: "Quadtree" },
  { value: "grid", label: "Grid" },
  { value: "all-pairs", label: "All pairs" },
] as const;

const NOTES = {
  exact: "Each impact happens at its exact time. The integrator moves dice and forced bodies.",
  "fixed-step": "Bodies move a whole step, and those that then overlap are pushed apart.",
};

export function MethodSection() {
  const { method, integrator, step, broadPhase, leafSize } = useLab((lab) => lab.scene);
  return (
    <>
      <Field name="Impacts">
        <Segmented
          label="Method"
          options={METHODS}
          value={method}
          onChange={(chosen) => announce(editScene({ method: chosen }))}
        />
      </Field>
      <Field name="Integrator">
        <Segmented
          label="Integrator"
          options={INTEGRATORS}
          value={integrator}
          onChange={(chosen) => announce(editScene({ integrator: chosen }))}
        />
      </Field>
      <Quantity
        name="Time step"
        unit="s"
        value={step}
        placeholder="auto"
        onCommit={(seconds) => editScene({ step: seconds })}
        onClear={() => editScene({ step: undefined })}
      />
      <p className="form-note form-line">{NOTES[method]}</p>
      <Field name="Broad phase: how neighbours are found">
        <Segmented
          label="Broad phase"
          options={BROAD_PHASES}
          value={broadPhase}
          onChange={(chosen) => announce(editScene({ broadPhase: chosen }))}
        />
      </Field>
      {broadPhase === "quadtree" && (
        <Quantity
          name="Leaf size"
          whole
          value={leafSize}
          onCommit={(k) => editScene({ leafSize: k })}
        />
      )}
    </>
  );
}
