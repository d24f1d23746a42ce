import { withJoined, withParted, type Plan } from "../../../src/measurements/reading/plan.ts";
import type { RunLayout } from "../../../src/measurements/reading/plan/layout.ts";
import { listed } from "../../../src/measurements/reading/wording.ts";
import { Button } from "../../controls/Button.tsx";

interface SecondBodyProps {
  plan: Plan;
  layouts: RunLayout[];
  /** The run on show. */
  layout: RunLayout;
  /** `run` names the run to show next. */
  onChange: (plan: Plan, run: string) => void;
}

/** Makes one run of two bodies that the file gives apart, or takes such a run apart again. */
export function SecondBody({ plan, layouts, layout, onChange }: SecondBodyProps) {
  const { apart } = layout.series[0].position;
  if (apart) {
    return (
      <Button small onClick={() => onChange(withParted(plan, layout.name), apart.run)}>
        Make each body a run
      </Button>
    );
  }
  const others = layouts.filter((other) => other !== layout && other.bodies.length === 1);
  if (layout.bodies.length > 1 || others.length === 0) return null;
  function join(other: string) {
    const runs = [layout.name, other];
    onChange(withJoined(plan, runs), listed(runs));
  }
  return (
    <label>
      Second body
      <select className="field data-select" value="" onChange={({ target }) => join(target.value)}>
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
