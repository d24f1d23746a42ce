import { useRef, useState, type PointerEvent as ReactPointerEvent, type ReactNode } from "react";
import { createPortal } from "react-dom";
import type { AnyVector, Vector } from "../../../physics/index.ts";
import { whyLocked } from "../../../src/assignment/locks.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { dragStep, roundTo } from "../../../src/text/rounding.ts";
import { Button } from "../../controls/Button.tsx";
import { followPress } from "../../controls/input-events.ts";
import { useStage } from "../core/stage-context.ts";
import type { Viewpoint } from "../core/viewpoint.ts";

/** The groups of apparatus, each of which opens beside the palette. */
export const SHELF_PICTURES = {
  Shapes: (
    <>
      <path d="M-11-9Q-10 10 11 10" fill="none" stroke="currentColor" strokeWidth="2.2" />
      <path d="M-2-7H11V2H-2z" fill="#e0b878" stroke="#96601a" strokeWidth="1.2" />
    </>
  ),
  Joints: (
    <path
      d="M-12 0h3l2-6 3.5 12L0-6l3.5 12L7-6l2 6h3"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.6"
      strokeLinejoin="round"
    />
  ),
};

export type ShelfName = keyof typeof SHELF_PICTURES;

export interface ShelfProps {
  name: ShelfName;
  onDone: () => void;
}

/** In pixels: a carried body is drawn at its true size, but no smaller or larger than these. */
const CARRIED = { least: 24, most: 320 };

export function whyNothingAdded(lab: Lab): string | null {
  return lab.concealed
    ? "The bodies stay as they are while you predict."
    : whyLocked(lab, "bodies");
}

/** The point of the world under the pointer, to a pixel's worth. Null off the open stage. */
function dropPoint(view: Viewpoint, { clientX, clientY }: PointerEvent): AnyVector | null {
  const surface = document.querySelector(".stage-surface");
  // The selected body's card and an open shelf stand where the next body may well be wanted.
  const over = ".body-card, .palette-shelf";
  const under = document.elementFromPoint(clientX, clientY)?.closest(`.stage-surface, ${over}`);
  if (!surface || !(under === surface || under?.matches(over))) return null;
  const { left, top } = surface.getBoundingClientRect();
  const pixel: Vector = [clientX - left, clientY - top];
  const point = view.space ? view.space.placeAt(pixel) : view.toWorld(pixel);
  const step = dragStep(1 / view.scale);
  return point && (point.map((part) => roundTo(part, step)) as AnyVector);
}

/** `children` are SVG in the current colour, within 12 units of the origin. */
export function Picture({ color, children }: { color?: string; children: ReactNode }) {
  return (
    <svg className="palette-picture" viewBox="-12 -12 24 24" style={{ color }} aria-hidden="true">
      {children}
    </svg>
  );
}

interface EntryProps {
  noun: string;
  label: string;
  picture: ReactNode;
  color?: string;
  hint?: string;
  /** Why this one cannot be added, where others can. */
  whyNot?: (lab: Lab) => string | null;
  /** The width of its picture on the stage, in metres. */
  across: () => number;
  /** A click and a key give no place. */
  onAdd: (place: AnyVector | undefined, byPointer: boolean) => void;
}

/** Something to drag onto the stage, or to add with a click or a key. */
export function PaletteEntry({ noun, label, picture, color, hint, ...entry }: EntryProps) {
  const { viewpoint: view } = useStage();
  const refusal = useLab((lab) => whyNothingAdded(lab) ?? entry.whyNot?.(lab) ?? null);
  const [carried, setCarried] = useState<{ event: PointerEvent; size: number; over: boolean }>();
  /** A drag that is let go over its own button also ends in a click. */
  const dragged = useRef(false);

  function carry({ nativeEvent: down, currentTarget }: ReactPointerEvent) {
    dragged.current = false;
    if (refusal || down.button !== 0 || !down.isPrimary) return;
    currentTarget.setPointerCapture(down.pointerId);
    const across = entry.across() * view.scale;
    const size = Math.min(CARRIED.most, Math.max(CARRIED.least, across));
    let place: AnyVector | null = null;
    function onDrag(event: PointerEvent) {
      dragged.current = true;
      place = dropPoint(view, event);
      setCarried({ event, size, over: place !== null });
    }
    followPress(down, onDrag, (ending) => {
      setCarried(undefined);
      if (ending === "drop" && place) entry.onAdd(place, true);
    });
  }

  return (
    <>
      <Button
        repeats
        variant="quiet"
        disabled={refusal !== null}
        title={refusal ?? hint ?? `Drag a ${noun} onto the stage, or click to add one`}
        aria-label={`Add a ${noun}`}
        onPointerDown={carry}
        onClick={({ detail }) =>
          (detail === 0 || !dragged.current) && entry.onAdd(undefined, detail > 0)
        }
        data-carrying={carried !== undefined}
      >
        <Picture color={color}>{picture}</Picture>
        {label}
      </Button>
      {carried &&
        createPortal(
          <div
            className="palette-carried"
            data-over={carried.over}
            style={{ left: carried.event.clientX, top: carried.event.clientY, width: carried.size }}
          >
            <Picture color={color}>{picture}</Picture>
          </div>,
          document.body,
        )}
    </>
  );
}
