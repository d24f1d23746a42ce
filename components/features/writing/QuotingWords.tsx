import { useRef, useState } from "react";
import { fillText, quotedIn } from "../../../src/features/lessons/format/expressions.ts";
import { LESSON_LIMITS } from "../../../src/features/lessons/format/read-lesson.ts";
import { usualAnswer } from "../../../src/features/writing/steps.ts";
import { Button } from "../../controls/Button.tsx";
import { Words, type StepProps } from "./fields.tsx";
import { QuantityPicker } from "./QuantityPicker.tsx";
import { readRuns, type Runs } from "./use-runs.ts";

interface QuotingProps extends StepProps {
  name: string;
  value: string;
  placeholder?: string;
  runs: Runs;
  /** The quantity that is offered first. */
  usual?: string;
  onChange: (words: string) => void;
}

/** A text that can quote the run's quantities, and so stays true for each student's own numbers. */
export function QuotingWords({ step, runs, usual, ...words }: QuotingProps) {
  const { name, value, onChange } = words;
  const [chosen, choose] = useState<string | null>(null);
  const field = useRef<HTMLTextAreaElement>(null!);
  const filled = quotedIn(value).length > 0 && readRuns(runs, (all) => fillText(value, step, all));
  function insert() {
    const { selectionStart, selectionEnd } = field.current;
    const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
    const longer = `${before}${/\S$/.test(before) ? " " : ""}{${chosen}}${after}`;
    if (longer.length <= LESSON_LIMITS.text) onChange(longer);
    choose(null);
    field.current.focus();
  }
  return (
    <div className="writing-quoting">
      <Words ref={field} {...words} />
      <Button
        small
        variant="quiet"
        aria-label={`Quote a value in the ${name.toLowerCase()}`}
        aria-expanded={chosen !== null}
        onClick={() => choose(chosen === null ? (usual ?? usualAnswer(step)) : null)}
      >
        Quote a value
      </Button>
      {chosen !== null && (
        <div className="writing-inset">
          <QuantityPicker
            name="Quoted value"
            value={chosen}
            onChange={choose}
            {...{ step, runs }}
          />
          <Button small onClick={insert}>
            Insert it
          </Button>
        </div>
      )}
      {typeof filled === "string" && <p className="form-note">Students read: {filled}</p>}
    </div>
  );
}
