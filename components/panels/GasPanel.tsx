import { useMemo, type ReactNode } from "react";
import { hasMystery, HIDDEN } from "../../src/assignment/selectors.ts";
import { formatSize, formatValue } from "../../src/charts/axis.ts";
import { inLab } from "../../src/frames/present.ts";
import { gasConditions, measurePressure, predictPressure } from "../../src/gas/pressure.ts";
import { SpeedSurvey } from "../../src/gas/speeds.ts";
import { isConcealed } from "../../src/store/lesson-slice.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import "../charts/gas-panel.css";
import { SpeedHistogram } from "../charts/SpeedHistogram.tsx";
import { useReadout } from "../charts/use-readout.ts";

const selectAll = (lab: Lab) => lab;

function Figure({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The balls as a gas: their speeds, their temperature, and the pressure that they really exert. */
export function GasPanel() {
  const { scene, setup, present, recorded, run, time } = useReadout(selectAll, 200);
  const mystery = useLab(hasMystery);
  const concealed = useLab(isConcealed);
  const conditions = useMemo(() => gasConditions(setup, scene.track), [setup, scene.track]);
  const speeds = useMemo(
    () => present.speeds ?? new SpeedSurvey(setup).of(present.world),
    [present, setup],
  );
  if (setup.masses.length === 0) return <p className="gas-note">This scene has no balls.</p>;
  if (mystery)
    return <p className="gas-note">Temperature and pressure: {HIDDEN} while a mass is hidden.</p>;

  const recording = recorded?.run === run ? recorded.recording : null;
  const pressure = recording && measurePressure(setup, conditions, recording, time);
  const predicted =
    pressure?.predicted ?? predictPressure(setup, conditions, inLab(present).totals.kinetic);
  const scale = predicted?.hardDisc || pressure?.measured || 1;
  const { packing, caveat } = conditions;
  return (
    <div className="gas-panel">
      <SpeedHistogram speeds={speeds} showMaxwell={!scene.track} />
      <dl>
        <Figure name={scene.track ? "Mean kinetic energy" : "Temperature, kT"}>
          {formatValue(speeds.kT, speeds.kT || 1)} J
        </Figure>
        {packing !== null && (
          <Figure name="Pressure on the walls">
            {pressure
              ? `${formatValue(pressure.measured, scale)} ± ${formatValue(pressure.uncertainty, scale)} N/m`
              : "press Play"}
          </Figure>
        )}
        {predicted && !concealed && packing !== null && (
          <>
            <Figure name={`Hard discs, φ = ${formatSize(packing)}`}>
              {formatValue(predicted.hardDisc, scale)} N/m
            </Figure>
            <Figure name="Ideal gas, NkT/A">{formatValue(predicted.ideal, scale)} N/m</Figure>
          </>
        )}
      </dl>
      <p className="gas-note">
        {pressure && `Wall impulses of the last ${formatSize(pressure.span)} s. `}
        {!concealed && caveat}
      </p>
    </div>
  );
}
