import { formatValue } from "../../../src/charts/axis.ts";
import { exists, motionOf } from "../../../src/editing/bodies.ts";
import { presentValues } from "../../../src/equations/present-values.ts";
import { inLab } from "../../../src/frames/present.ts";
import type { BodyRef } from "../../../src/store/state.ts";
import { Tex } from "../../typeset/Tex.tsx";
import { useThrottledLab } from "../use-throttled-lab.ts";

/** What a section's symbols come to at the playhead. */
export function PresentValues({ body, section }: { body: BodyRef; section: string }) {
  const { setup, present, view } = useThrottledLab();
  if (!exists(setup, body)) return null;
  const values = presentValues(setup, body, motionOf(inLab(present).world, body), section);
  if (values.length === 0) return null;
  // Values of one unit share their decimals, which hides the rounding in a zero.
  const scaleOf = (unit: string) => {
    const alike = values.filter((other) => other.unit === unit).map(({ value }) => Math.abs(value));
    return unit.includes("°") ? Math.max(10, ...alike) : Math.max(...alike) || 1;
  };
  return (
    <p className="present-values">
      <b>Now</b>
      {values.map(({ symbol, value, unit }) => (
        <span key={symbol}>
          <Tex source={symbol} /> = {formatValue(value, scaleOf(unit), view.moreDigits ? 2 : 0)}
          {unit}
        </span>
      ))}
    </p>
  );
}
