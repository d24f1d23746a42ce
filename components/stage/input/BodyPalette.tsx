import { useEffect, useRef, useState, type ComponentType, type ReactNode } from "react";
import { isSolid, toVector, type AnyVector } from "../../../physics/index.ts";
import { newReach } from "../../../src/scene/edits/additions.ts";
import { INNER_KINDS, KINDS, type Kind } from "../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { themed } from "../../../src/text/contrast.ts";
import { capitalised } from "../../../src/text/words.ts";
import { Button } from "../../controls/Button.tsx";
import { announce } from "../../controls/Fields.tsx";
import { CAPTURE, listen } from "../../controls/input-events.ts";
import { holdsApparatus, useApparatus } from "../core/apparatus.ts";
import { useStage } from "../core/stage-context.ts";
import { STAGE_KINDS } from "../kinds/index.ts";
import {
  PaletteEntry,
  Picture,
  SHELF_PICTURES,
  whyNothingAdded,
  type ShelfName,
  type ShelfProps,
} from "./PaletteEntry.tsx";
import "./body-palette.css";

function whyNotAdded({ scene }: Lab, kind: Kind): string | null {
  const { noun, turns } = KINDS[kind];
  if (scene.track && turns) return `A ${noun} cannot ride a track.`;
  return scene.bumper && turns ? `A ${noun} cannot have bumpers.` : null;
}

export function BodyEntry({ kind, picture }: { kind: Kind; picture: ReactNode }) {
  const { viewpoint } = useStage();
  const { noun, palette } = KINDS[kind];

  function add(place?: AnyVector) {
    const lab = useLab.getState();
    const apparatus = kind === "ball" && holdsApparatus(lab) && useApparatus.getState();
    if (apparatus) return apparatus.addBall(viewpoint, place && toVector(place));
    lab.pause();
    announce(lab.addBody(kind, place));
  }

  return (
    <PaletteEntry
      noun={noun}
      label={capitalised(noun)}
      picture={picture}
      color={themed(palette[0])}
      whyNot={(lab) => whyNotAdded(lab, kind)}
      across={() => 2 * newReach(useLab.getState().scene, kind)}
      onAdd={add}
    />
  );
}

type Shelf = ComponentType<ShelfProps>;

/** It closes once a piece is chosen, on Escape, and when a press or the focus goes elsewhere. */
function ShelfEntry({ name, Shelf }: { name: ShelfName; Shelf: Shelf }) {
  const refusal = useLab(whyNothingAdded);
  const [open, setOpen] = useState(false);
  const group = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  function close() {
    setOpen(false);
    button.current?.focus({ preventScroll: true });
  }

  useEffect(() => {
    function leave({ target }: Event) {
      if (!(target instanceof Node && group.current?.contains(target))) setOpen(false);
    }
    const keydown = ({ key }: KeyboardEvent) => key === "Escape" && close();
    return open
      ? listen(window, { pointerdown: leave, focusin: leave, keydown }, CAPTURE)
      : undefined;
  }, [open]);

  return (
    <div ref={group} className="palette-group">
      <Button
        ref={button}
        variant="quiet"
        disabled={refusal !== null}
        title={refusal ?? undefined}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Picture>{SHELF_PICTURES[name]}</Picture>
        {name}
      </Button>
      {open && (
        <div className="palette-shelf" role="group" aria-label={name}>
          <Shelf name={name} onDone={close} />
        </div>
      )}
    </div>
  );
}

/** New bodies and apparatus, to drag onto the stage or to add with a click. */
export function BodyPalette({ Shelf, Solids }: { Shelf: Shelf; Solids: ComponentType }) {
  const solid = useLab((lab) => isSolid(lab.setup));
  return (
    <div className="stage-palette" data-covers="left" role="group" aria-label="New bodies">
      {solid ? (
        <Solids />
      ) : (
        <>
          {INNER_KINDS.filter((kind) => STAGE_KINDS[kind].picture).map((kind) => (
            <BodyEntry key={kind} kind={kind} picture={STAGE_KINDS[kind].picture} />
          ))}
          <ShelfEntry name="Shapes" Shelf={Shelf} />
          <ShelfEntry name="Joints" Shelf={Shelf} />
        </>
      )}
    </div>
  );
}
