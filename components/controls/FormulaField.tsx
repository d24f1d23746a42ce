import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { compileFormula, FormulaError } from "../../src/scene/formula/formula.ts";
import { useLab } from "../../src/store/store.ts";
import { useDraft } from "./store-hooks.ts";
import { useLeaving } from "./TextField.tsx";
import "./controls.css";

interface FormulaFieldProps {
  /** Also names its draft. */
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

/** A formula that is not in force yet. It outlasts a change of tab and a reload. */
interface Draft {
  text: string;
  /** Why the scene would not take it, though it parses. */
  refusal?: string;
}

function readDraft(stored: unknown): Draft | null {
  const { text, refusal }: Record<string, unknown> = Object(stored);
  if (typeof text !== "string") return null;
  return typeof refusal === "string" ? { text, refusal } : { text };
}

function faultOf({ text, refusal }: Draft): Fault | null {
  return refusal ? { message: refusal, start: 0, end: text.length } : faultIn(text);
}

/** A wrong formula stays in the field, marked where it is wrong, until it is mended or escaped. */
export function FormulaField({ label, value, onCommit, onFault }: FormulaFieldProps) {
  const [draft, setDraft] = useDraft(label, readDraft);
  // Half-typed formulas are not marked; one already marked is checked at every key.
  const [halfTyped, setHalfTyped] = useState(false);
  const fault = useMemo(() => (draft && !halfTyped ? faultOf(draft) : null), [draft, halfTyped]);
  const element = useRef<HTMLInputElement>(null);
  const marks = useRef<HTMLDivElement>(null);
  const text = draft?.text ?? value;

  const report = useEffectEvent(onFault);
  useEffect(() => {
    if (!fault) return undefined;
    report(fault.message);
    return () => report(null);
  }, [fault]);

  function commit() {
    setHalfTyped(false);
    // Read afresh, since the field may be left in two ways before it is rendered again.
    const typed = readDraft(useLab.getState().drafts[label]);
    if (!typed || faultIn(typed.text)) return;
    const refusal = onCommit(typed.text);
    setDraft(refusal ? { text: typed.text, refusal } : undefined);
  }
  useLeaving(element, draft !== null && !fault, commit);

  return (
    <div className="formula">
      <input
        ref={element}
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
          setDraft({ text: target.value });
          setHalfTyped(!fault);
        }}
        onKeyDown={({ key }) =>
          key === "Enter" ? commit() : key === "Escape" && setDraft(undefined)
        }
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
