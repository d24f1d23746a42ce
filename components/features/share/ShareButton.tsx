import { useState } from "react";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { onDemand } from "../../controls/on-demand.tsx";

const ShareDialog = onDemand(() => import("./ShareDialog.tsx"));

export function ShareButton() {
  const [open, setOpen] = useState(false);
  function share() {
    useLab.getState().pause();
    setOpen(true);
  }
  return (
    <>
      <Button onClick={share}>Share</Button>
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}
