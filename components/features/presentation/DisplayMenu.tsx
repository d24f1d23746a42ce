import { useLab } from "../../../src/store/store.ts";
import { MenuItem, Menu, MenuHeading } from "../../controls/Menu.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { Button } from "../../controls/Button.tsx";
import { startPresenting, stopPresenting } from "./follow-display.ts";

const HEARING = [
  ["sound", "Impact sounds"],
  ["speech", "Tell a screen reader of impacts"],
] as const;

function HearingItems() {
  const hearing = useLab((lab) => lab.hearing);
  const setHearing = useLab((lab) => lab.setHearing);
  return HEARING.map(([key, label]) => (
    <MenuItem
      key={key}
      checked={hearing[key]}
      onSelect={() => setHearing({ [key]: !hearing[key] })}
    >
      {label}
    </MenuItem>
  ));
}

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
      <HearingItems />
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

export function PresentButton() {
  const presenting = useLab((lab) => lab.presenting);
  return (
    <Button
      aria-label={presenting ? "Exit presentation" : "Present"}
      title={presenting ? "Exit presentation (Escape)" : "Full screen, with large type (F5)"}
      onClick={presenting ? stopPresenting : startPresenting}
    >
      <Icon name={presenting ? "shrink" : "screen"} />
      <span className="header-word">{presenting ? "Exit" : "Present"}</span>
    </Button>
  );
}
