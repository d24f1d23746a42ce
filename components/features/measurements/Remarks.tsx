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
