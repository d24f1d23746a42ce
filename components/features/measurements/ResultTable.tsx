import type { Analysis } from "../../../src/analysis/measurements/fitting/analyse.ts";
import type {
  Change,
  MeasuredImpact,
} from "../../../src/analysis/measurements/fitting/measure-impact.ts";
import type { Estimate } from "../../../src/analysis/measurements/fitting/window-fit.ts";
import { resultRows, typeset } from "../../../src/analysis/measurements/results.ts";

/** After, as a share of before. */
function kept({ before, after }: Change<Estimate>): string {
  return `${Math.round((100 * after.value) / before.value)}%`;
}

export function ResultTable({ analysis, impact }: { analysis: Analysis; impact: MeasuredImpact }) {
  const { restitution, t, points, massRatio, energy, fits } = impact;
  return (
    <>
      <table className="data-figures data-results">
        <caption>
          <strong>
            Restitution <output aria-label="Fitted restitution">{typeset(restitution)}</output>
          </strong>{" "}
          at {typeset(t)}&nbsp;s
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
              <td>{typeset(before)}</td>
              <td>{typeset(after)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="data-hint">
        {energy &&
          energy.before.value > 0 &&
          `About ${kept(energy)} of the kinetic energy is left. `}
        {fits.some(({ curves }) => curves.some(({ errors }) => errors[2] > 0)) ? "Curves" : "Lines"}{" "}
        are fitted in the shaded windows: drag them. Each&nbsp;± is one standard deviation.
        {!analysis.masses && " Type the masses for momentum and energy."}
        {massRatio &&
          massRatio.value > 0 &&
          ` Momentum would be conserved with m₁/m₂ = ${typeset(massRatio)}.`}
      </p>
    </>
  );
}
