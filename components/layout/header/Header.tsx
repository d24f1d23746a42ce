import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { ExportMenu } from "../../features/export/ExportMenu.tsx";
import { LessonsButton } from "../../features/lessons/LessonsButton.tsx";
import { DisplayMenu } from "../../features/presentation/DisplayMenu.tsx";
import { PresentButton } from "../../features/presentation/PresentButton.tsx";
import { ShareButton } from "../../features/share/ShareButton.tsx";
import { FileButtons } from "./FileButtons.tsx";
import { Gallery } from "./Gallery.tsx";
import "./header.css";

export function Header() {
  const canUndo = useLab((lab) => lab.past.length > 0);
  const canRedo = useLab((lab) => lab.future.length > 0);
  const { undo, redo } = useLab.getState();
  return (
    <header className="header">
      <h1>Impact Lab</h1>
      <Gallery />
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
        <LessonsButton />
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
