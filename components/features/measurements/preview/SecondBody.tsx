import {
  withJoined,
  withParted,
  type Plan,
} from "../../../../src/analysis/measurements/reading/plan.ts";
import {
  layoutOf,
  type RunLayout,
} from "../../../../src/analysis/measurements/reading/plan/layout.ts";
import { listed } from "../../../../src/analysis/measurements/reading/wording.ts";

interface SecondBodyProps {
  plan: Plan;
  /** The run on show. */
  layout: RunLayout;
  /** `run` names the run to show next. */
  onChange: (plan: Plan, run: string) => void;
}

/** Makes one run of two bodies that the file gives apart, or takes such a run apart again. */
export function SecondBody({ plan, layout, onChange }: SecondBodyProps) {
  const byBody = layout.series.toSorted((a, b) => a.position.body - b.position.body);
  const origins = [...new Set(byBody.map(({ position }) => position.apart?.run ?? layout.name))];
  const [own, second = ""] = origins;
  const parted = withParted(plan, layout.name);
  const others = layoutOf(parted).filter(({ name, bodies }) => name !== own && bodies.length === 1);
  if (layout.bodies.length !== origins.length || origins.length > 2 || others.length === 0)
    return null;
  function join(other: string) {
    if (other) onChange(withJoined(parted, [own, other]), listed([own, other]));
    else onChange(parted, own);
  }
  return (
    <label>
      Second body
      <select
        className="field data-select"
        value={second}
        onChange={({ target }) => join(target.value)}
      >
        <option value="">None</option>
        {others.map(({ name }) => (
          <option key={name} value={name}>
            From {name}
          </option>
        ))}
      </select>
    </label>
  );
}
