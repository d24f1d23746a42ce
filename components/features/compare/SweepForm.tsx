import { freeDials } from "../../../src/features/assignment/studies.ts";
import { dialOf, keyOf, type Dial } from "../../../src/features/compare/parameters.ts";
import { rangeFault } from "../../../src/features/compare/sweep.ts";
import type { Sweep } from "../../../src/run/comparison.ts";
import { useLab } from "../../../src/store/store.ts";
import { Segmented } from "../../controls/Segmented.tsx";
import { announce, Field, Quantity } from "../../controls/Fields.tsx";
import { BesideChoice } from "./BesideChoice.tsx";
import { Choice } from "./Choice.tsx";
import { Differences } from "./Differences.tsx";
import { SweepSheet } from "./SweepSheet.tsx";

const SPACINGS = [
  { value: "steps", label: "steps", title: "Such as 1, 2, 3, 4" },
  { value: "ratios", label: "ratios", title: "Such as 1, 2, 4, 8" },
] as const;

/** Returns why the change is refused, or null. */
function change(patch: Partial<Sweep>): string | null {
  const { comparison, setComparison } = useLab.getState();
  const sweep = { ...comparison.sweep, ...patch };
  const fault = rangeFault(sweep);
  if (!fault) setComparison({ sweep });
  return fault;
}

/** Each parameter opens on the outcome that it has most to say about. */
const TELLING = {
  restitution: "lost",
  offset: "angle",
  mass: "vx",
  stiffness: "duration",
} as const;

function vary({ parameter, usual }: Dial): void {
  announce(change({ parameter, ...usual, outcome: TELLING[parameter.kind] }));
}

export function SweepForm() {
  const scene = useLab((lab) => lab.scene);
  const sweep = useLab((lab) => lab.comparison.sweep);
  const paired = useLab((lab) => lab.comparison.beside !== null);
  const unit = dialOf(scene, sweep.parameter)?.unit;
  const assignment = useLab((lab) => lab.assignment);
  const dials = freeDials({ assignment, scene }).map((dial) => ({
    name: dial.name,
    chosen: keyOf(dial.parameter) === keyOf(sweep.parameter),
    choose: () => vary(dial),
  }));
  if (assignment && dials.length === 0) {
    return <p className="form-note">This assignment locks everything that a sweep can vary.</p>;
  }
  const number = (key: "from" | "to" | "count") => ({
    owner: "Sweep",
    value: sweep[key],
    onCommit: (value: number) => change({ [key]: value }),
  });
  return (
    <>
      <Field name="Vary">
        <Choice label="Vary" options={dials} />
      </Field>
      <Quantity name="From" unit={unit} {...number("from")} />
      <Quantity name="To" unit={unit} {...number("to")} />
      <Quantity name="Runs" {...number("count")} />
      <Field name="In equal">
        <Segmented
          label="Spacing of the values"
          options={SPACINGS}
          value={sweep.spacing}
          onChange={(spacing) => announce(change({ spacing }))}
        />
      </Field>
      <Field name="Second stage">
        <BesideChoice />
      </Field>
      {!paired && (
        <p className="form-note form-line">
          Every run is on the charts too. Choose one in the table to watch it beside this run.
        </p>
      )}
      <Differences />
      <SweepSheet />
    </>
  );
}
