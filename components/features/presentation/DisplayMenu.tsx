import { useLab } from "../../../src/store/store.ts";
import { SoundItem } from "../accessibility/SoundItem.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";

const THEMES = [
  ["light", "Light"],
  ["dark", "Dark"],
  ["system", "Same as this device"],
] as const;

const PARTS = [
  ["presentedCharts", "Charts"],
  ["presentedTables", "Tables"],
] as const;

function Choices() {
  const lab = useLab();
  return (
    <>
      {lab.presenting && <MenuHeading>With the stage</MenuHeading>}
      {lab.presenting &&
        PARTS.map(([part, name]) => (
          <MenuItem
            key={part}
            checked={lab[part]}
            onSelect={() => lab.setDisplay({ [part]: !lab[part] })}
          >
            {name}
          </MenuItem>
        ))}
      <MenuHeading>Theme</MenuHeading>
      {THEMES.map(([choice, name]) => (
        <MenuItem
          key={choice}
          checked={choice === lab.themeChoice}
          onSelect={() => lab.chooseTheme(choice)}
        >
          {name}
        </MenuItem>
      ))}
      <hr className="menu-rule" />
      <SoundItem />
      <hr className="menu-rule" />
      <MenuItem onSelect={() => lab.setDisplay({ keysListed: true })}>
        <span className="menu-tick" />
        List the keys
      </MenuItem>
    </>
  );
}

export function DisplayMenu() {
  return (
    <Menu name="Theme, sound and keys" label={<Icon name="theme" />} align="end">
      <Choices />
    </Menu>
  );
}
