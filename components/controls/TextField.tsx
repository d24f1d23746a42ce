import { Popover } from "radix-ui";
import { useId, useRef, useState, type CSSProperties } from "react";
import { useLab } from "../../src/store/store.ts";
import { useLeaving } from "./use-leaving.ts";
import "./controls.css";

export interface TextFieldProps {
  /** Names the field for a screen reader. */
  label: string;
  value: string;
  /** What there is to edit once the field has the focus, where `value` is only a rounding of it. */
  fullValue?: string;
  /** Called on Enter or on leaving the field. Return a message to refuse the text. */
  onCommit: (text: string) => string | null | void;
  onFocus?: () => void;
  disabled?: boolean;
  placeholder?: string;
  className?: string;
  style?: CSSProperties;
  /** Once its refusal has been seen, refused text gives way to the value that is in force. */
  revertsRefused?: boolean;
}

/** Typed text that takes effect as a whole. Escape drops it; a refusal is shown beside it. */
export function TextField(props: TextFieldProps) {
  const { label, value, fullValue = value, onCommit, onFocus, ...rest } = props;
  const { className = "", revertsRefused, ...input } = rest;
  const [draft, setDraft] = useState<string | null>(null);
  const [focused, setFocused] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [explaining, setExplaining] = useState(false);
  /** What has been typed and not yet offered. A field may be left in two ways between renders. */
  const untried = useRef<string | null>(null);
  const refusalSeen = useRef(false);
  const element = useRef<HTMLInputElement>(null);
  const messageId = useId();

  function type(text: string | null) {
    untried.current = text;
    refusalSeen.current = false;
    setDraft(text);
    setRefusal(null);
  }

  function commit(gone = false) {
    const text = untried.current;
    if (text === null) return;
    untried.current = null;
    const message = onCommit(text);
    setRefusal(message || null);
    setExplaining(true);
    if (!message) setDraft(null);
    else if (gone) useLab.getState().notify(`${label} was not changed. ${message}`);
  }
  useLeaving(element, draft !== null, commit);

  function moveOn() {
    if (revertsRefused) type(null);
    else setExplaining(false);
  }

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
      value={draft ?? (focused ? fullValue : value)}
      onChange={({ target }) => type(target.value)}
      onKeyDown={({ key }) => {
        if (key === "Escape") type(null);
        if (key !== "Enter") return;
        // What was refused before may be taken now.
        untried.current = draft;
        refusalSeen.current = true;
        commit();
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
        <Popover.Root open>
          <Popover.Anchor virtualRef={element} />
          <Popover.Portal>
            <Popover.Content
              className="refusal"
              role="alert"
              id={messageId}
              side="top"
              sideOffset={6}
              collisionPadding={8}
              onOpenAutoFocus={(event) => event.preventDefault()}
              onCloseAutoFocus={(event) => event.preventDefault()}
              onPointerDownOutside={({ target }) => target === element.current || moveOn()}
              onEscapeKeyDown={() => type(null)}
            >
              {refusal}
            </Popover.Content>
          </Popover.Portal>
        </Popover.Root>
      )}
    </>
  );
}
