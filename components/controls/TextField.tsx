import { useEffect, useEffectEvent, useId, useRef, useState, type RefObject } from "react";
import { useLab } from "../../src/store/store.ts";
import { CAPTURE, listen } from "./input-events.ts";
import "./controls.css";
import { onDemand } from "./on-demand.tsx";

const Refusal = onDemand(() => import("./Refusal.tsx"));

/** A style that keeps a field wide enough for its number, however narrow its place would make it. */
export function roomFor(number: string): { minWidth: string } {
  // A digit is a little over 1ch wide in tabular figures, and a decimal point half of that.
  const digits = number.length - (number.includes(".") ? 0.5 : 0);
  return { minWidth: `max(var(--finger), 1.04 * ${digits}ch + var(--field-padding, 1rem))` };
}

/**
 * While a field holds `pending` text, calls `leave` at each way of leaving it that gives no blur in
 * time: a press elsewhere, the page being hidden or reloaded, and the field being taken off the
 * screen, which `gone` tells.
 */
export function useLeaving(
  field: RefObject<HTMLElement | null>,
  pending: boolean,
  leave: (gone: boolean) => void,
): void {
  const onLeave = useEffectEvent(leave);
  useEffect(() => {
    if (!pending) return undefined;
    const element = field.current;
    const { sceneEpoch } = useLab.getState();
    const leaveNow = () => onLeave(false);
    const pointerdown = ({ target }: Event) => target === element || leaveNow();
    // Capturing puts the typed value in place before a drag begins, or the scene is stored.
    const stop = listen(
      window,
      { pointerdown, pagehide: leaveNow, visibilitychange: leaveNow },
      CAPTURE,
    );
    return () => {
      stop();
      // What was typed for one scene must not be written into the next.
      if (!element?.isConnected && useLab.getState().sceneEpoch === sceneEpoch) onLeave(true);
    };
  }, [field, pending]);
}

interface TextFieldProps {
  /** Names the field for a screen reader. */
  label: string;
  value: string;
  /** What there is to edit once the field has the focus, where `value` is only a rounding of it. */
  fullValue?: string;
  /** Called on Enter or on leaving the field. Return a message to refuse the text. */
  onCommit: (text: string) => string | null | void;
  onFocus?: () => void;
  autoFocus?: boolean;
  disabled?: boolean;
  placeholder?: string;
  className?: string;
  /**
   * A number must not mislead. Its field widens to show it whole, and once a refusal has been seen
   * it shows the value that is in force again.
   */
  numeric?: boolean;
}

const MOST_DIGITS = 20;

/** Typed text that takes effect as a whole. Escape drops it; a refusal is shown beside it. */
export function TextField(props: TextFieldProps) {
  const { label, value, fullValue = value, onCommit, onFocus, ...rest } = props;
  const { className = "", numeric, ...input } = rest;
  const [draft, setDraft] = useState<string | null>(null);
  const [focused, setFocused] = useState(false);
  const [edited, setEdited] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [explaining, setExplaining] = useState(false);
  /** What has been typed and not yet offered. A field may be left in two ways between renders. */
  const untried = useRef<string | null>(null);
  const refusalSeen = useRef(false);
  const element = useRef<HTMLInputElement>(null);
  const messageId = useId();

  function type(typed: string | null) {
    untried.current = typed;
    refusalSeen.current = false;
    setDraft(typed);
    setEdited(typed !== null);
    setRefusal(null);
  }

  /** Returns why the text is refused, if it is. */
  function commit(): string | null {
    const typed = untried.current;
    if (typed === null) return refusal;
    untried.current = null;
    const message = onCommit(typed) || null;
    setRefusal(message);
    setExplaining(true);
    if (!message) setDraft(null);
    return message;
  }

  useLeaving(element, draft !== null, (gone) => {
    const message = commit();
    if (!gone || !message || refusalSeen.current) return;
    useLab.getState().notify(`${label} was not changed. ${message}`);
  });

  function moveOn() {
    if (numeric) type(null);
    else setExplaining(false);
  }

  const text = draft ?? (focused ? fullValue : value);
  // Merely taking the focus shows all the digits, and must not move the columns of a table.
  const widest = edited && text.length > value.length ? text.slice(0, MOST_DIGITS) : value;
  const field = (
    <input
      {...input}
      ref={element}
      className={`field ${className}`}
      aria-label={label}
      aria-invalid={refusal !== null}
      data-settled={draft === null}
      aria-describedby={refusal && explaining ? messageId : undefined}
      title={fullValue}
      autoComplete="off"
      spellCheck={false}
      style={numeric ? roomFor(widest) : undefined}
      value={text}
      onChange={({ target }) => type(target.value)}
      onKeyDown={({ key }) => {
        if (key === "Escape") type(null);
        if (key !== "Enter") return;
        // What was refused before may be taken now.
        untried.current = draft;
        refusalSeen.current = true;
        commit();
      }}
      onMouseDown={(event) => {
        // WebKit would put the caret in after the focus has selected the text.
        if (event.currentTarget === document.activeElement) return;
        event.preventDefault();
        event.currentTarget.focus();
      }}
      onFocus={({ target }) => {
        onFocus?.();
        setFocused(true);
        setExplaining(true);
        refusalSeen.current = true;
        // Written now, since a value that React changed later would lose the selection.
        if (draft === null) target.value = fullValue;
        target.select();
      }}
      onBlur={() => {
        setFocused(false);
        setEdited(false);
        // Text refused just now stays on show with its reason.
        if (refusal !== null && refusalSeen.current) moveOn();
        else commit();
      }}
    />
  );

  // The popover exists only during a refusal: a table refreshes dozens of these fields at a time.
  return (
    <>
      {field}
      {refusal && explaining && (
        <Refusal id={messageId} field={element} onLeave={moveOn} onEscape={() => type(null)}>
          {refusal}
        </Refusal>
      )}
    </>
  );
}
