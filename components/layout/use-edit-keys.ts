import { useEffect } from "react";
import { useLab } from "../../src/store/store.ts";
import { isIn, OVER_THE_LAB, TYPED_IN } from "../controls/input-events.ts";

/** Where the focus is on the selected bodies. */
const ON_BODIES = ".stage, .body-name[aria-pressed=true]";
/** A field with nothing typed in it has nothing of its own to undo. */
const SETTLED = "[data-settled=true], [readonly]";

function onKeyDown(event: KeyboardEvent): void {
  if (isIn(event, OVER_THE_LAB)) return;
  const { undo, redo, selected, removeBodies, notify } = useLab.getState();
  const key = event.key.toLowerCase();
  const inField = isIn(event, TYPED_IN);
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    if (inField && !isIn(event, SETTLED)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  } else if ((key === "delete" || key === "backspace") && !inField && isIn(event, ON_BODIES)) {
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
