import type { Assignment } from "../../src/assignment/assignment.ts";

interface Props {
  value: Assignment;
  onChange: (assignment: Assignment) => void;
}

export function AssignmentForm({ value, onChange }: Props) {
  return (
    <textarea
      aria-label="Question"
      value={value.question}
      onChange={(event) => onChange({ ...value, question: event.target.value })}
    />
  );
}
