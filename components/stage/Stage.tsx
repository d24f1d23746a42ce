import { useMemo, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import { isSolid } from "../../physics/index.ts";
import { useLab } from "../../src/store/store.ts";
import { BodyPalette } from "./input/BodyPalette.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { holdsApparatus } from "./core/apparatus.ts";
import { Covers } from "./core/covers.ts";
import { Cameras } from "./core/framing.ts";
import { StageHead, type HeadSlots } from "./StageHead.tsx";
import { Legends } from "./Legends.tsx";
import { InstrumentState } from "./core/instrument-state.ts";
import { StageCanvas, hasWebGL } from "./StageCanvas.tsx";
import { StageContext, useStage, useStageLab, type StageParts } from "./core/stage-context.ts";
import { usePalette } from "./core/palette.ts";
import { Viewpoint } from "./core/viewpoint.ts";
import "./stage.css";
import "./second-stage.css";

interface StageProps extends HeadSlots {
  /** What each of the two stages draws from. They must stay the same objects. */
  stores: Record<"first" | "second", StageParts["lab"]>;
  /** The second stage's picture and the names under both, while a run is shown beside this one. */
  beside: { pane: ReactNode; names: ReactNode } | null;
  /** These lie over the first stage: what takes its keys, and the selected body's card. */
  controls: ReactNode;
}

function createStages(stores: StageProps["stores"]): Omit<StageParts, "palette">[] {
  const cameras = new Cameras();
  const covers = new Covers(() => cameras.redraw());
  return [stores.first, stores.second].map((lab) => {
    const viewpoint = new Viewpoint();
    const instruments = new InstrumentState(viewpoint);
    const second = lab === stores.second;
    return { cameras, covers, viewpoint, instruments, dragging: { current: null }, lab, second };
  });
}

const PieceShelf = onDemand(() => import("./apparatus/PieceShelf.tsx"));
const SolidEntries = onDemand(() => import("./solid/SolidEntries.tsx"));
const ToolGrips = onDemand(() => import("./input/ToolGrips.tsx"));
const ApparatusCode = onDemand(() => import("./apparatus/index.tsx"));

/** Fetches the code for apparatus once this stage has a use for it. */
function Apparatus() {
  return useStageLab((lab) => holdsApparatus(lab) || lab.view.forces) && <ApparatusCode />;
}

function FirstStage({ controls }: { controls: ReactNode }) {
  const title = useLab((lab) => lab.scene.title);
  const solid = useLab((lab) => isSolid(lab.setup));
  const measuring = useStore(useStage().instruments.shown, ({ tools }) => tools.length > 0);

  return (
    <div className="stage-pane">
      <StageCanvas label={`The scene: ${title}`} />
      {controls}
      {!solid && measuring && <ToolGrips />}
      {!solid && <Legends />}
    </div>
  );
}

function NoWebGL() {
  return (
    <p className="stage-message" role="status">
      This browser has WebGL turned off or lacks it, so the scene cannot be drawn. The charts and
      tables still work: type values below and press Play.
    </p>
  );
}

export function Stage({ stores, beside, controls, ...slots }: StageProps) {
  const [drawable] = useState(hasWebGL);
  const [stages] = useState(() => createStages(stores));
  const palette = usePalette();
  const [first, second] = useMemo(
    () => stages.map((parts) => ({ ...parts, palette })),
    [stages, palette],
  );
  const { watch } = first.covers;
  const other = drawable ? beside : null;
  return (
    <StageContext value={first}>
      <section className="stage" aria-label="Stage" tabIndex={-1} data-paired={other !== null}>
        <div ref={watch} className="stage-picture">
          <BodyPalette Shelf={PieceShelf} Solids={SolidEntries} />
          <Apparatus />
          <StageHead {...slots} drawable={drawable} />
          {drawable ? <FirstStage controls={controls} /> : <NoWebGL />}
          <StageContext value={second}>
            {other && <Apparatus />}
            {other?.pane}
          </StageContext>
        </div>
        <StageContext value={second}>{other?.names}</StageContext>
      </section>
    </StageContext>
  );
}
