import { isWithheld, shownOutcome } from "../../../src/features/compare/allowed.ts";
import { OUTCOMES, tabulate } from "../../../src/features/compare/outcomes.ts";
import { freeDials, dialOf, keyOf, type Dial } from "../../../src/features/parameters/dials.ts";
import { rangeFault } from "../../../src/features/compare/sweep.ts";
import { frameTitle } from "../../../src/frames/frame.ts";
import type { OutcomeName, Sweep } from "../../../src/run/comparison.ts";
import { bodyCount, ballsTurn, kindBesidesBalls } from "../../../src/scene/kinds/index.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { useLab } from "../../../src/store/store.ts";
import { formatTick } from "../../../src/text/quantities.ts";
import { announce, Field, Quantity } from "../../controls/Fields.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Sheet } from "../../controls/Sheet.tsx";
import { Choice, BesideChoice, Differences } from "./SecondRun.tsx";
import { SweepTable, OutcomePlot } from "./SweepResults.tsx";

const MOMENTS = [
  { value: "first impact", label: "after first impact" },
  { value: "end", label: "at the end" },
] as const;

function isOffered(name: string, scene: Scene): name is OutcomeName {
  if (name === "spin")
    return ballsTurn(scene) || (!scene.track && kindBesidesBalls(scene) !== undefined);
  return name !== "duration" || scene.bumper !== undefined;
}

function describeMoment({ moment, outcome }: Sweep, scene: Scene, alone: boolean): string {
  const impact = `the first impact ${alone ? "on a wall" : "between two bodies"}`;
  if (outcome === "impulse" || outcome === "duration") return `Of ${impact}`;
  const end = `the end of the run, ${formatTick(scene.duration)} s`;
  if (moment === "end") return outcome === "lost" ? `Added up to ${end}` : `Read at ${end}`;
  return outcome === "lost" ? `Lost in ${impact}` : `Read just after ${impact}`;
}

function SweepSheet() {
  const scene = useLab((lab) => lab.scene);
  const alone = useLab((lab) => bodyCount(lab.setup) < 2);
  const frame = useLab((lab) => lab.referenceFrame);
  const policy = { hiddenBall: useLab((lab) => lab.hiddenBall), noise: useLab((lab) => lab.noise) };
  const chosen = useLab((lab) => lab.comparison.sweep);
  const sweep = { ...chosen, outcome: shownOutcome(policy, chosen) };
  const { sweepRuns, of, fault, stale } = useLab((lab) => lab.compared);
  const setComparison = useLab((lab) => lab.setComparison);
  const show = (patch: Partial<Sweep>) => setComparison({ sweep: { ...sweep, ...patch } });
  const outcomes = Object.entries(OUTCOMES).flatMap(([outcome, { name }]) =>
    isOffered(outcome, scene) && !isWithheld(policy, outcome)
      ? [{ name, chosen: outcome === sweep.outcome, choose: () => show({ outcome }) }]
      : [],
  );
  const swept = { ...(of?.sweep ?? sweep), outcome: sweep.outcome };
  const dial = dialOf(scene, swept.parameter);
  const table = tabulate(sweepRuns, sweep.outcome);
  return (
    <Sheet title="Sweep">
      <div className="compare-sheet" aria-busy={stale}>
        <div className="compare-row">
          <Choice label="Outcome" otherwise={table.name} options={outcomes} />
          <Segmented
            label="When the outcome is read"
            options={MOMENTS}
            value={sweep.moment}
            onChange={(moment) => show({ moment })}
          />
        </div>
        {fault && (
          <p className="form-fault" role="alert">
            {fault}
          </p>
        )}
        {dial && sweepRuns.length > 0 && (
          <>
            <OutcomePlot table={table} dial={dial} logarithmic={swept.spacing === "ratios"} />
            <SweepTable table={table} dial={dial} />
            <p className="form-note">
              {describeMoment(swept, scene, alone)}.
              {frame.kind !== "lab" && ` ${frameTitle(frame)}.`}
            </p>
          </>
        )}
      </div>
    </Sheet>
  );
}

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
const TELLING: Partial<Record<Dial["parameter"]["kind"], OutcomeName>> = {
  restitution: "lost",
  offset: "angle",
  mass: "vx",
  speed: "vx",
  stiffness: "duration",
};

function vary({ parameter, usual }: Dial): void {
  announce(change({ parameter, ...usual, outcome: TELLING[parameter.kind] ?? "kinetic" }));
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
