import { useMemo } from "react";
import { formatSize, formatValue, HIDDEN } from "../../../src/text/quantities.ts";
import { stateOf } from "../../../physics/index.ts";
import { energyInKT } from "../../../src/analysis/gas/equipartition.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { angleUnits } from "../../../src/text/rounding.ts";
import { gasConditions, type Pressure } from "../../../src/analysis/gas/pressure.ts";
import { readGas } from "../../../src/analysis/gas/reading.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { type Speeds, SpeedSurvey } from "../../../src/run/speeds.ts";
import { themed } from "../../../src/text/contrast.ts";
import { bodyColor, bodyLabel } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { useReadout } from "../../controls/store-hooks.ts";
import { isBoard } from "../../../src/analysis/gas/is-board.ts";
import { speedTable } from "../../../src/features/accessibility/tables/other-tables.ts";
import { findCylinder } from "../../../src/run/cylinder.ts";
import { axisUpTo } from "../../../src/text/axis.ts";
import { TableButton } from "../../plot/TableButton.tsx";
import { BoardPanel } from "./BoardPanel.tsx";
import { Figure } from "./Figure.tsx";
import { Histogram } from "./Histogram.tsx";
import { PistonPanel } from "./PistonPanel.tsx";
import "./gas-panel.css";

const selectAll = (lab: Lab) => lab;

function SpeedHistogram({ speeds, showMaxwell }: { speeds: Speeds; showMaxwell: boolean }) {
  const { counts, binWidth, maxwell, beyond } = speeds;
  return (
    <Histogram
      name="Balls by speed"
      label="Histogram of the balls’ speeds"
      axis={axisUpTo(counts.length * binWidth, 5)}
      unit="m/s"
      edges={Array.from({ length: counts.length + 1 }, (_, edge) => edge * binWidth)}
      counts={counts}
      curve={maxwell}
      curveName={showMaxwell ? "Maxwell, 2D" : undefined}
      remark={beyond > 0 ? `${beyond.toLocaleString("en")} off the scale` : undefined}
    >
      <TableButton name="Speed histogram" tables={() => [speedTable(speeds, showMaxwell)]} />
    </Histogram>
  );
}

/** More would not fit on one line. */
const MOST_GASES = 3;

function EachGas({ scene, mixture }: { scene: Scene; mixture: { first: number; kT: number }[] }) {
  const gases = mixture.slice(0, MOST_GASES);
  const scale = Math.max(...gases.map(({ kT }) => kT)) || 1;
  return (
    <Figure name={`kT of gas ${gases.map((_, index) => index + 1).join(", ")}`}>
      {gases.map(({ first, kT }, index) => (
        <span
          key={first}
          style={{ color: themed(bodyColor(scene, { kind: "ball", index: first })) }}
        >
          {formatValue(kT, scale)}
          {index + 1 < gases.length ? ", " : " "}
        </span>
      ))}
      J
    </Figure>
  );
}

/** The gas's rotation as a whole, beside its box's. */
function Spins({ gas, box, radians }: { gas: number; box: number; radians: boolean }) {
  const { spin: unit, perRadian } = angleUnits(radians);
  const scale = perRadian * Math.max(Math.abs(gas), Math.abs(box));
  const write = (spin: number) =>
    formatValue(perRadian * spin, scale) + (radians ? " " : "") + unit;
  return (
    <>
      <Figure name="Spin of the gas, L/I">{write(gas)}</Figure>
      <Figure name="Spin of the box">{write(box)}</Figure>
    </>
  );
}

/** The selected body's share of the heat, beside what equipartition gives it. */
function BodyShares({ lab: { scene, setup, recorded, run, time, concealed } }: { lab: Lab }) {
  const shares = recorded?.run === run && energyInKT(setup, recorded.recording, time);
  if (!shares) return null;
  const name = bodyLabel(shares.body, scene);
  const write = (share: number, theory: string) =>
    `${share.toFixed(2)} kT${concealed ? "" : ` (theory ${theory})`}`;
  return (
    <>
      <Figure name={`${name}, mean energy of travel`}>{write(shares.travel, "1")}</Figure>
      {shares.turning !== null && (
        <Figure name={`${name}, mean energy of turning`}>{write(shares.turning, "½")}</Figure>
      )}
    </>
  );
}

/** The laws use the mean temperature of the pressure's span, which a cooling gas has left behind. */
function describeSpan({ span, kT, predicted }: Pressure, now: number): string {
  const changed = predicted && Math.abs(kT - now) > 0.01 * now;
  const temperature = changed ? `, when kT averaged ${formatValue(kT, kT || 1)} J` : "";
  return `Wall impulses of the last ${formatSize(span)} s${temperature}. `;
}

/** The balls as a gas: their speeds, their temperature, and the pressure that they really exert. */
function WholeGas({ lab }: { lab: Lab }) {
  const { scene, setup, concealed } = lab;
  const conditions = useMemo(() => gasConditions(setup, scene.track), [setup, scene.track]);
  const survey = useMemo(() => new SpeedSurvey(setup), [setup]);
  const { speeds, mixture, pressure, predicted } = readGas(lab, survey, conditions);
  const scale = predicted?.hardDisc || pressure?.measured || 1;
  const { packing, caveat } = conditions;
  const boxSpin = setup.box ? stateOf(inLab(lab.present).world, "box").spin : 0;
  return (
    <div className="gas-panel">
      <SpeedHistogram speeds={speeds} showMaxwell={!scene.track && !concealed} />
      <dl>
        <Figure name={scene.track ? "Mean kinetic energy" : "Temperature, kT"}>
          {formatValue(speeds.kT, speeds.kT || 1)} J
        </Figure>
        {mixture.length > 0 && <EachGas scene={scene} mixture={mixture} />}
        {boxSpin !== 0 && <Spins gas={speeds.spin} box={boxSpin} radians={lab.view.radians} />}
        {!scene.track && <BodyShares lab={lab} />}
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
        {boxSpin !== 0 && "The speeds and kT leave out the gas’s spin. "}
        {pressure && describeSpan(pressure, speeds.kT)}
        {!concealed && caveat}
      </p>
    </div>
  );
}

/** A crowd of balls, as the bins of a board, the chambers of a cylinder, or one gas. */
export default function GasPanel() {
  const lab = useReadout(selectAll, 200);
  const { setup } = lab;
  const cylinder = useMemo(() => findCylinder(setup), [setup]);
  if (setup.masses.length === 0) return <p className="gas-note">This scene has no balls.</p>;
  if (isBoard(setup)) return <BoardPanel lab={lab} />;
  if (hasMystery(lab))
    return <p className="gas-note">Temperature and pressure: {HIDDEN} while a mass is hidden.</p>;
  return cylinder ? <PistonPanel {...{ lab, cylinder }} /> : <WholeGas lab={lab} />;
}
