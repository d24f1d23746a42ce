import { DropdownMenu } from "radix-ui";
import { useState } from "react";
import { BUILT_IN_SCENES } from "../../src/scene/built-in.ts";
import { scenesSetAside } from "../../src/store/autosave.ts";
import { useLab } from "../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../controls/Menu.tsx";
import { download } from "./download.ts";

const GROUPS = [...new Set(BUILT_IN_SCENES.map(({ group }) => group))];

function open(input: object) {
  const { openScene, notify } = useLab.getState();
  const refusal = openScene(input);
  if (refusal) notify(refusal);
}

function Scenes() {
  const title = useLab((lab) => lab.scene.title);
  const [sentence, setSentence] = useState("Choose a scene. Undo brings back the one you leave.");
  const [setAside] = useState(scenesSetAside);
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
  return (
    <Menu name={`Scene: ${title}`} label={<span className="header-title">{title}</span>}>
      <Scenes />
    </Menu>
  );
}
