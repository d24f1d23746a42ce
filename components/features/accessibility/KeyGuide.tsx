import { useImperativeHandle, useState, type Ref } from "react";
import { createPortal } from "react-dom";
import { isSolid } from "../../../physics/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { useStage } from "../../stage/core/stage-context.ts";
import { modesFor, StageKeys, type Mode } from "./stage-keys.ts";
import "./key-guide.css";

/** Shows the stage's keys while it has the focus, and hands over what answers them. */
export default function KeyGuide({ ref }: { ref: Ref<StageKeys> }) {
  const { viewpoint } = useStage();
  const [{ mode, refusal }, setShown] = useState<{ mode: Mode; refusal?: string }>({ mode: "aim" });
  const modes = modesFor(useLab((lab) => isSolid(lab.setup)));
  const chosen = modes.find((each) => each.mode === mode) ?? modes[1];
  useImperativeHandle(
    ref,
    () => new StageKeys(viewpoint, (now, why) => setShown({ mode: now, refusal: why })),
    [viewpoint],
  );
  // It takes the caption's place, where it hides no body.
  const [words] = useState(() => document.querySelector(".stage-words"));
  // A screen reader has all of this from the stage's name and the live region.
  const guide = (
    <div className="key-guide" aria-hidden="true">
      <span>
        <kbd>N</kbd> Next body
      </span>
      {modes.map(({ key, name }) => (
        <span key={name} data-chosen={key === chosen.key}>
          <kbd>{key.toUpperCase()}</kbd> {name}
        </span>
      ))}
      <p data-refused={refusal !== undefined}>{refusal ?? `${chosen.arrows} Shift: × 10`}</p>
    </div>
  );
  return words && createPortal(guide, words);
}
