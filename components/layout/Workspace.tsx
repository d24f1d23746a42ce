import { useState } from "react";
import { withAngularMomentum } from "../../src/analysis/charts/column.ts";
import { firstDie } from "../../src/scene/kinds/block.ts";
import { useLab } from "../../src/store/store.ts";
import { isEditorOnShow } from "../../src/store/writing.ts";
import { useSceneFocus } from "../controls/store-hooks.ts";
import { onDemand } from "../controls/on-demand.tsx";
import { Guard } from "../controls/Guard.tsx";
import { Notices } from "../controls/Notices.tsx";
import { SheetSlot } from "../controls/Sheet.tsx";
import { FrameItems, FrameLabel } from "../features/frames/FrameControls.tsx";
import { StageKeyboard } from "../features/accessibility/StageKeyboard.tsx";
import { ChartColumn } from "../features/charts/ChartColumn.tsx";
import { SelectedBody } from "../features/editor/bodies/SelectedBody.tsx";
import { SceneBar } from "../features/editor/SceneBar.tsx";
import { useSecondStage } from "../features/compare/SecondStage.tsx";
import { Transport } from "./Transport.tsx";
import { Details, DetailsButton } from "./Details.tsx";
import { Stage } from "../stage/Stage.tsx";

const PredictionSide = onDemand(() => import("../features/lessons/PredictionSide.tsx"));
const ThrowButton = onDemand(() => import("../features/throws/ThrowButton.tsx"));
const WritingSide = onDemand(() => import("../features/writing/WritingSide.tsx"));

function Charts() {
  const writing = useLab(isEditorOnShow);
  const predicting = useLab((lab) => lab.prediction?.step.predict);
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  useSceneFocus("angular momentum", (wanted) => {
    const { charts, setCharts } = useLab.getState();
    setCharts({ column: withAngularMomentum(charts.column, wanted) });
  });
  if (writing) return <WritingSide charts={<ChartColumn />} />;
  // The charts keep what they have drawn for a moment, but not past a change in what is hidden.
  if (!predicting) return <ChartColumn key={hiddenBall} />;
  return <PredictionSide charts={<ChartColumn />} />;
}

/** The stage knows no feature, so those that appear on it are passed in. */
function LabStage() {
  return (
    <Stage
      {...useSecondStage()}
      controls={
        <>
          <StageKeyboard />
          <SelectedBody />
        </>
      }
      frameItems={<FrameItems />}
      frameLabel={<FrameLabel />}
    />
  );
}

/** The stage, the transport, the tables and the charts. */
export function Workspace() {
  // A prediction's question, or a step's form, takes the charts' place.
  const charts = useLab((lab) => lab.chartsShown || lab.concealed || isEditorOnShow(lab));
  const hasDie = useLab((lab) => firstDie(lab.scene) !== null);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  return (
    <main className="lab" data-charts={charts}>
      <div className="card lab-stage">
        <Guard name="stage">
          <LabStage />
        </Guard>
        <div className="stage-bar">
          <SceneBar inSpace={hasDie && <ThrowButton />} />
          <DetailsButton />
        </div>
        <Guard name="tables">
          <SheetSlot value={slot}>
            <Details />
          </SheetSlot>
        </Guard>
      </div>
      <div className="lab-transport">
        <Transport />
      </div>
      <div className="card lab-side">
        <div ref={setSlot} className="lab-sheet" />
        <div className="lab-charts">
          <Guard name="charts">
            <Charts />
          </Guard>
        </div>
      </div>
      <Notices />
    </main>
  );
}
