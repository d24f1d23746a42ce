import { lazy, Suspense, useEffect } from "react";
import { hasMystery } from "../../src/assignment/selectors.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { acceptDropsAndPastes } from "../measurements/open-file.ts";
import { OpenButton } from "../measurements/OpenButton.tsx";
import { saveScene } from "./download.ts";

const PreviewDialog = lazy(() => import("../measurements/preview/PreviewDialog.tsx"));

export function FileButtons() {
  const incoming = useLab((lab) => lab.incoming);
  const secret = useLab(hasMystery);
  useEffect(acceptDropsAndPastes, []);
  return (
    <>
      <OpenButton title="Open a scene or a measurement">Open</OpenButton>
      <Button
        disabled={secret}
        title={secret ? "Saving is off while a mass is hidden" : undefined}
        onClick={() => saveScene(useLab.getState().scene)}
      >
        Save
      </Button>
      <Suspense>{incoming && <PreviewDialog source={incoming} />}</Suspense>
    </>
  );
}
