import { DropdownMenu } from "radix-ui";
import { lazy, Suspense, useState } from "react";
import { BUILT_IN_SCENES } from "../../src/scene/built-in.ts";
import { goTo } from "../../src/share/follow-address.ts";
import { readShelf } from "../../src/share/shelf.ts";
import { scenesSetAside } from "../../src/store/autosave.ts";
import { useLab } from "../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../controls/Menu.tsx";
import { download } from "./download.ts";

const ShelfDialog = lazy(() => import("../share/ShelfDialog.tsx"));

/** The set-ups saved last are in the menu itself. */
const MOST_LISTED = 4;
const GROUPS = [...new Set(BUILT_IN_SCENES.map(({ group }) => group))];

function open(input: object) {
  const { openScene, notify } = useLab.getState();
  const refusal = openScene(input);
  if (refusal) notify(refusal);
}

function Scenes({ onShelf }: { onShelf: () => void }) {
  const title = useLab((lab) => lab.scene.title);
  const [sentence, setSentence] = useState("Choose a scene. Undo brings back the one you leave.");
  const [setAside] = useState(scenesSetAside);
  const [{ entries }] = useState(() => readShelf());
  const latest = entries.toSorted((a, b) => b.saved - a.saved).slice(0, MOST_LISTED);
  return (
    <div className="gallery">
      <div className="gallery-groups">
        {GROUPS.map((group) => (
          <DropdownMenu.Group key={group} className="gallery-group">
            <MenuHeading>{group}</MenuHeading>
            {BUILT_IN_SCENES.filter((scene) => scene.group === group).map(({ name, input }) => (
              <DropdownMenu.Item
                key={name}
                className="menu-item"
                aria-current={input.title === title}
                aria-description={input.description}
                onFocus={() => setSentence(input.description)}
                onSelect={() => open(input)}
              >
                {input.title}
              </DropdownMenu.Item>
            ))}
          </DropdownMenu.Group>
        ))}
        <DropdownMenu.Group className="gallery-group">
          <MenuHeading>Your own</MenuHeading>
          <MenuItem onSelect={() => open({ version: 1, title: "My scene", box: { size: [4, 2] } })}>
            Empty box
          </MenuItem>
          {latest.map(({ id, name }) => (
            <MenuItem key={id} onSelect={() => goTo(useLab, { kind: "shelf", code: id })}>
              <span className="shelved-name">{name}</span>
            </MenuItem>
          ))}
          <MenuItem onSelect={onShelf}>My shelf…</MenuItem>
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
      <Suspense>{shelfOpen && <ShelfDialog onClose={() => setShelfOpen(false)} />}</Suspense>
    </>
  );
}
