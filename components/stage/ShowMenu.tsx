import type { ReactNode } from "react";
import { isSolid } from "../../physics/index.ts";
import { isInner, movableCount, refOf } from "../../src/scene/kinds/index.ts";
import { SMALL_SCENE } from "../../src/run/recording.ts";
import { useLab } from "../../src/store/store.ts";
import type { View } from "../../src/store/view.ts";
import { hasMystery } from "../../src/analysis/visibility/policy.ts";
import { Icon } from "../controls/Icon.tsx";
import { Menu, MenuHeading, MenuItem } from "../controls/Menu.tsx";
import { useSceneFocus } from "../controls/store-hooks.ts";
import { numberedBodies } from "./core/level-of-detail.ts";
import { useStage } from "./core/stage-context.ts";
import { LEAST_ZOOM, MOST_ZOOM, useZoom, zoomStage } from "./core/viewpoint.ts";

type Switch = { [Key in keyof View]: View[Key] extends boolean ? Key : never }[keyof View];

const GROUPS = {
  "On the bodies": [
    ["arrows", "Velocity arrows"],
    ["spinArrows", "Angular velocity arrows, ω"],
    ["angularArrows", "Angular momentum arrows, L"],
    ["momentumArrows", "Momentum arrows"],
    ["changeArrows", "Change in momentum, Δp"],
    ["forces", "Forces"],
    ["values", "Values"],
    ["centreOfMass", "Centre of mass"],
    ["colorBySpeed", "Colour by speed"],
  ],
  Paths: [
    ["trails", "Trails and impact marks"],
    ["forecast", "Dotted forecast"],
    ["follow", "Path of the selected body"],
    ["strobe", "Strobe marks"],
  ],
  Instruments: [
    ["kineticEnergy", "Energy bar"],
    ["grid", "Measuring grid"],
    ["ruler", "Ruler"],
    ["protractor", "Protractor"],
    ["momentumDiagram", "Momentum diagram"],
  ],
  "In the table": [
    ["polar", "Speed and angle"],
    ["angularMomentum", "Angular momentum"],
    ["radians", "Spin in rad/s"],
    ["moreDigits", "More digits"],
  ],
} satisfies Record<string, [Switch, string][]>;

const ONLY_IN_SPACE = new Set<Switch>(["spinArrows", "angularArrows"]);
const ALSO_IN_SPACE = new Set<Switch>([
  "arrows",
  "trails",
  "forecast",
  "follow",
  "kineticEnergy",
  "grid",
  "angularMomentum",
  "radians",
  "moreDigits",
]);

const useSolid = () => useLab((lab) => isSolid(lab.setup));

/** In a crowd these show only the selected bodies. */
const BODY_BY_BODY = new Set<Switch>([
  "trails",
  "momentumArrows",
  "changeArrows",
  "forces",
  "values",
  "strobe",
]);

const PARTITIONS = [
  ["quadtree", "Quadtree"],
  ["grid", "Uniform grid"],
] as const;

/** What needs a body to show has one picked for it, if none is selected. */
function turn(key: Switch, on: boolean) {
  const { setView, selected, select, setup } = useLab.getState();
  const count = movableCount(setup);
  const needsBody = key === "follow" || (BODY_BY_BODY.has(key) && count > SMALL_SCENE);
  if (on && needsBody && count > 0 && !selected.some(isInner)) {
    select(numberedBodies(setup)[0] ?? refOf(setup, 0));
  }
  setView({ [key]: on });
  // A tool that is put away comes back within sight.
  if (key === "ruler") setView({ rulerPoints: null });
  if (key === "protractor") setView({ protractorPoints: null });
}

function Group({ name }: { name: keyof typeof GROUPS }) {
  const view = useLab((lab) => lab.view);
  const mystery = useLab(hasMystery);
  const solid = useSolid();
  const offered = GROUPS[name].filter(
    ([key]) => ALSO_IN_SPACE.has(key) || ONLY_IN_SPACE.has(key) === solid,
  );
  return (
    <>
      <MenuHeading>{name}</MenuHeading>
      {offered.map(([key, label]) => (
        <MenuItem
          key={key}
          checked={view[key]}
          disabled={
            mystery && (key === "centreOfMass" || key === "forces" || key === "angularArrows")
          }
          onSelect={() => turn(key, !view[key])}
        >
          {label}
        </MenuItem>
      ))}
    </>
  );
}

const ZOOMS = [
  ["Zoom in", "plus", 2],
  ["Zoom out", "minus", 0.5],
] as const;

/** These leave the menu open, so that they can be pressed again. */
function ZoomItems() {
  const { viewpoint } = useStage();
  const zoom = useZoom();
  return ZOOMS.map(([name, icon, factor]) => (
    <MenuItem
      key={name}
      disabled={factor > 1 ? zoom >= MOST_ZOOM : zoom <= LEAST_ZOOM}
      onSelect={(event) => {
        event.preventDefault();
        zoomStage(viewpoint, factor);
      }}
    >
      <Icon name={icon} />
      {name}
    </MenuItem>
  ));
}

function PartitionItems() {
  const partition = useLab((lab) => lab.view.partition);
  const setView = useLab((lab) => lab.setView);
  return (
    <>
      <MenuHeading>How neighbours are found</MenuHeading>
      {PARTITIONS.map(([kind, name]) => (
        <MenuItem
          key={kind}
          checked={partition === kind}
          onSelect={() => setView({ partition: partition === kind ? "none" : kind })}
        >
          {name}
        </MenuItem>
      ))}
    </>
  );
}

export function ShowMenu({ frameItems }: { frameItems: ReactNode }) {
  const solid = useSolid();
  useSceneFocus("path", (wanted) => turn("follow", wanted));
  useSceneFocus("angular momentum", (wanted) => {
    useLab
      .getState()
      .setView({ angularMomentum: wanted, spinArrows: wanted, angularArrows: wanted });
  });
  return (
    <Menu label="Show">
      <div className="menu-columns">
        <div>
          <Group name="On the bodies" />
          <Group name="Paths" />
        </div>
        <div>
          <Group name="Instruments" />
          <Group name="In the table" />
          {!solid && <PartitionItems />}
        </div>
        <div>
          <MenuHeading>Camera</MenuHeading>
          <ZoomItems />
          {!solid && frameItems}
        </div>
      </div>
    </Menu>
  );
}
