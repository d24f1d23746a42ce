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
    { name: "Adiabatic, discs", color: "#17202b", points: through(slowPressure), width: 2 },
    {
      name: "Ideal, PA² fixed",
      color: "#5b6877",
      points: through(idealAdiabat),
      dash: "5 4",
      width: 2,
    },
  ];
}

/** Measured pressure against area, up to the playhead, beside the adiabatic curves. */
export function PistonPlot({ chambers, whole, time, showCurves }: PistonPlotProps) {
  const highest = Math.max(
    ...chambers.flatMap(({ charge, points }) => [
      (1.2 * charge.kinetic) / charge.area,
      ...points.map(({ measured, uncertainty }) => measured + uncertainty),
    ]),
  );
  const y = { ...valueAxis(0, highest, 0), title: "Pressure (N/m)" };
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
        "Until (s)",
        "Area (m²)",
        "Pressure (N/m)",
        ...(showCurves ? ["Adiabatic (N/m)"] : []),
      ],
      rows: points.map(({ to, area, measured, uncertainty }) => {
        const slow = slowPressure(charge, area);
        return [
          formatValue(to, time),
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
