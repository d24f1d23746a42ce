import { movableBalls } from "../../src/scene/kinds/index.ts";
import { isSolid } from "../../physics/index.ts";
import { firstDie } from "../../src/scene/kinds/block.ts";
import { isBoard } from "../../src/analysis/gas/is-board.ts";
import { Tabs } from "radix-ui";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useLab } from "../../src/store/store.ts";
import { TABS, type Tab } from "../../src/store/view.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Sheet } from "../controls/Sheet.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { useSceneFocus } from "../controls/store-hooks.ts";
import { ComparePanel } from "../features/compare/ComparePanel.tsx";
import { Restitution } from "../features/editor/Restitution.tsx";
import "./panels.css";

const BodiesPanel = onDemand(() => import("../features/editor/bodies/BodiesPanel.tsx"));
const EquationsPanel = onDemand(() => import("../features/equations/Equations.tsx"));
const DataPanel = onDemand(() => import("../features/measurements/DataPanel.tsx"));
const GasPanel = onDemand(() => import("../features/gas/GasPanel.tsx"));
const ImpactsPanel = onDemand(() => import("../features/impacts/ImpactsPanel.tsx"));
const ThrowsPanel = onDemand(() => import("../features/throws/ThrowsPanel.tsx"));
const WorldPanel = onDemand(() => import("../features/editor/world/WorldPanel.tsx"));

/** Fewer balls than this in a box have no statistics worth showing. */
const LEAST_GAS = 30;

/** Opens Details at the tab where it was left in this scene. */
export function DetailsButton() {
  const tab = useLab((lab) => lab.tab);
  const sceneEpoch = useLab((lab) => lab.sceneEpoch);
  const [left, setLeft] = useState<{ tab: Tab; sceneEpoch: number } | null>(null);
  const last = left?.sceneEpoch === sceneEpoch ? left.tab : "Bodies";
  if (tab && tab !== last) setLeft({ tab, sceneEpoch });
  function toggle() {
    flushSync(() => useLab.getState().showTab(tab ? null : last));
    // In a stacked lab it may open below the window's edge.
    document.querySelector(".panels")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <Button
      className="details-button"
      aria-expanded={tab !== null}
      title="The tables, the world’s settings, the impacts, the equations and your data"
      onClick={toggle}
    >
      Details
      <Icon name="down" />
    </Button>
  );
}

/** The drawer under the stage. */
export function Details() {
  const chosen = useLab((lab) => lab.tab);
  const showTab = useLab((lab) => lab.showTab);
  const [section, setSection] = useState("Scene");
  const isGas = useLab(({ setup }) => setup.box !== null && movableBalls(setup) >= LEAST_GAS);
  const crowd = useLab(({ setup }) => (isBoard(setup) ? "Bins" : "Gas"));
  const sceneEpoch = useLab((lab) => lab.sceneEpoch);
  const solid = useLab(({ scene }) => isSolid(scene));
  const die = useLab(({ scene }) => firstDie(scene));
  const tabs = {
    Bodies: <BodiesPanel key={sceneEpoch} />,
    World: <WorldPanel key={sceneEpoch} section={section} onSection={setSection} />,
    Impacts: <ImpactsPanel />,
    ...(!solid && { Equations: <EquationsPanel /> }),
    Compare: <ComparePanel />,
    ...(!solid && { Data: <DataPanel /> }),
    ...(die !== null && { Throws: <ThrowsPanel die={die} /> }),
    ...(isGas &&
      !solid && {
        Gas: (
          <Sheet title={crowd}>
            <GasPanel />
          </Sheet>
        ),
      }),
  };

  useSceneFocus("gas", (wanted) => {
    if (wanted) showTab("Gas");
    else if (useLab.getState().tab === "Gas") showTab(null);
  });

  // Data that have no model yet show nowhere but in their tab.
  useEffect(() => {
    const { scene, tab } = useLab.getState();
    if (scene.measurement && !scene.measurement.model && (tab ?? "Bodies") === "Bodies")
      showTab("Data");
  }, [sceneEpoch, showTab]);

  // Picking the box brings up its settings, as picking a ball brings up its row. It does not open
  // the drawer, which would move the stage under the pointer.
  useEffect(
    () =>
      useLab.subscribe(({ selected, tab }, before) => {
        if (!tab || selected === before.selected || selected.at(-1)?.kind !== "box") return;
        showTab("World");
        setSection((now) => (now === "Forces" ? now : "Box"));
      }),
    [showTab],
  );

  if (!chosen) return null;
  return (
    <Tabs.Root
      className="panels"
      data-tab={chosen in tabs ? chosen : "Bodies"}
      value={chosen in tabs ? chosen : "Bodies"}
      onValueChange={(name) => showTab(TABS.find((tab) => tab === name) ?? "Bodies")}
    >
      <div className="panels-head">
        <Tabs.List className="panels-tabs" aria-label="Details">
          {Object.keys(tabs).map((name) => (
            <Tabs.Trigger key={name} value={name}>
              {name === "Gas" ? crowd : name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Restitution />
      </div>
      {Object.entries(tabs).map(([name, panel]) => (
        <Tabs.Content key={name} value={name} className="panels-content">
          {panel}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
