import { useRef, useState } from "react";
import { Button } from "../../controls/Button.tsx";

interface CopyFieldProps {
  /** What the text is: "Link". */
  name: string;
  text: string;
  primary?: boolean;
}

export function CopyField({ name, text, primary }: CopyFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState({ text: "", outcome: "" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "Copied." });
    } catch {
      // A page served over plain http has no clipboard.
      field.current?.focus();
      setLast({ text, outcome: "Selected: press Ctrl+C, or ⌘C, to copy it." });
    }
  }

  return (
    <div className="share-copy">
      <input
        ref={field}
        className="field"
        aria-label={name}
        readOnly
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Button variant={primary ? "primary" : "plain"} onClick={() => void copy()}>
        Copy {name.toLowerCase()}
      </Button>
      <p role="status">{last.text === text && last.outcome}</p>
    </div>
  );
}
