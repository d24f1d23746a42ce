import type { Refusal } from "../../../../src/store/document.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Button } from "../../../controls/Button.tsx";

export function RemoveButton({ name, remove }: { name: string; remove: () => Refusal }) {
  function onClick() {
    const { notify, offerUndo } = useLab.getState();
    const refusal = remove();
    if (refusal) notify(refusal);
    else offerUndo(`Removed ${name}.`);
  }
  return (
    <Button small aria-label={`Remove ${name}`} onClick={onClick}>
      Remove
    </Button>
  );
}
