import { isWithheld, shownOutcome } from "../../../src/features/assignment/studies.ts";
import { formatTick } from "../../../src/text/quantities.ts";
import { OUTCOMES, tabulate } from "../../../src/features/compare/outcomes.ts";
import type { OutcomeName, Sweep } from "../../../src/run/comparison.ts";
import { dialOf } from "../../../src/features/compare/parameters.ts";
import { bodyCount } from "../../../src/scene/kinds/index.ts";
import { frameTitle } from "../../../src/frames/wording.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { useLab } from "../../../src/store/store.ts";
import { Segmented } from "../../controls/Segmented.tsx";
import { Sheet } from "../../controls/Sheet.tsx";
import { Choice } from "./Choice.tsx";
import { OutcomePlot } from "./OutcomePlot.tsx";
import { SweepTable } from "./SweepTable.tsx";

const MOMENTS = [
  { value: "first impact", label: "after first impact" },
  { value: "end", label: "at the end" },
] as const;

function isOffered(name: string, scene: Scene): name is OutcomeName {
  if (name === "spin") return scene.dice.length > 0;
  return name !== "duration" || scene.bumper !== undefined;
}

function describeMoment({ moment, outcome }: Sweep, scene: Scene, alone: boolean): string {
  const impact = `the first impact ${alone ? "on a wall" : "between two bodies"}`;
  if (outcome === "impulse" || outcome === "duration") return `Of ${impact}`;
  const end = `the end of the run, ${formatTick(scene.duration)} s`;
  if (moment === "end") return outcome === "lost" ? `Added up to ${end}` : `Read at ${end}`;
  return outcome === "lost" ? `Lost in ${impact}` : `Read just after ${impact}`;
}

export function SweepSheet() {
  const scene = useLab((lab) => lab.scene);
  const alone = useLab((lab) => bodyCount(lab.setup) < 2);
  const frame = useLab((lab) => lab.referenceFrame);
  const policy = { hiddenBall: useLab((lab) => lab.hiddenBall), noise: useLab((lab) => lab.noise) };
  const chosen = useLab((lab) => lab.comparison.sweep);
  const sweep = { ...chosen, outcome: shownOutcome(policy, chosen) };
  const { sweepRuns, of, fault, stale } = useLab((lab) => lab.compared);
  const setComparison = useLab((lab) => lab.setComparison);
  const change = (patch: Partial<Sweep>) => setComparison({ sweep: { ...sweep, ...patch } });
  const outcomes = Object.entries(OUTCOMES).flatMap(([outcome, { name }]) =>
    isOffered(outcome, scene) && !isWithheld(policy, outcome)
      ? [{ name, chosen: outcome === sweep.outcome, choose: () => change({ outcome }) }]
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
            onChange={(moment) => change({ moment })}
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
