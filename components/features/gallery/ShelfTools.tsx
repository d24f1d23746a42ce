import { useEffect, useState } from "react";
import { pack } from "../../../src/features/share/packing.ts";
import { captureWork } from "../../../src/features/share/session.ts";
import * as shelf from "../../../src/features/share/shelf.ts";
import { describeError } from "../../../src/scene/fields/scene-error.ts";
import { newId } from "../../../src/store/document.ts";
import { askToPersist } from "../../../src/store/storage.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { announce } from "../../controls/Fields.tsx";
import { download } from "../../controls/download.ts";

/** Only the set-up that was opened from the shelf is offered to be replaced. */
function suggestedName(): string {
  const { visit, visited, scene } = useLab.getState();
  const opened = visited ? shelf.findShelved(visit?.code) : undefined;
  return opened?.name ?? shelf.freeName(shelf.readShelf().entries, scene.title);
}

/** Saves the set-up on show under a name, and the whole shelf as a file. */
export function ShelfTools(props: { entries: shelf.Shelved[]; onChange: () => void }) {
  const { entries, onChange } = props;
  const assigned = useLab((lab) => lab.assignment !== null);
  const [name, setName] = useState(suggestedName);
  const [persists, setPersists] = useState(false);
  useEffect(() => void askToPersist().then(setPersists), []);
  const namesake = entries.find((entry) => entry.name === shelf.tidyName(name));

  function save() {
    let code;
    try {
      code = pack(captureWork(useLab.getState()));
    } catch (error) {
      return announce(`The set-up was not saved. ${describeError(error)}`);
    }
    const entry = { id: namesake?.id ?? newId(), name, saved: Date.now(), code };
    const keep = () => shelf.shelve(entry);
    if (namesake) announce(shelf.changeUndoably([namesake], keep, `Replaced “${namesake.name}”.`));
    else announce(keep() ?? `Saved “${shelf.tidyName(name)}”.`);
    onChange();
  }

  return (
    <div className="shelf-tools">
      <div>
        {!assigned && (
          // A sandboxed frame may forbid forms, so Enter is handled here.
          <div className="gallery-row">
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
        <p>
          {assigned
            ? "An assignment cannot be put on the shelf. Keep its link instead."
            : "A set-up that you save stays as it is, with its pins, overlays and charts."}
        </p>
      </div>
      <div>
        <Button
          disabled={entries.length === 0}
          onClick={() => download("Impact Lab shelf", "json", shelf.writeShelfFile())}
        >
          Download the shelf
        </Button>
        <p>
          {persists
            ? "This browser has agreed to keep the shelf until you clear its site data."
            : "This browser may clear the shelf: Safari does after seven days without a visit."}{" "}
          Keep a copy as a file, which Open takes back on any device.
        </p>
      </div>
      {shelf.readShelf().unread.length > 0 && (
        <p className="shelf-damage">
          Part of the shelf is damaged, or from a newer Impact Lab. When the shelf is next changed,
          that part is set aside here, to download.
        </p>
      )}
    </div>
  );
}
