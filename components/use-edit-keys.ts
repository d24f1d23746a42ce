import { useEffect } from "react";
import { useLab } from "../src/store/store.ts";

function onKeyDown(event: KeyboardEvent): void {
  const { target, shiftKey } = event;
  // A field that is being typed in keeps these keys for its own text.
  if (target instanceof HTMLInputElement && target.dataset.settled !== "true") return;
  const { undo, redo, selected, removeBodies, notify } = useLab.getState();
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    if (key === "y" || shiftKey) redo();
    else undo();
  } else if ((key === "delete" || key === "backspace") && !(target instanceof HTMLInputElement)) {
    const bodies = selected.filter((body) => body.kind !== "box");
    const refusal = bodies.length > 0 && removeBodies(bodies);
    if (refusal) notify(refusal);
  }
}

/** Undo, redo, and Delete for the selected bodies. */
export function useEditKeys(): void {
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
