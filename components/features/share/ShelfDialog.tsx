import { useEffect, useRef, useState } from "react";
import { pack } from "../../../src/features/share/packing.ts";
import { captureWork } from "../../../src/features/share/session.ts";
import { writeShelfFile } from "../../../src/features/share/shelf.ts";
import { openShelved } from "../../../src/features/share/visits.ts";
import { describeError } from "../../../src/scene/fields/scene-error.ts";
import { newId } from "../../../src/store/document.ts";
import { askToPersist, onStoredElsewhere } from "../../../src/store/storage.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { TextField } from "../../controls/TextField.tsx";
import { download } from "../../controls/download.ts";
import * as shelf from "../../../src/features/share/shelf.ts";
import "./share.css";
import "./shelf.css";

interface News {
  text: string;
  refused?: boolean;
}

/** Only the set-up that was opened from the shelf is offered to be replaced. */
function suggestedName(): string {
  const { visit, visited, scene } = useLab.getState();
  const opened = visited ? shelf.findShelved(visit?.code) : undefined;
  return opened?.name ?? shelf.freeName(shelf.readShelf().entries, scene.title);
}

function Lasting({ empty }: { empty: boolean }) {
  const [persists, setPersists] = useState(false);
  useEffect(() => void askToPersist().then(setPersists), []);
  return (
    <div className="shelf-lasting">
      <p>
        {persists
          ? "This browser has agreed to keep the shelf until you clear its site data."
          : "This browser may clear the shelf: Safari does after seven days without a visit."}{" "}
        Keep a copy as a file, which Open takes back on any device.
      </p>
      <Button
        disabled={empty}
        onClick={() => download("Impact Lab shelf", "json", writeShelfFile())}
      >
        Download the shelf
      </Button>
    </div>
  );
}

export default function ShelfDialog({ onClose }: { onClose: () => void }) {
  const assigned = useLab((lab) => lab.assignment !== null);
  const steps = useLab((lab) => lab.past);
  const [stepBefore] = useState(steps.at(-1));
  const [entries, setEntries] = useState(shelf.shelvedByName);
  const [name, setName] = useState(suggestedName);
  const [news, setNews] = useState<News>({ text: "" });
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => onStoredElsewhere(shelf.SHELF, () => setEntries(shelf.shelvedByName())), []);
  const namesake = entries.find((entry) => entry.name === shelf.tidyName(name));
  const edited = entries.filter((entry) => entry.edited).sort((a, b) => b.saved - a.saved);
  const groups = { Saved: entries.filter((entry) => !entry.edited), "Kept as you edit": edited };

  function settle(refusal: string | null, text: string) {
    setEntries(shelf.shelvedByName());
    setNews(refusal ? { text: refusal, refused: true } : { text });
    // The button that was pressed may be gone, and Undo is the next stop from here.
    report.current?.focus();
  }

  function save() {
    let code;
    try {
      code = pack(captureWork(useLab.getState()));
    } catch (error) {
      return settle(`The set-up was not saved. ${describeError(error)}`, "");
    }
    const entry = { id: namesake?.id ?? newId(), name, saved: Date.now(), code };
    const keep = () => shelf.shelve(entry);
    if (namesake) settle(shelf.changeUndoably([namesake], keep), `Replaced “${namesake.name}”.`);
    else settle(keep(), `Saved “${shelf.tidyName(name)}”.`);
  }

  function remove(...gone: shelf.Shelved[]) {
    const what = gone.length > 1 ? `${gone.length} set-ups` : `“${gone[0].name}”`;
    settle(shelf.removeShelved(gone), `Removed ${what}.`);
  }

  function undo() {
    useLab.getState().undo();
    settle(null, "Undone.");
  }

  function rename(id: string, typed: string) {
    const refusal = shelf.renameShelved(id, typed);
    setEntries(shelf.shelvedByName());
    return refusal;
  }

  function open(entry: shelf.Shelved) {
    openShelved(entry);
    onClose();
  }

  const row = (entry: shelf.Shelved) => (
    <li key={entry.id}>
      <TextField
        label={`Rename ${entry.name}`}
        value={entry.name}
        onCommit={(typed) => rename(entry.id, typed)}
      />
      <span>{shelf.shelvedDate(entry.saved)}</span>
      <Button small aria-label={`Open ${entry.name}`} onClick={() => open(entry)}>
        Open
      </Button>
      <Button small aria-label={`Remove ${entry.name}`} onClick={() => remove(entry)}>
        Remove
      </Button>
    </li>
  );

  return (
    <Dialog title="My shelf" onClose={onClose}>
      <div className="share-column">
        <Lasting empty={entries.length === 0} />
        <p>A set-up that you save stays as it is, with its pins, overlays and charts.</p>
        {assigned ? (
          <p>An assignment cannot be put on the shelf. Keep its link instead.</p>
        ) : (
          // A sandboxed frame may forbid forms, so Enter is handled here.
          <div className="share-copy">
            <input
              className="field"
              aria-label="Name for this set-up"
              maxLength={shelf.LONGEST_SHELF_NAME}
              value={name}
              onChange={({ target }) => setName(target.value)}
              onKeyDown={({ key, nativeEvent }) =>
                key === "Enter" && !nativeEvent.isComposing && save()
              }
            />
            <Button variant="primary" onClick={save}>
              {namesake ? "Replace on the shelf" : "Save to the shelf"}
            </Button>
          </div>
        )}
        <div ref={report} className="shelf-news" tabIndex={-1}>
          <p role="status" className={news.refused ? "share-warning" : undefined}>
            {news.text || (entries.length === 0 && "Nothing is on the shelf yet.")}
          </p>
          {steps.at(-1) !== stepBefore && (
            <Button small onClick={undo}>
              Undo
            </Button>
          )}
        </div>
        {shelf.readShelf().unread.length > 0 && (
          <p className="share-warning">
            Part of the shelf is damaged, or from a newer Impact Lab. When the shelf is next
            changed, that part moves to the list of scenes, to download.
          </p>
        )}
        {Object.entries(groups)
          .filter(([, group]) => group.length > 0)
          .map(([heading, group]) => (
            <div key={heading} className="shelf-group">
              <h3>{heading}</h3>
              <ul className="shelf">{group.map(row)}</ul>
              {group.length > 1 && (
                <Button small onClick={() => remove(...group)}>
                  Remove all {group.length}
                </Button>
              )}
            </div>
          ))}
      </div>
    </Dialog>
  );
}
