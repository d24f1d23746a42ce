import { lazy, Suspense } from "react";
import { formatCount } from "../../src/scene/edits/readings.ts";
import { useLab } from "../../src/store/store.ts";
import { StageKeyboard } from "../features/accessibility/StageKeyboard.tsx";
import { NumberField } from "../controls/NumberField.tsx";
import { useThrottledLab } from "../controls/use-throttled-lab.ts";
import { EnergyKey, StrobeKey, SurveyLimit } from "./instruments/InstrumentKeys.tsx";
import { ToolGrips } from "./instruments/ToolGrips.tsx";
import { SPEED_RAMP, topSpeed } from "./speed-colors.ts";
import { useStage } from "./stage-context.ts";
import "./instruments/instruments.css";

const MomentumDiagram = lazy(() =>
  import("./instruments/MomentumDiagram.tsx").then((file) => ({ default: file.MomentumDiagram })),
);

function SpeedLegend() {
  const top = useLab(topSpeed);
  return (
    <div className="stage-key" role="group" aria-label="Colour by speed">
      <strong>Speed (m/s)</strong>
      <div
        className="speed-ramp"
        style={{ background: `linear-gradient(to right, ${SPEED_RAMP.join(", ")})` }}
      />
      <div className="stage-key-row">
        <span>0</span>
        <span>{top / 2}</span>
        <span>≥ {top}</span>
      </div>
    </div>
  );
}

function PairCounts() {
  const { partition } = useThrottledLab();
  if (!partition) return null;
  return (
    <>
      <div className="stage-key-row">
        Pairs tested <output aria-label="Pairs tested">{formatCount(partition.pairsTested)}</output>
      </div>
      <div className="stage-key-row">
        All pairs <output aria-label="All pairs">{formatCount(partition.allPairs)}</output>
      </div>
    </>
  );
}

function PartitionKey({ quadtree }: { quadtree: boolean }) {
  const leafSize = useLab((lab) => lab.scene.leafSize);
  const editScene = useLab((lab) => lab.editScene);
  return (
    <div className="stage-key" role="group" aria-label="Pairs of balls tested">
      <strong>{quadtree ? "Quadtree" : "Uniform grid"}</strong>
      {quadtree && (
        <label className="stage-key-row" title="A square with more balls than this splits in four">
          Leaf size, k
          <NumberField
            label="Leaf size, k"
            whole
            value={leafSize}
            onCommit={(k) => editScene((scene) => ({ ...scene, leafSize: k }))}
          />
        </label>
      )}
      <PairCounts />
    </div>
  );
}

/** The keys to whatever the Show menu has turned on. */
export function Keys() {
  const { watchKeys } = useStage().bench;
  const { colorBySpeed, partition, strobe, kineticEnergy, momentumDiagram } = useLab(
    (lab) => lab.view,
  );
  return (
    <>
      <StageKeyboard />
      <ToolGrips />
      <div ref={watchKeys} className="stage-keys">
        {strobe && <StrobeKey />}
        {kineticEnergy && <EnergyKey />}
        <Suspense>{momentumDiagram && <MomentumDiagram />}</Suspense>
        {colorBySpeed && <SpeedLegend />}
        {partition !== "none" && <PartitionKey quadtree={partition === "quadtree"} />}
        <SurveyLimit />
      </div>
    </>
  );
}
