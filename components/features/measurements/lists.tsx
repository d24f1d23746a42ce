import { counted } from "../../../src/analysis/measurements/tables/table.ts";

interface RemarksProps {
  label: string;
  lines: string[];
  warning?: boolean;
}

export function Remarks({ label, lines, warning = false }: RemarksProps) {
  if (lines.length === 0) return null;
  return (
    <ul className="data-remarks" aria-label={label} data-warning={warning}>
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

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
