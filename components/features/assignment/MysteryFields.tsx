import { TOLERANCES } from "../../../src/assignment/assignment.ts";
import { giveaways } from "../../../src/features/assignment/wording.ts";
import { useLab } from "../../../src/store/store.ts";
import { Quantity } from "../../controls/Fields.tsx";
import { MOST_LISTED, type FormProps } from "./LockPicker.tsx";

const USUAL_TOLERANCE = 0.05;

export function MysteryFields({ value, onChange }: FormProps) {
  const scene = useLab((lab) => lab.scene);
  const { mystery } = value;
  function choose(ball: number) {
    const tolerance = mystery?.tolerance ?? USUAL_TOLERANCE;
    onChange({ ...value, mystery: ball < 0 ? null : { ball, tolerance } });
  }
  function setTolerance(ball: number, percent: number) {
    const { least, most } = TOLERANCES;
    const tolerance = percent / 100;
    if (!(tolerance >= least && tolerance <= most)) {
      return `Type a percentage from ${100 * least} to ${100 * most}.`;
    }
    return onChange({ ...value, mystery: { ball, tolerance } });
  }
  return (
    <fieldset>
      <legend>Mystery mass</legend>
      <div className="assignment-row">
        <label className="form-field">
          <span className="form-caption">Hide the mass of</span>
          <select
            className="field"
            value={mystery?.ball ?? -1}
            onChange={({ target }) => choose(Number(target.value))}
          >
            <option value={-1}>No ball</option>
            {scene.balls.slice(0, MOST_LISTED).map((_, ball) => (
              <option key={ball} value={ball}>
                Ball {ball + 1}
              </option>
            ))}
          </select>
        </label>
        {mystery && (
          <Quantity
            name="Accept answers within"
            unit="%"
            value={100 * mystery.tolerance}
            onCommit={(percent) => setTolerance(mystery.ball, percent)}
          />
        )}
      </div>
      <div role="status">
        {giveaways(value, scene).map((warning) => (
          <p key={warning} className="assignment-warning">
            {warning}
          </p>
        ))}
      </div>
      <p className="form-note">
        A title or a pin’s name that may tell the mass is replaced. The link itself holds the mass,
        and can be unpacked by hand: use it for practice, not for a test.
      </p>
    </fieldset>
  );
}
