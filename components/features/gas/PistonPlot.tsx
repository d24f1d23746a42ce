import {
  adiabaticEnergy,
  type Charge,
  hardDiscPressure,
  idealAdiabat,
  type PressurePoint,
} from "../../../src/analysis/gas/piston.ts";
import type { PlotArea } from "../../../src/analysis/charts/plot-area.ts";
import { useMemo } from "react";
import { axisUpTo, valueAxis } from "../../../src/text/axis.ts";
import { themed } from "../../../src/text/contrast.ts";
import { formatValue } from "../../../src/text/quantities.ts";
import type { Curve } from "../../plot/Curves.tsx";
import { StudyPlot } from "../../plot/StudyPlot.tsx";
import { TableButton } from "../../plot/TableButton.tsx";

export interface Plotted {
  charge: Charge;
  color: string;
  /** Of the whole run, so that the axes hold still while it plays. */
  points: PressurePoint[];
}

interface PistonPlotProps {
  chambers: Plotted[];
  /** The box's area. */
  whole: number;
  time: number;
  showCurves: boolean;
}

const CURVE_POINTS = 120;
/** Pressures to come may stretch the axis by up to this factor. More would flatten the dots so far. */
const HEADROOM = 10;

/** The top of the pressure axis: that of the whole run, or a step on the way to it. */
function highestPressure(chambers: Plotted[], time: number): number {
  const start = Math.max(...chambers.map(({ charge }) => (1.2 * charge.kinetic) / charge.area));
  const points = chambers.flatMap((chamber) => chamber.points);
  const [soFar, ever] = [points.filter(({ to }) => to <= time), points].map((some) =>
    Math.max(start, ...some.map(({ measured, uncertainty }) => measured + uncertainty)),
  );
  const steps = Math.max(1, Math.ceil(Math.log(soFar / start) / Math.log(HEADROOM)));
  return start > 0 ? Math.min(ever, start * HEADROOM ** steps) : ever;
}

function slowPressure(charge: Charge, area: number): number | null {
  const energy = adiabaticEnergy(charge, area);
  return energy === null ? null : hardDiscPressure(charge, area, energy);
}

function curvesOf(chambers: Plotted[], whole: number, most: number): Curve[] {
  // One line serves every chamber, with a break between them.
  const through = (pressure: (charge: Charge, area: number) => number | null) =>
    chambers.flatMap(({ charge }) =>
      Array.from({ length: CURVE_POINTS + 1 }, (_, k) => {
        const x = (whole * k) / CURVE_POINTS;
        const y = k > 0 ? pressure(charge, x) : null;
        return { x, y: y !== null && y < 2 * most ? y : null };
      }),
    );
  return [
    { name: "Adiabat", color: "#17202b", points: through(slowPressure), width: 2 },
    {
      name: "PA² fixed",
      color: "#5b6877",
      points: through(idealAdiabat),
      dash: "5 4",
      width: 2,
    },
  ];
}

/** Measured pressure against area, up to the playhead, beside the adiabatic curves. */
export function PistonPlot({ chambers, whole, time, showCurves }: PistonPlotProps) {
  const y = { ...valueAxis(0, highestPressure(chambers, time), 0), title: "Pressure (N/m)" };
  const lines = useMemo(
    () => (showCurves ? curvesOf(chambers, whole, y.most) : []),
    [chambers, whole, y.most, showCurves],
  );
  const shown = chambers.map((chamber) => ({
    ...chamber,
    points: chamber.points.filter(({ to }) => to <= time),
  }));
  const marks = (area: PlotArea) =>
    shown.map(({ charge, color, points }) => (
      <g key={charge.name} className="piston-points" style={{ color: themed(color) }}>
        {points.map(({ to, area: at, measured, uncertainty }, k) => (
          <g key={to}>
            <path
              d={`M${area.x(at)} ${area.y(measured - uncertainty)}V${area.y(measured + uncertainty)}`}
            />
            <circle
              cx={area.x(at)}
              cy={area.y(measured)}
              r={area.rem * (k + 1 < points.length ? 0.18 : 0.35)}
            />
          </g>
        ))}
      </g>
    ));
  const tables = () =>
    shown.map(({ charge, points }) => ({
      title: `Pressure against area${shown.length > 1 ? `: ${charge.name}` : ""}`,
      columns: [
        "Measured over (s)",
        "Area (m²)",
        "Pressure (N/m)",
        ...(showCurves ? ["Adiabatic (N/m)"] : []),
      ],
      rows: points.map(({ from, to, area, measured, uncertainty }) => {
        const slow = slowPressure(charge, area);
        return [
          `${formatValue(from, time)} to ${formatValue(to, time)}`,
          formatValue(area, whole),
          `${formatValue(measured, y.most)} ± ${formatValue(uncertainty, y.most)}`,
          ...(showCurves ? [slow === null ? "solid" : formatValue(slow, y.most)] : []),
        ];
      }),
      notes: [],
    }));
  return (
    <StudyPlot
      x={{ ...axisUpTo(whole), title: "Area (m²)" }}
      {...{ y, lines, marks }}
      controls={<TableButton name="Pressure plot" tables={tables} />}
    />
  );
}
