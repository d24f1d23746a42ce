import type { ReactNode } from "react";
import { boxMayTurn } from "../../src/scene/edits/framing.ts";
import { bodyCount, KINDS, refOf } from "../../src/scene/kinds/index.ts";
import { useLab } from "../../src/store/store.ts";
import { Segmented } from "../controls/Segmented.tsx";
import { ShowMenu } from "./ShowMenu.tsx";

const CAMERAS = [
  { value: "flat", label: "Flat" },
  { value: "3d", label: "3D" },
] as const;

function Hint() {
  const noun = useLab(({ setup }) => bodyCount(setup) > 0 && KINDS[refOf(setup, 0).kind].noun);
  const orbiting = useLab((lab) => lab.view.camera === "3d");
  const quiet = useLab((lab) => lab.playing || lab.concealed);
  const aside = useLab((lab) => boxMayTurn(lab.setup));
  let hint = `Pull from a ${noun} to aim it. Drag its handle to move it.`;
  if (orbiting) hint = "Drag the background to orbit";
  if (!noun) hint = "Add a ball or a die to begin";
  return (
    <p className="stage-hint" data-aside={aside}>
      {!quiet && <span>{hint}</span>}
    </p>
  );
}

export interface ToolbarSlots {
  /** Chooses the frame of reference. */
  frameMenu: ReactNode;
  /** Takes the hint's place in any frame but the lab's. */
  frameLabel: ReactNode;
}

export function Toolbar({ frameMenu, frameLabel }: ToolbarSlots) {
  const { camera } = useLab((lab) => lab.view);
  const setView = useLab((lab) => lab.setView);
  const reframed = useLab((lab) => lab.referenceFrame.kind !== "lab");
  return (
    <div className="stage-toolbar">
      {reframed ? frameLabel : <Hint />}
      <ShowMenu />
      {frameMenu}
      <Segmented
        label="Camera"
        options={CAMERAS}
        value={camera}
        onChange={(chosen) => setView({ camera: chosen })}
      />
    </div>
  );
}
