import { useState } from "react";
import { findLabPage, writeHandout } from "../../../src/features/offline/lab-page.ts";
import { describeError } from "../../../src/scene/fields/scene-error.ts";
import type { Handout } from "../../../src/store/handout.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button, type ButtonProps } from "../../controls/Button.tsx";
import { download } from "../../controls/download.ts";

interface HandOutProps extends ButtonProps {
  /** Null if there is nothing to hand out yet, and the user has been told why. */
  make: () => Handout | null;
}

/** Saves one HTML file that holds the lab, and opens straight into a set-up or a lesson. */
export function HandOutButton({ make, ...button }: HandOutProps) {
  const [busy, setBusy] = useState(false);

  async function save() {
    setBusy(true);
    try {
      const handout = make();
      if (handout) download(handout.title, "html", writeHandout(await findLabPage(), handout));
    } catch (error) {
      useLab.getState().notify(`The handout was not saved. ${describeError(error)}`);
    }
    setBusy(false);
  }

  return <Button {...button} disabled={busy || button.disabled} onClick={() => void save()} />;
}
