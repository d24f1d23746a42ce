import { counted } from "../../../src/analysis/measurements/reading/wording.ts";

interface RunSelectProps {
  /** A run that cannot be read yet has no count of impacts. */
  runs: { name: string; impacts?: number }[];
  value: number;
  onChange: (index: number) => void;
}

export function RunSelect({ runs, value, onChange }: RunSelectProps) {
  return (
    <select
      className="field data-select"
      aria-label="Run"
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {runs.map(({ name, impacts }, index) => (
        <option key={index} value={index}>
          {impacts === undefined ? name : `${name} (${counted(impacts, "impact")})`}
        </option>
      ))}
    </select>
  );
}
