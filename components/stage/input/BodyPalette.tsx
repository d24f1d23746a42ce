import { useRef, useState, type PointerEvent as ReactPointerEvent } from "react";
import { createPortal } from "react-dom";
import type { Vector } from "../../../physics/index.ts";
import { whyLocked } from "../../../src/assignment/locks.ts";
import { newReach } from "../../../src/scene/edits/additions.ts";
import { INNER_KINDS, KINDS, type Kind } from "../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { themed } from "../../../src/text/contrast.ts";
import { dragStep, roundTo } from "../../../src/text/rounding.ts";
import { capitalised } from "../../../src/text/words.ts";
import { Button } from "../../controls/Button.tsx";
import { announce } from "../../controls/Fields.tsx";
import { followPress } from "../../controls/input-events.ts";
import { useStage } from "../core/stage-context.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { STAGE_KINDS } from "../kinds/index.ts";
import "./body-palette.css";

/** In pixels: a carried body is drawn at its true size, but no smaller or larger than these. */
const CARRIED = { least: 24, most: 320 };

function whyNotAdded(lab: Lab, kind: Kind): string | null {
  const { noun, turns } = KINDS[kind];
  if (lab.concealed) return "The bodies stay as they are while you predict.";
  if (lab.scene.track && turns) return `A ${noun} cannot ride a track.`;
  if (lab.scene.bumper && turns) return `A ${noun} cannot have bumpers.`;
  return whyLocked(lab, "bodies");
}

/** The point of the world under the pointer, to a pixel's worth. Null off the open stage. */
function dropPoint(view: Viewpoint, { clientX, clientY }: PointerEvent): Vector | null {
  const surface = document.querySelector(".stage-surface");
  // The selected body's card stands on the table, where the next body may well be wanted.
  const under = document.elementFromPoint(clientX, clientY)?.closest(".stage-surface, .body-card");
  if (!surface || !(under === surface || under?.matches(".body-card"))) return null;
  const { left, top } = surface.getBoundingClientRect();
  const point = view.toWorld([clientX - left, clientY - top]);
  const step = dragStep(1 / view.scale);
  return point && [roundTo(point[0], step), roundTo(point[1], step)];
}

function Picture({ kind }: { kind: Kind }) {
  const color = themed(KINDS[kind].palette[0]);
  return (
    <svg className="palette-picture" viewBox="-12 -12 24 24" style={{ color }} aria-hidden="true">
      {STAGE_KINDS[kind].picture}
    </svg>
  );
}

function PaletteEntry({ kind }: { kind: Kind }) {
  const { viewpoint: view } = useStage();
  const refusal = useLab((lab) => whyNotAdded(lab, kind));
  const [carried, setCarried] = useState<{ event: PointerEvent; size: number; over: boolean }>();
  /** A drag that is let go over its own button also ends in a click. */
  const dragged = useRef(false);
  const { noun } = KINDS[kind];

  function add(place?: Vector) {
    const { pause, addBody } = useLab.getState();
    pause();
    announce(addBody(kind, place));
  }

  function carry({ nativeEvent: down, currentTarget }: ReactPointerEvent) {
    dragged.current = false;
    if (refusal || down.button !== 0 || !down.isPrimary) return;
    currentTarget.setPointerCapture(down.pointerId);
    const across = 2 * newReach(useLab.getState().scene, kind) * view.scale;
    const size = Math.min(CARRIED.most, Math.max(CARRIED.least, across));
    let place: Vector | null = null;
    function onDrag(event: PointerEvent) {
      dragged.current = true;
      place = dropPoint(view, event);
      setCarried({ event, size, over: place !== null });
    }
    followPress(down, onDrag, (ending) => {
      setCarried(undefined);
      if (ending === "drop" && place) add(place);
    });
  }

  return (
    <>
      <Button
        repeats
        variant="quiet"
        disabled={refusal !== null}
        title={refusal ?? `Drag a ${noun} onto the stage, or click to add one`}
        aria-label={`Add a ${noun}`}
        onPointerDown={carry}
        onClick={({ detail }) => (detail === 0 || !dragged.current) && add()}
      >
        <Picture kind={kind} />
        {capitalised(noun)}
      </Button>
      {carried &&
        createPortal(
          <div
            className="palette-carried"
            data-over={carried.over}
            style={{ left: carried.event.clientX, top: carried.event.clientY, width: carried.size }}
          >
            <Picture kind={kind} />
          </div>,
          document.body,
        )}
    </>
  );
}

/** A new body of each kind, to drag onto the stage or to add with a click. */
export function BodyPalette() {
  return (
    <div className="stage-palette" data-covers="left" role="group" aria-label="New bodies">
      {INNER_KINDS.map((kind) => (
        <PaletteEntry key={kind} kind={kind} />
      ))}
    </div>
  );
}
