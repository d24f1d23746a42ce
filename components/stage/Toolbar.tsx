import { useEffect, useState, type ReactNode } from "react";
import { whyLocked } from "../../src/assignment/locks.ts";
import { boxMayTurn } from "../../src/scene/edits/framing.ts";
import { bodyCount, INNER_KINDS, KINDS, refOf } from "../../src/scene/kinds/index.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { announce } from "../controls/Fields.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Segmented } from "../controls/Segmented.tsx";
import { listen } from "../controls/input-events.ts";
import { ShowMenu } from "./ShowMenu.tsx";
import { capitalised } from "../../src/text/words.ts";

const TOOLS = [
  {
    value: "aim",
    label: "Aim",
    title: "Dragging a body sets its velocity. Hold Shift to move it.",
  },
  { value: "move", label: "Move", title: "Dragging a body moves it. Hold Shift to aim it." },
] as const;

const CAMERAS = [
  { value: "flat", label: "Flat" },
  { value: "3d", label: "3D" },
] as const;

/** Shift as it types a capital or a bracket in a field does not count. */
function useShiftKey(): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) =>
      setHeld(event.shiftKey && !(event.target instanceof HTMLInputElement));
    return listen(window, { keydown: onKey, keyup: onKey, blur: () => setHeld(false) });
  }, []);
  return held;
}

export function AddButtons() {
  const track = useLab((lab) => lab.scene.track);
  const locked = useLab((lab) => whyLocked(lab, "bodies"));
  // Only a body that does not turn can ride a track.
  return INNER_KINDS.filter((kind) => !track || !KINDS[kind].turns).map((kind) => {
    const { noun } = KINDS[kind];
    return (
      <Button
        key={kind}
        small
        repeats
        disabled={locked !== null}
        title={locked ?? undefined}
        aria-label={`Add a ${noun}`}
        onClick={() => announce(useLab.getState().addBody(kind))}
      >
        <Icon name="plus" /> {capitalised(noun)}
      </Button>
    );
  });
}

function Hint({ moving }: { moving: boolean }) {
  const noun = useLab(({ setup }) => bodyCount(setup) > 0 && KINDS[refOf(setup, 0).kind].noun);
  const orbiting = useLab((lab) => lab.view.camera === "3d");
  const quiet = useLab((lab) => lab.playing || lab.concealed);
  const aside = useLab((lab) => boxMayTurn(lab.setup));
  let hint = moving ? `Drag a ${noun} to move it` : `Pull from a ${noun} to set its velocity`;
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
  const { tool, camera } = useLab((lab) => lab.view);
  const setView = useLab((lab) => lab.setView);
  const reframed = useLab((lab) => lab.referenceFrame.kind !== "lab");
  const predicting = useLab((lab) => lab.concealed);
  const moving = (tool === "move") !== useShiftKey();
  return (
    <div className="stage-toolbar">
      <AddButtons />
      {!predicting && (
        <Segmented
          label="What dragging does"
          options={TOOLS}
          value={moving ? "move" : "aim"}
          onChange={(chosen) => setView({ tool: chosen })}
        />
      )}
      {reframed ? frameLabel : <Hint moving={moving} />}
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
