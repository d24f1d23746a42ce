// Reads a session's choice of charts, in either of the forms that links hold.
import { OPENING_CHARTS, type ChartChoices, type Place } from "../../analysis/charts/column.ts";
import { CHART_IDS, CHARTS } from "../../analysis/charts/definitions.ts";
import type { EnergyView } from "../../analysis/charts/energy.ts";
import type { MomentumView } from "../../analysis/charts/momentum.ts";
import { LIMITS } from "../../scene/fields/limits.ts";
import { flag, list, text, type Reader } from "../../scene/fields/readers.ts";
import { among, fields, fieldsOf, orNull, tuple } from "./readers.ts";

const energyUnit = orNull(among("joules", "share"));

const chartChoices = fields<ChartChoices>(OPENING_CHARTS, {
  column: tuple<Place[]>(OPENING_CHARTS.column.length, among("usual", "none", ...CHART_IDS)),
  energyUnit,
  totalsOnly: orNull(flag),
  separate: orNull(flag),
  hidden: list(text(LIMITS.titleLength), 1000),
  enlarged: orNull(among(...CHART_IDS)),
});

/** Links without a `column` chose the charts by these switches, and named the enlarged one. */
const SWITCHES = {
  momentumPart: "x" as "x" | "y" | "angular",
  momentumView: "bodies" as MomentumView,
  energyView: "bodies" as EnergyView,
  energyUnit: OPENING_CHARTS.energyUnit,
  motion: null as "position" | "angle" | null,
  enlarged: null as string | null,
};

const chartSwitches = fields<typeof SWITCHES>(SWITCHES, {
  momentumPart: among("x", "y", "angular"),
  momentumView: among("bodies", "ledger"),
  energyView: among("bodies", "ledger", "error"),
  energyUnit,
  motion: orNull(among("position", "angle")),
  enlarged: orNull(text(LIMITS.titleLength)),
});

const ENERGY_CHARTS = { bodies: "energy", ledger: "energyLedger", error: "energyError" } as const;

function fromSwitches(switches: typeof SWITCHES): ChartChoices {
  const { momentumPart, momentumView, energyView, motion } = switches;
  const momentum = `${momentumPart}${momentumView === "ledger" ? "Ledger" : "Momentum"}` as const;
  const energy = ENERGY_CHARTS[energyView];
  const columns: Record<string, Place[]> = {
    usual: [
      momentum === "xMomentum" ? "usual" : momentum,
      energy === "energy" ? "usual" : energy,
      "usual",
    ],
    position: ["position", "velocity", "none"],
    angle: ["angle", "spin", "none"],
  };
  const named = CHART_IDS.find((id) => CHARTS[id].name === switches.enlarged) ?? null;
  return {
    ...OPENING_CHARTS,
    column: columns[motion ?? "usual"],
    energyUnit: switches.energyUnit,
    enlarged: named === "xMomentum" ? momentum : named === "energy" ? energy : named,
  };
}

export const readCharts: Reader<ChartChoices> = (value, field) =>
  fieldsOf(value, field).column === undefined
    ? fromSwitches(chartSwitches(value, field))
    : chartChoices(value, field);
