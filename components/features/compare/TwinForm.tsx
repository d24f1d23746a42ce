import { formatTick } from "../../../src/text/quantities.ts";
import { formatLength } from "../../../src/text/readings.ts";
import { useLab } from "../../../src/store/store.ts";
import { Segmented } from "../../controls/Segmented.tsx";
import { Field, Quantity } from "../../controls/Fields.tsx";
import { BesideChoice } from "./BesideChoice.tsx";
import { Differences } from "./Differences.tsx";
import { TwinSheet } from "./TwinSheet.tsx";

const USUAL_GAPS = [1e-9, 1e-6, 1e-3].map((gap) => ({
  value: String(gap),
  label: formatLength(gap),
}));

function setGap(twinGap: number): string | null {
  if (!(twinGap > 0)) return "The gap must be more than 0.";
  useLab.getState().setComparison({ twinGap });
  return null;
}

export function TwinForm() {
  const gap = useLab((lab) => lab.comparison.twinGap);
  const mover = useLab((lab) => (lab.scene.dice.length > 0 ? "Die 1" : "Ball 1"));
  // A twin's gas is written out ball by ball, which is no difference worth listing.
  const listed = useLab(
    (lab) => lab.scene.gas.length === 0 || lab.comparison.beside?.kind !== "twin",
  );
  return (
    <>
      <Field name={`The twin’s ${mover} starts aside by`}>
        <Segmented
          label="Usual gaps"
          options={USUAL_GAPS}
          value={String(gap)}
          onChange={(value) => setGap(Number(value))}
        />
      </Field>
      <Quantity
        name="Gap"
        unit="m"
        owner="Twin"
        value={gap}
        format={formatTick}
        onCommit={setGap}
      />
      <Field name="Second stage">
        <BesideChoice />
      </Field>
      {listed && <Differences />}
      <TwinSheet />
    </>
  );
}
