import { touchCaveat, type ChartedTouch } from "../../../src/analysis/charts/force-chart.ts";
import { formatQuantity } from "../../../src/text/quantities.ts";
import { themed } from "../../../src/text/contrast.ts";
import { useLab } from "../../../src/store/store.ts";

/** What each charted touch comes to. This run's figures wait for the playhead, so a class can predict. */
export function TouchTable({ touches }: { touches: ChartedTouch[] }) {
  const own = touches.at(0)?.touch;
  const known = useLab((lab) => !!own && lab.time >= own.began + (own.ended ? own.duration : 0));
  if (!own) return null;
  const caveat = known && touchCaveat(own);
  return (
    <footer className="touch-table">
      <table aria-label="Touches">
        <thead>
          <tr>
            <th scope="col">Linear bumper</th>
            <th scope="col">Area = impulse</th>
            <th scope="col">Peak force</th>
            <th scope="col">Contact time</th>
          </tr>
        </thead>
        <tbody>
          {touches.map(({ touch, pin, stiffness, lines }) => {
            const cell = (value: number, unit: string, whole = touch.ended) => (
              <td>{whole && (pin || known) ? formatQuantity(value, unit) : "–"}</td>
            );
            return (
              <tr
                key={pin?.id ?? 0}
                style={pin && { color: themed(lines[0].color) }}
                title={pin?.name}
              >
                <th scope="row">
                  {formatQuantity(stiffness, "N/m")}
                  {pin && !pin.name.startsWith("k = ") && `, ${pin.name}`}
                </th>
                {cell(touch.area, "N·s")}
                {cell(touch.peak, "N", true)}
                {cell(touch.duration, "s")}
              </tr>
            );
          })}
        </tbody>
      </table>
      {caveat && <p>{caveat}</p>}
    </footer>
  );
}
