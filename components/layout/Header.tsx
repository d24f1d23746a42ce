import { useEffect, useState } from "react";
import { altersNumbers } from "../../src/analysis/visibility/policy.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { saveScene } from "../controls/download.ts";
import { onDemand } from "../controls/on-demand.tsx";
import { ExportMenu } from "../features/export/ExportMenu.tsx";
import { GalleryButton } from "../features/gallery/GalleryButton.tsx";
import { LessonsMenu } from "../features/lessons/LessonsMenu.tsx";
import { acceptDropsAndPastes, OpenButton } from "../features/measurements/OpenButton.tsx";
import { DisplayMenu, PresentButton } from "../features/presentation/DisplayMenu.tsx";
import "./header.css";

const PreviewDialog = onDemand(() => import("../features/measurements/preview/PreviewDialog.tsx"));
const ShareDialog = onDemand(() => import("../features/share/Share.tsx"));

function ShareButton() {
  const [open, setOpen] = useState(false);
  function share() {
    useLab.getState().pause();
    setOpen(true);
  }
  return (
    <>
      <Button onClick={share}>Share</Button>
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function FileButtons() {
  const incoming = useLab((lab) => lab.incoming);
  const secret = useLab(altersNumbers);
  useEffect(acceptDropsAndPastes, []);
  return (
    <>
      <OpenButton title="Open a scene or a measurement">Open</OpenButton>
      <Button
        disabled={secret}
        title={secret ? "The file would give this assignment’s answer away" : undefined}
        onClick={() => saveScene(useLab.getState().scene)}
      >
        Save
      </Button>
      {incoming && <PreviewDialog source={incoming} />}
    </>
  );
}

export function Header() {
  const title = useLab((lab) => lab.scene.title);
  const canUndo = useLab((lab) => lab.past.length > 0);
  const canRedo = useLab((lab) => lab.future.length > 0);
  const { undo, redo } = useLab.getState();
  return (
    <header className="header">
      <h1>Impact Lab</h1>
      <GalleryButton purpose="open" aria-label={`Scene: ${title}`}>
        <span className="header-title">{title}</span>
      </GalleryButton>
      <div className="header-edit">
        <Button repeats aria-label="Undo" title="Undo (Ctrl+Z)" disabled={!canUndo} onClick={undo}>
          <Icon name="undo" />
        </Button>
        <Button
          repeats
          aria-label="Redo"
          title="Redo (Ctrl+Shift+Z)"
          disabled={!canRedo}
          onClick={redo}
        >
          <Icon name="redo" />
        </Button>
      </div>
      <div className="header-actions">
        <LessonsMenu />
        <div className="header-files">
          <FileButtons />
          <ExportMenu />
          <ShareButton />
        </div>
      </div>
      <div className="header-display">
        <DisplayMenu />
        <PresentButton />
      </div>
    </header>
  );
}
