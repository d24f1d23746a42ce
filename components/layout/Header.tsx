import { useState } from "react";
import { useLab } from "../../src/store/store.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { GalleryButton } from "../features/gallery/GalleryButton.tsx";
import { LessonsMenu } from "../features/lessons/LessonsMenu.tsx";
import { startPresenting, stopPresenting } from "../features/presentation/follow-display.ts";
import { FileMenu } from "./FileMenu.tsx";
import "./header.css";

const ShareDialog = onDemand(() => import("../features/share/Share.tsx"));

function ShareButton() {
  const [open, setOpen] = useState(false);
  // A link to the scene of such a step would show what the step hides.
  const withheld = useLab((lab) => lab.assignment !== null && lab.assigned === null);
  if (withheld) return null;
  function share() {
    useLab.getState().pause();
    setOpen(true);
  }
  return (
    <>
      <Button variant="quiet" onClick={share}>
        Share
      </Button>
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function PresentButton() {
  const presenting = useLab((lab) => lab.presenting);
  return (
    <Button
      aria-label={presenting ? "Exit presentation" : "Present"}
      title={presenting ? "Exit presentation (Escape)" : "Full screen, with large type (F5)"}
      onClick={presenting ? stopPresenting : startPresenting}
    >
      <Icon name={presenting ? "shrink" : "screen"} />
      <span className="header-word">{presenting ? "Exit" : "Present"}</span>
    </Button>
  );
}

export function Header() {
  const title = useLab((lab) => lab.scene.title);
  const canUndo = useLab((lab) => lab.past.length > 0);
  const canRedo = useLab((lab) => lab.future.length > 0);
  const { undo, redo } = useLab.getState();
  return (
    <header className="header">
      <span className="logo" />
      <h1>Impact Lab</h1>
      <GalleryButton purpose="open" className="header-scene" aria-label={`Scene: ${title}`}>
        <span className="header-title">{title}</span>
      </GalleryButton>
      <LessonsMenu />
      <div className="header-edit">
        <IconButton
          repeats
          icon="undo"
          name="Undo"
          title="Undo (Ctrl+Z)"
          disabled={!canUndo}
          onClick={undo}
        />
        <IconButton
          repeats
          icon="redo"
          name="Redo"
          title="Redo (Ctrl+Shift+Z)"
          disabled={!canRedo}
          onClick={redo}
        />
      </div>
      <FileMenu />
      <ShareButton />
      <PresentButton />
    </header>
  );
}
