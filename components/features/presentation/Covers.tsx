import { useLab } from "../../../src/store/store.ts";
import { onDemand } from "../../controls/on-demand.tsx";

const KeyList = onDemand(() => import("./KeyList.tsx"));

/** What may lie over the whole lab: the list of keys, or a black screen. */
export function Covers() {
  const listed = useLab((lab) => lab.keysListed);
  const blanked = useLab((lab) => lab.blanked);
  const { setDisplay } = useLab.getState();
  return (
    <>
      {listed && <KeyList onClose={() => setDisplay({ keysListed: false })} />}
      {blanked && (
        <button type="button" className="blank" onClick={() => setDisplay({ blanked: false })}>
          <span className="visually-hidden" role="status">
            The screen is black. Press any key to bring it back.
          </span>
        </button>
      )}
    </>
  );
}
