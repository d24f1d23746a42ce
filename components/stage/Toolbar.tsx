import { useEffect, useState } from "react";
import { whyLocked } from "../../src/features/assignment/selectors.ts";
import { bodyCount } from "../../src/scene/kinds/index.ts";
import { boxMayTurn } from "../../src/scene/edits/framing.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Segmented } from "../controls/Segmented.tsx";
import { FrameLabel } from "../features/frames/FrameLabel.tsx";
import { FrameMenu } from "../features/frames/FrameMenu.tsx";
import { ShowMenu } from "./ShowMenu.tsx";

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
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const onKey = (event: KeyboardEvent) =>
      setHeld(event.shiftKey && !(event.target instanceof HTMLInputElement));
    addEventListener("keydown", onKey, options);
    addEventListener("keyup", onKey, options);
    addEventListener("blur", () => setHeld(false), options);
    return () => stop.abort();
  }, []);
  return held;
}

export function AddButtons() {
  const track = useLab((lab) => lab.scene.track);
  const locked = useLab((lab) => whyLocked(lab, "bodies"));
  const shared = {
    small: true,
    repeats: true,
    disabled: locked !== null,
    title: locked ?? undefined,
  };
  function add(kind: "ball" | "die") {
    const { addBody, notify } = useLab.getState();
    const refusal = addBody(kind);
    if (refusal) notify(refusal);
  }
  return (
    <>
      <Button {...shared} aria-label="Add a ball" onClick={() => add("ball")}>
        <Icon name="plus" /> Ball
      </Button>
      {!track && (
        <Button {...shared} aria-label="Add a die" onClick={() => add("die")}>
          <Icon name="plus" /> Die
        </Button>
      )}
    </>
  );
}

function Hint({ moving }: { moving: boolean }) {
  const empty = useLab((lab) => bodyCount(lab.setup) === 0);
  const noun = useLab((lab) => (lab.setup.radii.length === 0 ? "die" : "ball"));
  const orbiting = useLab((lab) => lab.view.camera === "3d");
  const quiet = useLab((lab) => lab.playing || lab.concealed);
  const aside = useLab((lab) => boxMayTurn(lab.setup));
  let hint = moving ? `Drag a ${noun} to move it` : `Pull from a ${noun} to set its velocity`;
  if (orbiting) hint = "Drag the background to orbit";
  if (empty) hint = "Add a ball or a die to begin";
  return (
    <p className="stage-hint" data-aside={aside}>
      {!quiet && <span>{hint}</span>}
    </p>
  );
}

export function Toolbar() {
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
      {reframed ? <FrameLabel /> : <Hint moving={moving} />}
      <ShowMenu />
      <FrameMenu />
      <Segmented
        label="Camera"
        options={CAMERAS}
        value={camera}
        onChange={(chosen) => setView({ camera: chosen })}
      />
    </div>
  );
}
