import { formatValue, HIDDEN } from "../../../src/text/quantities.ts";
import { exists, motionOf, reachOf, type BodyRef } from "../../../src/scene/kinds/index.ts";
import { presentValues } from "../../../src/analysis/equations/present-values.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { noisyMotion } from "../../../src/analysis/visibility/noise.ts";
import { isMassHidden } from "../../../src/analysis/visibility/policy.ts";
import { readingTime } from "../../../src/analysis/visibility/readings.ts";
import { Tex } from "../../controls/Tex.tsx";
import { useThrottledLab } from "../../controls/store-hooks.ts";

/** What a section's symbols come to at the playhead. */
export function PresentValues({ body, section }: { body: BodyRef; section: string }) {
  const lab = useThrottledLab();
  const { setup, present, view } = lab;
  if (!exists(setup, body)) return null;
  const motion = noisyMotion(lab, body, readingTime(lab), motionOf(inLab(present).world, body));
  const values = presentValues(setup, body, motion, section);
  if (values.length === 0) return null;
  // Values of one unit share their decimals, which hides the rounding in a zero.
  const scaleOf = (unit: string) => {
    const alike = values.filter((other) => other.unit === unit).map(({ value }) => Math.abs(value));
    if (unit === " m") return Math.max(reachOf(setup, body), ...alike);
    return unit.includes("°") ? Math.max(10, ...alike) : Math.max(...alike) || 1;
  };
  return (
    <p className="present-values">
      <b>Now</b>
      {values.map(({ symbol, value, unit }) => (
        <span key={symbol}>
          <Tex source={symbol} /> ={" "}
          {unit === " J" && isMassHidden(lab, body)
            ? HIDDEN
            : formatValue(value, scaleOf(unit), view.moreDigits ? 2 : 0)}
          {unit}
        </span>
      ))}
    </p>
  );
}
