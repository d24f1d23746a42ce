import { groupMark, readTyped } from "../../src/text/numbers.ts";
import { TextField } from "./TextField.tsx";

interface NumberFieldProps {
  /** Names the field for a screen reader. */
  label: string;
  /** Undefined leaves the field blank, for a value left to its default. */
  value: number | undefined;
  /** Rounds the value while the field is not being edited. */
  format?: (value: number) => string;
  /** Called on Enter or on leaving the field. Return a message to refuse the value. */
  onCommit: (value: number) => string | null | void;
  /** Lets the field be emptied, which brings back the default that `placeholder` names. */
  onClear?: () => string | null;
  /** The value is a count, so a comma or a point in it groups thousands. */
  whole?: boolean;
  /** May be typed after the number. */
  unit?: string;
  placeholder?: string;
  onFocus?: () => void;
  disabled?: boolean;
}

/** Twelve figures hide the last bits of 0.1 + 0.2, and of radians turned into degrees. */
function inFull(value: number): string {
  const rounded = Number(value.toPrecision(12));
  const text = Math.abs(rounded) >= 1e7 ? rounded.toExponential() : String(rounded);
  return text.replace("e+", "e").replace(/^-/, "−");
}

/** Where a point groups thousands, 1.125 is edited as 1,125, which has only one reading there. */
const EDITED_MARK = groupMark() === "." ? "," : ".";

/** A typed number. It shows all its digits while it has the focus. */
export function NumberField(props: NumberFieldProps) {
  const { value, format = inFull, onCommit, onClear, whole, unit, ...field } = props;
  function commit(text: string) {
    if (onClear && text.trim() === "") return onClear();
    const typed = readTyped(text, { unit, whole });
    return typeof typed === "string" ? typed : onCommit(typed);
  }
  return (
    <TextField
      {...field}
      className="field-number"
      numeric
      value={value === undefined ? "" : format(value)}
      fullValue={value === undefined ? "" : inFull(value).replace(".", EDITED_MARK)}
      onCommit={commit}
    />
  );
}
