import { useLab } from "../../../src/store/store.ts";
import { MenuItem, MenuHeading } from "../../controls/Menu.tsx";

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

/** The settings of this device, as items of a menu. */
export function DisplayItems() {
  const themeChoice = useLab((lab) => lab.themeChoice);
  const chartsShown = useLab((lab) => lab.chartsShown);
  const { chooseTheme, setDisplay } = useLab.getState();
  return (
    <>
      <MenuHeading>Theme</MenuHeading>
      {THEMES.map(([choice, name]) => (
        <MenuItem
          key={choice}
          checked={choice === themeChoice}
          onSelect={() => chooseTheme(choice)}
        >
          {name}
        </MenuItem>
      ))}
      <MenuHeading>Screen and sound</MenuHeading>
      <MenuItem checked={chartsShown} onSelect={() => setDisplay({ chartsShown: !chartsShown })}>
        Charts beside the stage
      </MenuItem>
      <HearingItems />
      <MenuItem onSelect={() => setDisplay({ keysListed: true })}>
        <span className="menu-tick" />
        List the keys
      </MenuItem>
    </>
  );
}
