import { lazy, Suspense } from "react";
import { useLab } from "../../../src/store/store.ts";

const KeyList = lazy(() => import("./KeyList.tsx"));

/** What may lie over the whole lab: the list of keys, or a black screen. */
export function Covers() {
  const listed = useLab((lab) => lab.keysListed);
  const blanked = useLab((lab) => lab.blanked);
  const { setDisplay } = useLab.getState();
  return (
    <Suspense>
      {listed && <KeyList onClose={() => setDisplay({ keysListed: false })} />}
      {blanked && (
        <button type="button" className="blank" onClick={() => setDisplay({ blanked: false })}>
          <span className="visually-hidden" role="status">
            The screen is black. Press any key to bring it back.
          </span>
        </button>
      )}
    </Suspense>
  );
}
