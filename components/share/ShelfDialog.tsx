import { useEffect, useRef, useState, type SyntheticEvent } from "react";
import { describeError } from "../../src/run/messages.ts";
import { goTo } from "../../src/share/follow-address.ts";
import { pack } from "../../src/share/packing.ts";
import { captureSetUp } from "../../src/share/set-up.ts";
import * as shelf from "../../src/share/shelf.ts";
import { onStoredElsewhere } from "../../src/store/storage.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { TextField } from "../controls/TextField.tsx";
import "./share.css";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

interface News {
  text: string;
  refused?: boolean;
}

function suggestedName(): string {
  const { visit, scene } = useLab.getState();
  const opened = shelf.readShelf().entries.find(({ id }) => id === visit?.code);
  return opened?.name ?? shelf.tidyName(scene.title);
}

function saveAs(name: string, id = crypto.getRandomValues(new Uint32Array(2)).join("")) {
  const lab = useLab.getState();
  try {
    const code = pack({ ...captureSetUp(lab), assignment: lab.drafted ?? undefined });
    return shelf.shelve({ id, name, saved: Date.now(), code });
  } catch (error) {
    return `The set-up was not saved. ${describeError(error)}`;
  }
}

export default function ShelfDialog({ onClose }: { onClose: () => void }) {
  const assigned = useLab((lab) => lab.assignment !== null);
  const [entries, setEntries] = useState(shelf.shelvedByName);
  const [name, setName] = useState(suggestedName);
  const [news, setNews] = useState<News>({ text: "" });
  /** What has been removed or replaced, the latest last. */
  const [gone, setGone] = useState<shelf.Shelved[]>([]);
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => onStoredElsewhere(shelf.SHELF, () => setEntries(shelf.shelvedByName())), []);
  const namesake = entries.find((entry) => entry.name === shelf.tidyName(name));
  const last = gone.at(-1);

  function settle(refusal: string | null, text: string, nowGone: shelf.Shelved[]) {
    setEntries(shelf.shelvedByName());
    setNews(refusal ? { text: refusal, refused: true } : { text });
    if (!refusal) setGone(nowGone);
    // The button that was pressed may be gone, and Undo is the next stop from here.
    report.current?.focus();
  }

  function save(event: SyntheticEvent) {
    event.preventDefault();
    const text = `${namesake ? "Replaced" : "Saved"} “${shelf.tidyName(name)}”.`;
    settle(saveAs(name, namesake?.id), text, namesake ? [...gone, namesake] : gone);
  }

  function remove(entry: shelf.Shelved) {
    settle(shelf.unshelve(entry.id), `Removed “${entry.name}”.`, [...gone, entry]);
  }

  function putBack(entry: shelf.Shelved) {
    settle(shelf.shelve(entry), `Put back “${entry.name}”.`, gone.slice(0, -1));
  }

  function rename(id: string, typed: string) {
    const refusal = shelf.renameShelved(id, typed);
    setEntries(shelf.shelvedByName());
    return refusal;
  }

  function open(id: string) {
    goTo(useLab, { kind: "shelf", code: id });
    onClose();
  }

  return (
    <Dialog title="My shelf" onClose={onClose}>
      <div className="share-column">
        <p>
          Set-ups on the shelf keep their pins, overlays and charts. They stay in this browser: to
          take one elsewhere, use Share.
        </p>
        {assigned ? (
          <p>An assignment cannot be put on the shelf. Keep its link instead.</p>
        ) : (
          <form className="share-copy" onSubmit={save}>
            <input
              className="field"
              aria-label="Name for this set-up"
              maxLength={shelf.LONGEST_SHELF_NAME}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
            <Button type="submit" variant="primary">
              {namesake ? "Replace on the shelf" : "Save to the shelf"}
            </Button>
          </form>
        )}
        <div ref={report} className="shelf-news" tabIndex={-1}>
          <p role="status" className={news.refused ? "share-warning" : undefined}>
            {news.text || (entries.length === 0 && "Nothing is on the shelf yet.")}
          </p>
          {last && (
            <Button small title={`Puts back “${last.name}”`} onClick={() => putBack(last)}>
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
        <ul className="shelf">
          {entries.map((entry) => (
            <li key={entry.id}>
              <TextField
                label={`Rename ${entry.name}`}
                value={entry.name}
                onCommit={(typed) => rename(entry.id, typed)}
              />
              <span>{DATE.format(entry.saved)}</span>
              <Button small aria-label={`Open ${entry.name}`} onClick={() => open(entry.id)}>
                Open
              </Button>
              <Button small aria-label={`Remove ${entry.name}`} onClick={() => remove(entry)}>
                Remove
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
