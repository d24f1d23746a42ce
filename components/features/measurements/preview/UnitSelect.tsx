import { FRAMES, LENGTH_UNITS } from "../../../../src/analysis/measurements/reading/units.ts";
import { PIXELS, TIME_UNITS } from "../../../../src/analysis/measurements/reading/units.ts";

const UNITS = {
  time: [...Object.keys(TIME_UNITS), FRAMES],
  position: [...Object.keys(LENGTH_UNITS), PIXELS],
};

interface UnitSelectProps {
  label: string;
  of: keyof typeof UNITS;
  unit: string | null;
  onChange: (unit: string) => void;
}

export function UnitSelect({ label, of, unit, onChange }: UnitSelectProps) {
  const known = unit !== null && UNITS[of].includes(unit);
  return (
    <select
      className="field data-select"
      aria-label={label}
      value={known ? unit : ""}
      onChange={({ target }) => onChange(target.value)}
    >
      {!known && <option value="">{unit === null ? "not given" : `${unit}?`}</option>}
      {UNITS[of].map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
}
