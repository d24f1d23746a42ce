import { useMemo, useState } from "react";
import type { MeasuredImpact } from "../../../src/analysis/measurements/fitting/measure-impact.ts";
import {
  compareWithModel,
  rootMeanSquare,
  type Comparison,
} from "../../../src/analysis/measurements/measured-trace.ts";
import { typeset } from "../../../src/analysis/measurements/results.ts";
import { LAB } from "../../../src/frames/frame.ts";
import type { Recorded } from "../../../src/run/run-state.ts";
import { bodyColor } from "../../../src/scene/kinds/index.ts";
import type { SceneMeasurement } from "../../../src/scene/measurement.ts";
import { useLab } from "../../../src/store/store.ts";
import { formatSize, formatTick } from "../../../src/text/quantities.ts";
import { Button } from "../../controls/Button.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Remarks } from "./lists.tsx";
import { DataPlot, type Area } from "./plot/DataPlot.tsx";

const AXES = [
  { value: "x", label: "x" },
  { value: "y", label: "y" },
] as const;

/** The present run's recording. Until that comes, the last one stands in, with its own scene. */
function useRecorded(): Recorded | null {
  const present = useLab(({ recorded, run }) => (recorded?.run === run ? recorded : null));
  const [last, setLast] = useState(present);
  if (present && present !== last) setLast(present);
  return present ?? last;
}

function Now({ x, top, bottom, right }: Area) {
  const now = Math.min(right, x(useLab((lab) => lab.time)));
  return <line className="plot-playhead" x1={now} x2={now} y1={top} y2={bottom} />;
}

interface ModelViewProps {
  measurement: SceneMeasurement;
  impact: MeasuredImpact | undefined;
  warnings: string[];
}

/** The measured positions over the scene's curves, and what is left between them. */
export function ModelView({ measurement, impact, warnings }: ModelViewProps) {
  const recorded = useRecorded();
  const inLab = useLab((lab) => lab.referenceFrame.kind === "lab");
  const all = useMemo(() => (recorded ? compareWithModel(recorded) : []), [recorded]);
  const [wanted, setAxis] = useState<"x" | "y" | null>(null);
  const model = recorded?.scene.measurement?.model;
  if (!recorded || !model) return <p>Computing…</p>;
  if (all.length === 0 && !inLab) {
    return (
      <div className="data-stack">
        <p>This frame moves with something that was not measured, so it cannot show the data.</p>
        <Button onClick={() => useLab.getState().setReferenceFrame(LAB)}>
          Watch from the lab’s frame
        </Button>
      </div>
    );
  }
  if (all.length === 0) {
    return <p>This run no longer has the bodies or the time of the data. Rebuild the scene.</p>;
  }

  const { scene } = recorded;
  const axes = new Set(all.map(({ axis }) => axis));
  const axis = axes.size === 1 ? all[0].axis : (wanted ?? (scene.gravity[1] ? "y" : "x"));
  const shown = all.filter((each) => each.axis === axis);
  const rms = rootMeanSquare(all);
  const [unit, factor] = rms < 0.2 ? ["mm", 1000] : ["m", 1];
  const looks = ({ body }: Comparison) => ({
    name: `Ball ${body + 1}`,
    color: bodyColor(scene, { kind: "ball", index: body }),
    square: body === 1,
  });
  const points = measurement.simulated ? "simulated" : "measured";
  const start = formatTick(Number((model.start + scene.startTime).toFixed(3)));
  const clock = `Its clock starts at ${start} s of the data.`;
  const span: [number, number] = [0, scene.duration];
  return (
    <div className="data-stack data-sheet">
      <DataPlot
        title={`Position ${axis}`}
        unit={`m; ${points} points, model lines`}
        span={span}
        marks={shown.map((each) => ({
          ...looks(each),
          points: each.measured,
          curves: [each.model],
          tinted: true,
        }))}
      >
        {(area) => <Now {...area} />}
      </DataPlot>
      <DataPlot
        title="Residual"
        unit={`${unit}; point − model`}
        span={span}
        centred
        marks={shown.map((each) => ({
          ...looks(each),
          points: each.residuals.map((value, k) => (k % 2 ? factor * value : value)),
          curves: [],
        }))}
      >
        {(area) => <Now {...area} />}
      </DataPlot>
      <div className="data-row data-source">
        <strong>
          Typical residual (rms){" "}
          <output aria-label="Typical residual">
            {formatSize(factor * rms)} {unit}
          </output>
        </strong>
        {axes.size > 1 && <Segmented label="Axis" options={AXES} value={axis} onChange={setAxis} />}
      </div>
      <p>
        The model’s restitution is {scene.restitution}
        {impact && `; the fit gives ${typeset(impact.restitution)}`}. Change the model, and watch
        the residuals. Under Charts, the points lie over momentum and energy too.
      </p>
      <Remarks label="What the model assumes" lines={[...model.assumptions, clock]} />
      <Remarks label="Warnings" warning lines={warnings} />
    </div>
  );
}
