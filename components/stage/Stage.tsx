import { useLayoutEffect, useMemo, useState, type ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { otherRun, StageStores } from "../../src/features/compare/second-run.ts";
import { useLab } from "../../src/store/store.ts";
import { ToolGrips } from "./input/ToolGrips.tsx";
import { AddButtons, Toolbar, type ToolbarSlots } from "./Toolbar.tsx";
import { Cameras } from "./core/framing.ts";
import { Caption, ScaleBar, ZoomButtons } from "./StageFoot.tsx";
import { Legends } from "./Legends.tsx";
import { InstrumentState } from "./core/instrument-state.ts";
import { Picture, hasWebGL } from "./Picture.tsx";
import { SecondStage, StageNames } from "./SecondStage.tsx";
import { StageContext, type StageParts } from "./core/stage-context.ts";
import { usePalette } from "./core/palette.ts";
import { Viewpoint } from "./core/viewpoint.ts";
import "./stage.css";
import "./second-stage.css";

function createStages() {
  const stores = new StageStores(useLab);
  const cameras = new Cameras();
  const stages = [stores.first, stores.second].map((lab, place): Omit<StageParts, "palette"> => {
    const viewpoint = new Viewpoint();
    const instruments = new InstrumentState(viewpoint);
    return {
      cameras,
      viewpoint,
      instruments,
      dragging: { current: null },
      lab,
      second: place === 1,
    };
  });
  return { stores, stages };
}

function FirstStage({ keyboard }: { keyboard: ReactNode }) {
  const title = useLab((lab) => lab.scene.title);

  return (
    <div className="stage-pane">
      <Picture label={`The scene: ${title}`} />
      {keyboard}
      <ToolGrips />
      <Legends />
    </div>
  );
}

function NoWebGL() {
  return (
    <>
      <div className="stage-toolbar">
        <AddButtons />
      </div>
      <p className="stage-message" role="status">
        This browser has WebGL turned off or lacks it, so the scene cannot be drawn. The charts and
        tables still work: type values below and press Play.
      </p>
    </>
  );
}

/** `keyboard` lies over the first stage, and takes its keys. */
export function Stage({ keyboard, ...slots }: ToolbarSlots & { keyboard: ReactNode }) {
  const [drawable] = useState(hasWebGL);
  const [{ stores, stages }] = useState(createStages);
  const palette = usePalette();
  const [first, second] = useMemo(
    () => stages.map((parts) => ({ ...parts, palette })),
    [stages, palette],
  );
  useLayoutEffect(() => stores.follow(), [stores]);
  const open = useLab((lab) => !lab.scene.box);
  const other = useLab(useShallow((lab) => (drawable ? otherRun(lab) : null)));
  return (
    <StageContext value={first}>
      <section className="card stage" aria-label="Stage" tabIndex={-1} data-paired={other !== null}>
        <div className="stage-picture" data-open={open}>
          {drawable && <Toolbar {...slots} />}
          {drawable ? <FirstStage keyboard={keyboard} /> : <NoWebGL />}
          <StageContext value={second}>{other && <SecondStage other={other} />}</StageContext>
        </div>
        <StageContext value={second}>{other && <StageNames other={other} />}</StageContext>
        <div className="stage-foot">
          {drawable && <ScaleBar />}
          <Caption />
          {drawable && <ZoomButtons />}
        </div>
      </section>
    </StageContext>
  );
}
