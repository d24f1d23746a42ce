import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { isSolid } from "../../physics/index.ts";
import { formatTime } from "../../src/run/clock.ts";
import { bodiesMeet } from "../../src/run/impact-list.ts";
import { bounceOf, canStick, lossyWalls } from "../../src/scene/edits/bounces.ts";
import { originOf } from "../../src/scene/edits/continuation.ts";
import { bodyCount, KINDS, refOf } from "../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { isCrowd } from "./core/level-of-detail.ts";
import { useStage } from "./core/stage-context.ts";
import { runsUnderWords, useTurned, useZoom, zoomStage } from "./core/viewpoint.ts";
import { ShowMenu } from "./ShowMenu.tsx";
import { useJointTool } from "./core/apparatus.ts";

export interface HeadSlots {
  /** The items under Show that choose the frame of reference. */
  frameItems: ReactNode;
  /** Takes the hint's place in any frame but the lab's. */
  frameLabel: ReactNode;
}

const REDONE = {
  replayed: "The run was redone from its start, with your change.",
  rewound: "Back at the start, which is where your change applies.",
};

/** Without it, a class would see elastic hits and a falling energy, and no cause. */
function wallsText({ scene, assignment, prediction }: Lab): string {
  const walls = assignment || prediction ? null : lossyWalls(scene);
  return walls === null ? "" : `The walls still take energy, at restitution ${walls}.`;
}

function redoneText(lab: Lab): string {
  const { redone, scene, targetTime } = lab;
  const isFresh = redone?.scene === scene && redone.time === targetTime;
  return isFresh ? wallsText(lab) || REDONE[redone.how] : "";
}

/** What to try once a run has been watched. */
function comparingHint({ scene, setup, pins, assignment, prediction, recorded }: Lab): string {
  if (assignment || prediction) return "";
  if (pins.length === 0) {
    const meet = recorded && bodiesMeet(recorded.recording);
    // Hundreds of balls that stick are slow to compute.
    const change =
      meet && !isCrowd(setup) && canStick(scene) && bounceOf(scene) !== "Sticky"
        ? "choose Sticky"
        : "change something";
    return `To compare two runs, press Pin run, and then ${change}.`;
  }
  const alone = pins.every((pin) => pin.scene.title === scene.title);
  return alone ? "To add another scene’s curves, press Compare with…" : "";
}

function hintText(lab: Lab): string {
  const { setup, view, playing, concealed, targetTime } = lab;
  const solid = isSolid(setup);
  if (bodyCount(setup) === 0)
    return `Drag a ball, a die or a ${solid ? "block" : "shape"} onto the stage.`;
  if (playing || concealed) return "";
  if (targetTime > 0) return wallsText(lab) || (lab.tab ? "" : comparingHint(lab));
  if (solid)
    return "Pull from a body to aim it, or click it for more. Drag elsewhere to look around.";
  if (view.camera === "3d")
    return "Drag the background to look around. For real dice, open the list of scenes.";
  if (isCrowd(setup)) return "";
  if (setup.joints.length > 0)
    return "Drag a hung or sprung body to move it. Pull from a free one to aim it.";
  return `Pull from a ${KINDS[refOf(setup, 0).kind].noun} to aim it. Drag its handle to move it.`;
}

/** What an edit in mid-run has done, or else what to do first. */
function Note({ hinting }: { hinting: boolean }) {
  const origin = useLab(useShallow((lab) => (lab.concealed ? undefined : originOf(lab.scene))));
  const redone = useLab(redoneText);
  const hint = useLab(hintText);
  const tool = useJointTool();
  if (tool) {
    return (
      <p className="stage-note" role="status" data-covers="">
        {tool === "pin"
          ? "Press a body where the pin goes."
          : `Draw the ${tool} from a body to another body, or to any point.`}
        <Button small onClick={() => useJointTool.setState(null)}>
          Cancel
        </Button>
      </p>
    );
  }
  if (origin) {
    return (
      <p className="stage-note" role="status" data-covers="">
        Going on from {formatTime(origin.elapsed, origin.built.duration)} s. Restart returns to your
        start.
        <Button small onClick={useLab.getState().adoptStart}>
          Start here instead
        </Button>
      </p>
    );
  }
  if (redone) {
    return (
      <p className="stage-note" data-covers="">
        {redone}
      </p>
    );
  }
  return hinting && <p className="stage-hint">{hint}</p>;
}

function Toolbar({ frameItems }: Pick<HeadSlots, "frameItems">) {
  const { viewpoint } = useStage();
  const deep = useLab((lab) => lab.view.camera === "3d");
  const setView = useLab((lab) => lab.setView);
  const zoomed = useZoom((zoom) => zoom !== 1);
  const turned = useTurned();
  const solid = useLab((lab) => isSolid(lab.setup));
  return (
    <div className="stage-toolbar">
      <ShowMenu frameItems={frameItems} />
      {!solid && (
        <Button
          repeats
          aria-pressed={deep}
          title="Tilts the view of this flat scene. Real dice are at the top of the list of scenes"
          onClick={() => setView({ camera: deep ? "flat" : "3d" })}
        >
          3D
        </Button>
      )}
      {(zoomed || turned) && (
        <Button small className="stage-fit" data-covers="" onClick={() => zoomStage(viewpoint, 0)}>
          <Icon name="fit" /> {solid ? "First view" : "Fit the scene"}
        </Button>
      )}
    </div>
  );
}

/** The top of the stage: what to watch, and the controls of how it is seen. */
export function StageHead({ frameItems, frameLabel, drawable }: HeadSlots & { drawable: boolean }) {
  const caption = useLab((lab) => (lab.concealed ? "" : lab.scene.description));
  const zoom = useZoom();
  const turned = useTurned();
  const backed = useLab((lab) => runsUnderWords(lab, zoom)) || turned;
  const reframed = useLab((lab) => lab.referenceFrame.kind !== "lab");
  return (
    <div className="stage-head" data-covers="top">
      <div className="stage-words" data-backed={backed}>
        <p className="stage-caption">{caption}</p>
        <div className="stage-notes">
          {reframed && frameLabel}
          <Note hinting={drawable && !reframed} />
        </div>
      </div>
      {drawable && <Toolbar frameItems={frameItems} />}
    </div>
  );
}
