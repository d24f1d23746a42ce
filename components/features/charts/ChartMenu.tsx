import { shallow } from "zustand/shallow";
import {
  chartsOnShow,
  isOffered,
  OPENING_CHARTS,
  withAnother,
  withChart,
  type Circumstances,
} from "../../../src/analysis/charts/column.ts";
import {
  CHART_IDS,
  CHARTS,
  type ChartDefinition,
  type ChartId,
  type ChartInput,
} from "../../../src/analysis/charts/definitions.ts";
import { isNarrowest, type TimeAxis } from "../../../src/analysis/charts/time-window.ts";
import { belongs } from "../../../src/scene/fields/field.ts";
import { useLab } from "../../../src/store/store.ts";
import { MenuHeading, MenuItem } from "../../controls/Menu.tsx";
import { zoomByStep } from "../../plot/use-time-gestures.ts";

export interface ChartMenuProps {
  id: ChartId;
  input: ChartInput;
  times: TimeAxis;
  circumstances: Circumstances;
  /** Whether it fills the column, with a small chart for each run. */
  separate: boolean;
}

type Group = ChartDefinition["group"];

const COLUMNS: Group[][] = [["Momentum"], ["Energy", "Contact"], ["Every body"], ["One body"]];

const WANTING = {
  bumpers: "needs bumpers",
  turning: "needs spin",
  joints: "needs a joint",
  loads: "needs a support",
};

function Quantities({ id, circumstances, groups }: ChartMenuProps & { groups: Group[] }) {
  function choose(next: ChartId) {
    const { charts, setCharts } = useLab.getState();
    const shown = chartsOnShow(charts.column, circumstances);
    const column = withChart(charts.column, shown, shown.indexOf(id), next);
    setCharts({ column, enlarged: charts.enlarged === id ? next : null });
  }
  return groups.map((group) => (
    <div key={group} role="group" aria-label={group}>
      <MenuHeading>{group}</MenuHeading>
      {CHART_IDS.filter(
        (one) => CHARTS[one].group === group && belongs(CHARTS[one], circumstances),
      ).map((one) => {
        const { label, solidLabel = label, needs } = CHARTS[one];
        const disabled = !isOffered(one, circumstances);
        return (
          <MenuItem key={one} checked={one === id} disabled={disabled} onSelect={() => choose(one)}>
            <span>{circumstances.dimensions === 3 ? solidLabel : label}</span>
            {needs && needs !== "plane" && !circumstances[needs] && <small>{WANTING[needs]}</small>}
          </MenuItem>
        );
      })}
    </div>
  ));
}

function Units({ id, input: { energyAsShare, radians } }: ChartMenuProps) {
  const { setCharts, setView } = useLab.getState();
  const { units } = CHARTS[id];
  if (!units) return null;
  const choices = {
    energy: [
      ["Joules", !energyAsShare, () => setCharts({ energyUnit: "joules" })],
      ["% of start", energyAsShare, () => setCharts({ energyUnit: "share" })],
    ],
    spin: [
      ["Degrees", !radians, () => setView({ radians: false })],
      ["Radians", radians, () => setView({ radians: true })],
    ],
  } as const;
  return (
    <div role="group" aria-label="Units">
      <MenuHeading>Units</MenuHeading>
      {choices[units].map(([label, checked, choose]) => (
        <MenuItem key={label} checked={checked} onSelect={choose}>
          {label}
        </MenuItem>
      ))}
    </div>
  );
}

function Actions(props: ChartMenuProps & { onTable: () => void }) {
  const { id, times, circumstances, separate, onTable } = props;
  const { column, enlarged } = useLab((lab) => lab.charts);
  const { setCharts, setTimeWindow } = useLab.getState();
  const shown = chartsOnShow(column, circumstances);
  const end = times.whole ?? times.most;
  const large = enlarged === id;
  const actions: [label: string, offered: boolean, act: () => void][] = [
    ["Show as a table", true, onTable],
    [large ? "Shrink" : "Enlarge", true, () => setCharts({ enlarged: large ? null : id })],
    ["Magnify time", !isNarrowest([times.least, times.most], end), () => zoomByStep(1, end)],
    ["Whole run", times.whole !== undefined, () => setTimeWindow(null)],
    [
      "Hide this chart",
      !large && !separate && shown.filter(Boolean).length > 1,
      () => setCharts({ column: column.with(shown.indexOf(id), "none") }),
    ],
    [
      "Add a chart",
      !large && !separate && shown.includes(null),
      () => setCharts({ column: withAnother(column, circumstances) }),
    ],
    ["Usual charts", !shallow(column, OPENING_CHARTS.column), () => setCharts(OPENING_CHARTS)],
  ];
  return (
    <div role="group" aria-label="This chart">
      <MenuHeading>This chart</MenuHeading>
      {actions
        .filter(([, offered]) => offered)
        .map(([label, , act]) => (
          <MenuItem key={label} onSelect={act}>
            {label}
          </MenuItem>
        ))}
    </div>
  );
}

/** What a chart's title opens: every quantity that it can show, and what can be done with it. */
export function ChartMenu(props: ChartMenuProps & { onTable: () => void }) {
  return (
    <div className="chart-menu">
      {COLUMNS.map((groups) => (
        <div key={groups[0]}>
          <Quantities {...props} groups={groups} />
        </div>
      ))}
      <div>
        <Actions {...props} />
        <Units {...props} />
      </div>
    </div>
  );
}
