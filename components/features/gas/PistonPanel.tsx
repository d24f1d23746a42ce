import { useMemo } from "react";
import {
  describePiston,
  hardDiscPressure,
  pressurePoints,
  readChamber,
} from "../../../src/analysis/gas/piston.ts";
import type { Cylinder } from "../../../src/run/cylinder.ts";
import { bodyColor } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { themed } from "../../../src/text/contrast.ts";
import { formatValue } from "../../../src/text/quantities.ts";
import { PistonPlot } from "./PistonPlot.tsx";

const NO_VALUE = "–";
/** For the second chamber's dots when one gas fills both: the first of these that differs. */
const SPARE_COLORS = ["#c85200", "#0072b2"];

/** The gas on each side of a lid, each with its own column of figures. */
export function PistonPanel({ lab, cylinder }: { lab: Lab; cylinder: Cylinder }) {
  const { scene, setup, recorded, run, time, concealed } = lab;
  const recording = recorded?.run === run ? recorded.recording : null;
  const piston = useMemo(
    () => describePiston(setup, cylinder, scene.track),
    [setup, cylinder, scene.track],
  );
  const chambers = useMemo(() => {
    const own = piston.charges.map(({ firstBall }) =>
      bodyColor(scene, { kind: "ball", index: firstBall }),
    );
    const colors = [...new Set([...own, ...SPARE_COLORS])];
    return piston.charges.map((charge, k) => {
      const record = recording?.chambers[k];
      const points = record ? pressurePoints(charge, record, recording) : [];
      return { charge, record, color: colors[k], points };
    });
  }, [piston, recording, scene]);
  const whole = setup.box!.size[0] * setup.box!.size[1];
  const showLaws = piston.lawsApply && !concealed;
  const known = time <= (recording?.reached ?? 0);

  const columns = chambers.map(({ charge, record, points }) => {
    const { area, kT, slowKT, work } = readChamber(charge, record, time);
    const last = points.findLast(({ to }) => to <= time);
    const law = last ? hardDiscPressure(charge, last.area, last.kinetic) : null;
    const write = (value: number | null, scale: number) =>
      value === null ? NO_VALUE : formatValue(value, scale || 1);
    const heatScale = Math.min(kT, charge.kinetic / charge.count) || kT;
    const scale = last?.measured ?? 1;
    return {
      "Area (m²)": write(area, whole),
      "Temperature, kT (J)": write(kT, heatScale),
      ...(showLaws && { "Adiabatic kT (J)": write(slowKT, heatScale) }),
      ...(piston.workKnown && { "Work on the gas (J)": write(work, charge.kinetic) }),
      "Latest pressure (N/m)": last
        ? `${write(last.measured, scale)} ± ${write(last.uncertainty, scale)}`
        : NO_VALUE,
      ...(showLaws && { "Its hard-disc law (N/m)": write(law, scale) }),
    } as Record<string, string>;
  });
  return (
    <div className="gas-panel piston-panel">
      <PistonPlot {...{ chambers, whole, time }} showCurves={showLaws} />
      <table aria-label="The gas">
        {chambers.length > 1 && (
          <thead>
            <tr>
              <td />
              {chambers.map(({ charge, color }) => (
                <th key={charge.name} scope="col" style={{ color: themed(color) }}>
                  {charge.name}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {Object.keys(columns[0]).map((name) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {columns.map((column, k) => (
                <td key={k}>{known ? column[name] : "…"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="gas-note">
        Each dot is a mean of the impulses on the walls and lid. {!concealed && piston.caveat}
      </p>
    </div>
  );
}
