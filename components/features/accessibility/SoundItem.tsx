import { useLab } from "../../../src/store/store.ts";
import { MenuItem } from "../../controls/Menu.tsx";

const ITEMS = [
  ["sound", "Impact sounds"],
  ["speech", "Tell a screen reader of impacts"],
] as const;

export function SoundItem() {
  const hearing = useLab((lab) => lab.hearing);
  const setHearing = useLab((lab) => lab.setHearing);
  return ITEMS.map(([key, label]) => (
    <MenuItem
      key={key}
      checked={hearing[key]}
      onSelect={() => setHearing({ [key]: !hearing[key] })}
    >
      {label}
    </MenuItem>
  ));
}
