import { hitName } from "../../../src/scene/edits/bounces.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { LineSample, Icon } from "../../controls/Icon.tsx";
import { Button } from "../../controls/Button.tsx";
import { onDemand } from "../../controls/on-demand.tsx";
import { GalleryButton } from "../gallery/GalleryButton.tsx";
import "./pins.css";

const PinChip = onDemand(() => import("./PinChip.tsx"));

/** A change of the hits is forgotten after this many other edits. */
const RECENT_EDITS = 3;

/** Stands for the runs of a sweep, or for the twin, while they are on the charts. */
function StudyChip({ name }: { name: string }) {
  const { showTab, endStudy } = useLab.getState();
  return (
    <span className="pin-chip">
      <button type="button" className="pin-name" onClick={() => showTab("Compare")}>
        <LineSample dash="5 2" />
        <span>{name}</span>
      </button>
      <button
        type="button"
        className="pin-remove"
        aria-label={`End the ${name.toLowerCase()}`}
        onClick={endStudy}
      >
        <Icon name="close" />
      </button>
    </span>
  );
}

/** The scene as it was before its kind of hit was last changed, if that is worth offering. */
function beforeHitsChanged({ scene, past, pins, assignment, prediction }: Lab): Scene | null {
  if (assignment || prediction) return null;
  for (const step of past.slice(-RECENT_EDITS).toReversed()) {
    if (!("scene" in step)) continue;
    // The step opened this scene, so what came before is another's.
    if (step.work) break;
    const hits = hitName(step.scene);
    if (hits === hitName(scene)) continue;
    const pinned = pins.some((pin) => pin.scene.title === scene.title);
    return pinned ? null : step.scene;
  }
  return null;
}

/** Pins the earlier run, for whoever has changed the hits without pinning first. */
function EarlierRun({ scene }: { scene: Scene }) {
  return (
    <Button
      small
      className="pin-offer"
      aria-label={`Add the ${hitName(scene)} run to the charts`}
      title={`Add the ${hitName(scene)} run to the charts`}
      onClick={() => useLab.getState().compareWith(scene)}
    >
      <Icon name="plus" />
      {hitName(scene)} run
    </Button>
  );
}

export function PinBar() {
  const earlier = useLab(beforeHitsChanged);
  const pins = useLab((lab) => lab.pins);
  const pinRun = useLab((lab) => lab.pinRun);
  const mode = useLab((lab) => lab.comparison.mode);
  const chips = pins.length + (mode === "runs" ? 0 : 1);
  return (
    <div className="pin-bar" role="group" aria-label="Runs on the charts" data-pins={chips}>
      <div className="pin-actions">
        <Button title="Keep this run’s curves on the charts" onClick={() => pinRun()}>
          Pin run
        </Button>
        <GalleryButton purpose="compare">Compare with…</GalleryButton>
      </div>

      {chips === 0 && !earlier && <span className="pin-hint">Compare runs</span>}
      {pins.map((pin) => (
        <PinChip key={pin.id} pin={pin} />
      ))}
      {earlier && mode === "runs" && <EarlierRun scene={earlier} />}
      {mode !== "runs" && <StudyChip name={mode === "sweep" ? "Sweep" : "Twin"} />}
    </div>
  );
}
