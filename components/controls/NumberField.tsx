import { Popover } from "radix-ui";
import { useId, useState, type KeyboardEvent } from "react";
import { formatNumber, parseNumber } from "../../src/scene/numbers.ts";
import "./controls.css";

interface NumberFieldProps {
  /** Names the field for a screen reader. */
  label: string;
  value: number;
  /** Passed to `formatNumber`. Without it the value is written out as it would be typed. */
  digits?: number;
  /** Called on Enter or on leaving the field. Return a message to refuse the value. */
  onCommit: (value: number) => string | null | void;
  onFocus?: () => void;
  disabled?: boolean;
}

/** Twelve figures hide the last bits of 0.1 + 0.2, and of radians turned into degrees. */
function inFull(value: number): string {
  return String(Number(value.toPrecision(12))).replace(/^-/, "−");
}

/** A typed number. It shows all its digits while it has the focus. */
export function NumberField(props: NumberFieldProps) {
  const { label, value, digits, onCommit, onFocus, disabled } = props;
  const [draft, setDraft] = useState<string | null>(null);
  const [focused, setFocused] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const messageId = useId();
  const shown = focused || digits === undefined ? inFull(value) : formatNumber(value, digits);

  function commit() {
    if (draft === null) return;
    const typed = parseNumber(draft);
    const message = typed === null ? "Type a number, such as 1.5, 9,81 or 2e-3." : onCommit(typed);
    setRefusal(message || null);
    if (!message) setDraft(null);
  }

  function revert() {
    setDraft(null);
    setRefusal(null);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter") commit();
    if (event.key === "Escape") revert();
  }

  return (
    <Popover.Root open={refusal !== null}>
      <Popover.Anchor asChild>
        <input
          className="field field-number"
          aria-label={label}
          aria-invalid={refusal !== null}
          aria-describedby={refusal ? messageId : undefined}
          autoComplete="off"
          spellCheck={false}
          disabled={disabled}
          value={draft ?? shown}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={onKeyDown}
          onFocus={({ target }) => {
            onFocus?.();
            setFocused(true);
            // Written now, since a value that React changed later would lose the selection.
            if (draft === null) target.value = inFull(value);
            target.select();
          }}
          onBlur={() => {
            setFocused(false);
            // A value refused just now stays on show with its reason; one refused before is dropped.
            if (refusal === null) commit();
            else revert();
          }}
          onInput={() => setRefusal(null)}
        />
      </Popover.Anchor>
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
          onPointerDownOutside={() => focused || revert()}
          onEscapeKeyDown={revert}
        >
          {refusal}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
