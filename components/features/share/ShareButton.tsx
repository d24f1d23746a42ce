import { lazy, Suspense, useState } from "react";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";

const ShareDialog = lazy(() => import("./ShareDialog.tsx"));

export function ShareButton() {
  const [open, setOpen] = useState(false);
  function share() {
    useLab.getState().pause();
    setOpen(true);
  }
  return (
    <>
      <Button onClick={share}>Share</Button>
      <Suspense>{open && <ShareDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
