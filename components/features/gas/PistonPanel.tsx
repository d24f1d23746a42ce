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

/** The gas on each side of a lid, each with its own column of figures. */
export function PistonPanel({ lab, cylinder }: { lab: Lab; cylinder: Cylinder }) {
  const { scene, setup, recorded, run, time, concealed } = lab;
  const recording = recorded?.run === run ? recorded.recording : null;
  const piston = useMemo(
    () => describePiston(setup, cylinder, scene.track),
    [setup, cylinder, scene.track],
  );
  const chambers = useMemo(
    () =>
      piston.charges.map((charge, k) => {
        const record = recording?.chambers[k];
        const color = bodyColor(scene, { kind: "ball", index: charge.firstBall });
        const points = record ? pressurePoints(charge, record, recording) : [];
        return { charge, record, color, points };
      }),
    [piston, recording, scene],
  );
  const whole = setup.box!.size[0] * setup.box!.size[1];
  const showLaws = piston.lawsApply && !concealed;
  const known = time <= (recording?.reached ?? 0);

  const columns = chambers.map(({ charge, record, points }) => {
    const { area, kT, slowKT, work } = readChamber(charge, record, time);
    const last = points.findLast(({ to }) => to <= time);
    const law = last ? hardDiscPressure(charge, last.area, last.kinetic) : null;
    const write = (value: number | null, scale: number) =>
      value === null ? NO_VALUE : formatValue(value, scale || 1);
    const scale = last?.measured ?? 1;
    return {
      "Area (m²)": write(area, whole),
      "Temperature, kT (J)": write(kT, kT),
      ...(showLaws && { "Adiabatic kT (J)": write(slowKT, kT) }),
      ...(piston.workKnown && { "Work done by the lid (J)": write(work, charge.kinetic) }),
      "Pressure (N/m)": last
        ? `${write(last.measured, scale)} ± ${write(last.uncertainty, scale)}`
        : NO_VALUE,
      ...(showLaws && { "Hard-disc law (N/m)": write(law, scale) }),
      "Measured over (s)": last
        ? [last.from, last.to].map((t) => write(t, scene.duration)).join(" to ")
        : NO_VALUE,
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
        Dots are measured from the impulses on the walls and lid. {!concealed && piston.caveat}
      </p>
    </div>
  );
}
