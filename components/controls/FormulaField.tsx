import { useEffect, useEffectEvent, useRef, useState } from "react";
import { compileFormula, FormulaError } from "../../src/scene/formula.ts";
import "./controls.css";

interface FormulaFieldProps {
  label: string;
  value: string;
  /** Called with a formula that parses. Return a message to refuse it all the same. */
  onCommit: (formula: string) => string | null;
  /** Called with what is wrong, and with null once nothing is. */
  onFault: (message: string | null) => void;
}

interface Fault {
  message: string;
  start: number;
  end: number;
}

function faultIn(formula: string): Fault | null {
  try {
    compileFormula(formula, { m: 1, g: 1 });
    return null;
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    const { message, start, end } = error;
    return { message: /[.?]$/.test(message) ? message : `${message}.`, start, end };
  }
}

/** A wrong formula stays in the field, marked where it is wrong, until it is mended or escaped. */
export function FormulaField({ label, value, onCommit, onFault }: FormulaFieldProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const [fault, setFault] = useState<Fault | null>(null);
  const marks = useRef<HTMLDivElement>(null);
  const text = draft ?? value;

  const report = useEffectEvent(onFault);
  useEffect(() => {
    if (!fault) return undefined;
    report(fault.message);
    return () => report(null);
  }, [fault]);

  function commit() {
    if (draft === null) return;
    const wrong = faultIn(draft);
    const refusal = wrong ? null : onCommit(draft);
    setFault(refusal ? { message: refusal, start: 0, end: draft.length } : wrong);
    if (!wrong && !refusal) setDraft(null);
  }

  function revert() {
    setDraft(null);
    setFault(null);
  }

  return (
    <div className="formula">
      <input
        className="field"
        aria-label={label}
        aria-invalid={fault !== null}
        data-settled={draft === null}
        placeholder="0"
        title={text}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => {
          setDraft(target.value);
          // Half-typed formulas are not marked; one already marked is checked at every key.
          if (fault) setFault(faultIn(target.value));
        }}
        onKeyDown={({ key }) => (key === "Enter" ? commit() : key === "Escape" && revert())}
        onBlur={commit}
        onScroll={({ currentTarget }) => marks.current?.scrollTo(currentTarget.scrollLeft, 0)}
      />
      <div ref={marks} className="formula-marks" aria-hidden="true">
        {fault && (
          <>
            {text.slice(0, fault.start)}
            <mark>{text.slice(fault.start, fault.end) || " "}</mark>
            {text.slice(fault.end)}
          </>
        )}
      </div>
    </div>
  );
}
