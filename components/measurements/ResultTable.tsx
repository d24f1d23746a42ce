import type { Analysis } from "../../src/measurements/analysis/analyse.ts";
import type { MeasuredImpact } from "../../src/measurements/analysis/measure-impact.ts";
import type { Estimate } from "../../src/measurements/analysis/window-fit.ts";
import { resultRows, withError } from "../../src/measurements/results.ts";

const write = (estimate: Estimate) => withError(estimate).replace("-", "−");

export function ResultTable({ analysis, impact }: { analysis: Analysis; impact: MeasuredImpact }) {
  const { restitution, t, points, massRatio, fits } = impact;
  return (
    <>
      <table className="data-table data-results">
        <caption>
          <strong>
            Restitution <output aria-label="Fitted restitution">{write(restitution)}</output>
          </strong>{" "}
          at {write(t)} s
        </caption>
        <thead>
          <tr>
            <td />
            <th scope="col">Before ({points.before} points)</th>
            <th scope="col">After ({points.after} points)</th>
          </tr>
        </thead>
        <tbody>
          {resultRows(analysis, impact).map(({ label, axis, unit, before, after }) => (
            <tr key={label + axis}>
              <th scope="row">
                {label}
                {axis && `, ${axis}`} <span>({unit})</span>
              </th>
              <td>{write(before)}</td>
              <td>{write(after)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="data-hint">
        {fits.some(({ bent }) => bent) ? "Parabolas" : "Lines"} are fitted in the shaded windows,
        which you can drag. Each ± is one standard deviation.
        {!analysis.masses && " Type the masses for momentum and energy."}
        {massRatio &&
          massRatio.value > 0 &&
          ` Momentum would be conserved with m₁/m₂ = ${write(massRatio)}.`}
      </p>
    </>
  );
}
