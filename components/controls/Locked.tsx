import type { ReactNode } from "react";
import type { Lock } from "../../src/assignment/assignment.ts";
import { whyLocked } from "../../src/assignment/locks.ts";
import { useLab } from "../../src/store/store.ts";
import { roomFor } from "./TextField.tsx";
import "./locked.css";

export function Padlock() {
  return (
    <svg className="icon padlock" viewBox="0 0 16 16" aria-hidden="true">
      <path d="M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 015 0v2.5" />
    </svg>
  );
}

interface LockedFieldProps {
  label: string;
  text: string;
  reason: string;
  /** A noisy reading cannot be typed over either, but it is not locked. */
  padlock?: boolean;
}

/** Stands in for a field that cannot be edited. Trying to edit it says why. */
export function LockedField({ label, text, reason, padlock = true }: LockedFieldProps) {
  const explain = () => useLab.getState().notify(reason);
  return (
    <span className="locked-field" data-padlock={padlock}>
      <input
        className="field field-number"
        style={roomFor(text)}
        readOnly
        aria-label={label}
        title={reason}
        value={text}
        onClick={explain}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (/^([\d.,-]|Enter|Backspace)$/.test(key) && !ctrlKey && !metaKey) explain();
        }}
      />
      {padlock && <Padlock />}
    </span>
  );
}

/** Turns off the controls inside it, and says why, while any of these locks holds. */
export function Locked({ by, children }: { by: Lock[]; children: ReactNode }) {
  const reason = useLab((lab) => by.map((lock) => whyLocked(lab, lock)).find(Boolean));
  if (!reason) return children;
  return (
    <fieldset className="locked" disabled>
      <legend>
        <Padlock /> {reason}
      </legend>
      {children}
    </fieldset>
  );
}
