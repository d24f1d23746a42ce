import { bodyCount, refOf } from "../../src/editing/bodies.ts";
import { useLab } from "../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../controls/Menu.tsx";
import { useSceneFocus } from "../use-scene-focus.ts";
import { meshedBodies } from "./cast.ts";

const LAYERS = [
  ["arrows", "Velocity arrows"],
  ["forecast", "Dotted forecast"],
  ["grid", "Measuring grid"],
  ["colorBySpeed", "Colour by speed"],
] as const;

const PARTITIONS = [
  ["quadtree", "Quadtree"],
  ["grid", "Uniform grid"],
] as const;

/** Following needs a body to follow, so one is picked if none is selected. */
function setFollow(follow: boolean) {
  const { setView, selected, select, setup } = useLab.getState();
  const nothingPicked = selected.every((body) => body.kind === "box");
  if (follow && nothingPicked && bodyCount(setup) > 0) {
    select(meshedBodies(setup)[0] ?? refOf(setup, 0));
  }
  setView({ follow });
}

export function ShowMenu() {
  const view = useLab((lab) => lab.view);
  const setView = useLab((lab) => lab.setView);
  useSceneFocus("path", setFollow);
  return (
    <Menu label="Show" small align="end">
      {LAYERS.map(([key, name]) => (
        <MenuItem key={key} checked={view[key]} onSelect={() => setView({ [key]: !view[key] })}>
          {name}
        </MenuItem>
      ))}
      <MenuItem checked={view.follow} onSelect={() => setFollow(!view.follow)}>
        Path of the selected body
      </MenuItem>
      <MenuItem
        checked={view.moreDigits}
        onSelect={() => setView({ moreDigits: !view.moreDigits })}
      >
        More digits in the table
      </MenuItem>
      <MenuHeading>How neighbours are found</MenuHeading>
      {PARTITIONS.map(([kind, name]) => (
        <MenuItem
          key={kind}
          checked={view.partition === kind}
          onSelect={() => setView({ partition: view.partition === kind ? "none" : kind })}
        >
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}
