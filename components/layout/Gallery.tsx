import { DropdownMenu } from "radix-ui";
import { useState } from "react";
import { keepNow } from "../../src/features/share/autosave.ts";
import { readShelf, shelvedDate, type Shelved } from "../../src/features/share/shelf.ts";
import { openShelved } from "../../src/features/share/visits.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { scenesSetAside } from "../../src/store/storage.ts";
import { useLab } from "../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../controls/Menu.tsx";
import { download } from "../controls/download.ts";
import { onDemand } from "../controls/on-demand.tsx";

const ShelfDialog = onDemand(() => import("../features/share/ShelfDialog.tsx"));

/** The scenes saved or edited last are in the menu itself. */
const MOST_LISTED = 6;
const GROUPS = [...new Set(BUILT_IN_SCENES.map(({ group }) => group))];

function open(input: object) {
  const { openScene, notify } = useLab.getState();
  const refusal = openScene(input);
  if (refusal) notify(refusal);
}

function describe({ name, saved, edited }: Shelved): string {
  return `${name}: ${edited ? "last edited" : "saved"} ${shelvedDate(saved)}.`;
}

/** The work on show is saved first, so that the list is up to date. */
function readOwn() {
  const current = keepNow();
  const latest = readShelf().entries.toSorted((a, b) => b.saved - a.saved);
  return { current, latest: latest.slice(0, MOST_LISTED), setAside: scenesSetAside() };
}

function Scenes({ onShelf }: { onShelf: () => void }) {
  const title = useLab((lab) => lab.scene.title);
  const [sentence, setSentence] = useState("Choose a scene. Any that you edit is kept here.");
  const [{ current, latest, setAside }] = useState(readOwn);
  // A caption says what happens, which may be the very question.
  const quiet = useLab((lab) => lab.concealed || lab.workingHidden);
  return (
    <div className="gallery">
      <DropdownMenu.Group className="gallery-own">
        <MenuHeading>Your own</MenuHeading>
        {latest.map((entry) => (
          <DropdownMenu.Item
            key={entry.id}
            className="menu-item"
            aria-current={entry.id === current}
            onFocus={() => setSentence(describe(entry))}
            onSelect={() => openShelved(entry)}
          >
            <span className="shelved-name">{entry.name}</span>
          </DropdownMenu.Item>
        ))}
        <MenuItem onSelect={onShelf}>My shelf…</MenuItem>
        <MenuItem onSelect={() => open({ version: 1, title: "My scene", box: { size: [4, 2] } })}>
          Empty box
        </MenuItem>
        {setAside.map((stored, index) => {
          const text = typeof stored === "string" ? stored : JSON.stringify(stored, null, 2);
          const name = `unopened scene ${index + 1}`;
          return (
            <MenuItem key={name} onSelect={() => download(name, "json", text)}>
              Download {name}
            </MenuItem>
          );
        })}
      </DropdownMenu.Group>
      <div className="gallery-groups">
        {GROUPS.map((group) => (
          <DropdownMenu.Group key={group} className="gallery-group">
            <MenuHeading>{group}</MenuHeading>
            {BUILT_IN_SCENES.filter((scene) => scene.group === group).map(({ name, input }) => (
              <DropdownMenu.Item
                key={name}
                className="menu-item"
                aria-current={!current && input.title === title}
                aria-description={quiet ? undefined : input.description}
                onFocus={() => setSentence(quiet ? input.title : input.description)}
                onSelect={() => open(input)}
              >
                {input.title}
              </DropdownMenu.Item>
            ))}
          </DropdownMenu.Group>
        ))}
      </div>
      <p className="gallery-sentence">{sentence}</p>
    </div>
  );
}

export function Gallery() {
  const title = useLab((lab) => lab.scene.title);
  const [shelfOpen, setShelfOpen] = useState(false);
  return (
    <>
      <Menu name={`Scene: ${title}`} label={<span className="header-title">{title}</span>}>
        <Scenes onShelf={() => setShelfOpen(true)} />
      </Menu>
      {shelfOpen && <ShelfDialog onClose={() => setShelfOpen(false)} />}
    </>
  );
}
