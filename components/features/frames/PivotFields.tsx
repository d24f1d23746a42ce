import { withPart } from "../../../src/scene/edits/scene-edits.ts";
import { useLab } from "../../../src/store/store.ts";
import { NumberField } from "../../controls/NumberField.tsx";
import "./frames.css";

/** Farther off than this, in metres, r × P would round the angular momentum away. */
const FARTHEST = 1e9;

/** The point about which angular momentum is taken, to be typed. */
export function PivotFields() {
  const pivot = useLab((lab) => lab.pivot);
  const setPivot = useLab((lab) => lab.setPivot);
  function commit(axis: 0 | 1, value: number) {
    if (Math.abs(value) > FARTHEST) return "Keep the point within 1e9 m of the origin.";
    return setPivot(withPart(pivot, axis, value));
  }
  return (
    <span className="pivot-fields">
      about
      {(["x", "y"] as const).map((name) => {
        const axis = name === "x" ? 0 : 1;
        return (
          <NumberField
            key={name}
            label={`Angular momentum about ${name}`}
            unit="m"
            value={pivot[axis]}
            onCommit={(value) => commit(axis, value)}
          />
        );
      })}
      m
    </span>
  );
}
