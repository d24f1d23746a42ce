import { useRef, useState } from "react";
import { type Card, tagOf } from "../../../src/features/gallery/cards.ts";
import { removeShelved, renameShelved, type Shelved } from "../../../src/features/share/shelf.ts";
import { IconButton } from "../../controls/Button.tsx";
import { announce } from "../../controls/Fields.tsx";
import { TextField } from "../../controls/TextField.tsx";
import { ScenePicture } from "./ScenePicture.tsx";

interface SceneCardProps {
  card: Card;
  /** "Open" or "Compare with". */
  verb: string;
  /** Such as "On the charts". */
  state?: string;
  description?: string;
  /** Whether Tab stops at it. The arrow keys reach the others. */
  tabStop: boolean;
  onChoose: () => void;
  onAttend: () => void;
  onShelfChange: () => void;
}

export function SceneCard(props: SceneCardProps) {
  const { card, verb, state, description, tabStop, onChoose, onAttend, onShelfChange } = props;
  const { title, scene, entry } = card;
  const [renaming, setRenaming] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const tag = scene && tagOf(scene);
  const tabIndex = tabStop ? 0 : -1;

  function rename({ id }: Shelved, typed: string) {
    const refusal = renameShelved(id, typed);
    if (!refusal) onShelfChange();
    return refusal;
  }

  /** A refused name stays in its field, with the reason. */
  function stopRenaming() {
    const field = item.current?.querySelector("input");
    if (!field || field.matches("[aria-invalid=true]")) return;
    if (field === document.activeElement) button.current?.focus();
    setRenaming(false);
  }

  function remove(gone: Shelved) {
    const neighbour = item.current?.nextElementSibling ?? item.current?.previousElementSibling;
    (
      neighbour?.querySelector("button") ?? item.current?.closest<HTMLElement>("[role=group]")
    )?.focus();
    announce(removeShelved([gone]));
  }

  return (
    <li ref={item} className="scene-card" onPointerEnter={onAttend} onFocus={onAttend}>
      <button
        ref={button}
        type="button"
        className="scene-choice"
        aria-label={`${verb} ${title}`}
        aria-description={[state, description].filter(Boolean).join(". ") || undefined}
        aria-current={state !== undefined}
        tabIndex={tabIndex}
        // The second click of a double click on the gallery's own button lands here.
        onClick={({ detail }) => detail <= 1 && onChoose()}
      >
        <span className="scene-frame">
          {scene ? <ScenePicture scene={scene} /> : <span>Cannot be read</span>}
          {tag && <small className="scene-tag">{tag}</small>}
          {state && <small className="scene-tag scene-state">{state}</small>}
        </span>
        {!renaming && <span className="scene-title">{title}</span>}
      </button>
      {entry && renaming && (
        <div
          data-settled={false}
          onKeyDown={(event) => {
            if (event.key !== "Escape" && event.key !== "Enter") return;
            // The same key press would otherwise go on to choose the card.
            event.preventDefault();
            setTimeout(stopRenaming);
          }}
          onBlur={() => setTimeout(stopRenaming)}
        >
          <TextField
            autoFocus
            label={`New name for ${title}`}
            value={title}
            onCommit={(typed) => rename(entry, typed)}
          />
        </div>
      )}
      {entry && (
        <span className="scene-tools">
          <IconButton
            small
            icon="pencil"
            name={`Rename ${title}`}
            tabIndex={tabIndex}
            onClick={() => setRenaming(true)}
          />
          <IconButton
            small
            icon="close"
            name={`Remove ${title}`}
            tabIndex={tabIndex}
            onClick={() => remove(entry)}
          />
        </span>
      )}
    </li>
  );
}
