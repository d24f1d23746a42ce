import { lazy, Suspense, useEffect } from "react";
import { useLab } from "../../../src/store/store.ts";
import { altersNumbers } from "../../../src/analysis/visibility/policy.ts";
import { Button } from "../../controls/Button.tsx";
import { acceptDropsAndPastes } from "../../features/measurements/open-file.ts";
import { OpenButton } from "../../features/measurements/OpenButton.tsx";
import { saveScene } from "../../controls/download.ts";

const PreviewDialog = lazy(() => import("../../features/measurements/preview/PreviewDialog.tsx"));

export function FileButtons() {
  const incoming = useLab((lab) => lab.incoming);
  const secret = useLab(altersNumbers);
  useEffect(acceptDropsAndPastes, []);
  return (
    <>
      <OpenButton title="Open a scene or a measurement">Open</OpenButton>
      <Button
        disabled={secret}
        title={secret ? "The file would give this assignment’s answer away" : undefined}
        onClick={() => saveScene(useLab.getState().scene)}
      >
        Save
      </Button>
      <Suspense>{incoming && <PreviewDialog source={incoming} />}</Suspense>
    </>
  );
}
