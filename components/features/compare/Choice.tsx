import { Menu, MenuItem } from "../../controls/Menu.tsx";

interface ChoiceProps {
  /** Names the menu for a screen reader. */
  label: string;
  /** What the button shows if no option is chosen. */
  otherwise?: string;
  options: { name: string; chosen: boolean; choose: () => void }[];
}

/** One of several, from a menu that shows the one chosen. */
export function Choice({ label, otherwise = "Choose…", options }: ChoiceProps) {
  const shown = options.find(({ chosen }) => chosen)?.name ?? otherwise;
  return (
    <Menu small label={<span className="compare-choice">{shown}</span>} name={`${label}: ${shown}`}>
      {options.map(({ name, chosen, choose }, index) => (
        <MenuItem key={index} checked={chosen} onSelect={choose}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}
