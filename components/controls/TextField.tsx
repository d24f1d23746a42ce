import { Popover } from "radix-ui";
import { useId, useRef, useState } from "react";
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
}

/** Typed text that takes effect as a whole. Escape drops it; a refusal is shown beside it. */
export function TextField(props: TextFieldProps) {
  const { label, value, fullValue = value, onCommit, onFocus, className = "", ...input } = props;
  const [draft, setDraft] = useState<string | null>(null);
  const [focused, setFocused] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const element = useRef<HTMLInputElement>(null);
  const messageId = useId();

  function commit() {
    if (draft === null) return;
    const message = onCommit(draft);
    setRefusal(message || null);
    if (!message) setDraft(null);
  }

  function revert() {
    setDraft(null);
    setRefusal(null);
  }

  const field = (
    <input
      {...input}
      ref={element}
      className={`field ${className}`}
      aria-label={label}
      aria-invalid={refusal !== null}
      data-settled={draft === null}
      aria-describedby={refusal ? messageId : undefined}
      title={fullValue}
      autoComplete="off"
      spellCheck={false}
      value={draft ?? (focused ? fullValue : value)}
      onChange={({ target }) => {
        setDraft(target.value);
        setRefusal(null);
      }}
      onKeyDown={({ key }) => (key === "Enter" ? commit() : key === "Escape" && revert())}
      onFocus={({ target }) => {
        onFocus?.();
        setFocused(true);
        // Written now, since a value that React changed later would lose the selection.
        if (draft === null) target.value = fullValue;
        target.select();
      }}
      onBlur={() => {
        setFocused(false);
        // Text refused just now stays on show with its reason; text refused before is dropped.
        if (refusal === null) commit();
        else revert();
      }}
    />
  );

  // The popover exists only during a refusal: a table refreshes dozens of these fields at a time.
  return (
    <>
      {field}
      {refusal && (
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
              onPointerDownOutside={({ target }) => target === element.current || revert()}
              onEscapeKeyDown={revert}
            >
              {refusal}
            </Popover.Content>
          </Popover.Portal>
        </Popover.Root>
      )}
    </>
  );
}
