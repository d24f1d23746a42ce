import { useEffect, useRef } from "react";
import { parseColor } from "../../src/text/colors.ts";
import { useLab } from "../../src/store/store.ts";
import { listen } from "./input-events.ts";
import { TextField } from "./TextField.tsx";

interface ColorFieldProps {
  label: string;
  /** `#rrggbb`. */
  value: string;
  onCommit: (color: string) => string | null;
}

/** A colour, picked or typed. One visit to the picker is one undo step. */
export function ColorField({ label, value, onCommit }: ColorFieldProps) {
  const picker = useRef<HTMLInputElement>(null);
  // React's onChange fires at every move in the picker; only the DOM's marks its closing.
  useEffect(() => {
    const change = () => queueMicrotask(useLab.getState().endGesture);
    return listen(picker.current, { change });
  }, []);

  function pick(color: string) {
    const { gesture, beginGesture } = useLab.getState();
    if (gesture === "none") beginGesture();
    onCommit(color);
  }

  function type(text: string) {
    const color = parseColor(text);
    return color ? onCommit(color) : "Type a colour, such as #0072b2 or teal.";
  }

  return (
    <>
      <input
        ref={picker}
        type="color"
        className="field field-swatch"
        aria-label={`${label} picker`}
        value={value}
        onChange={({ target }) => pick(target.value)}
        onBlur={useLab.getState().endGesture}
      />
      <TextField label={label} className="field-color" value={value} onCommit={type} />
    </>
  );
}
