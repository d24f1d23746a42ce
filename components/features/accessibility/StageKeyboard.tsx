import { useCallback, useRef, useState, type KeyboardEvent } from "react";
import { isSolid } from "../../../physics/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { SCENE_WORDS } from "./Announcer.tsx";
import type { StageKeys } from "./stage-keys.ts";
import { onDemand } from "../../controls/on-demand.tsx";
import "./access.css";

const KeyGuide = onDemand(() => import("./KeyGuide.tsx"));

const instructions = (solid: boolean) =>
  "Bodies. N selects the next. The arrows aim it, and with Alt they move it. " +
  "M, A, S or T makes the arrows move, aim, steer or turn it. " +
  (solid
    ? "I and O are the arrows for z, in and out. C copies it. "
    : "H takes a handle of a block, a ramp or a joint, and C copies it. ") +
  "Shift takes ten steps. D describes the scene.";

/** The stage's one stop for Tab. The pointer passes through it, so only a keyboard comes here. */
export function StageKeyboard() {
  const [visited, setVisited] = useState(false);
  const solid = useLab((lab) => isSolid(lab.setup));
  const keys = useRef<StageKeys>(null);
  // Keys pressed while the code that answers them is on its way.
  const early = useRef<KeyboardEvent[]>([]);
  const receive = useCallback((arrived: StageKeys | null) => {
    keys.current = arrived;
    if (arrived) for (const event of early.current.splice(0)) arrived.press(event);
  }, []);
  function press(event: KeyboardEvent) {
    if (keys.current) return keys.current.press(event);
    early.current.push(event);
    if (event.key.startsWith("Arrow")) event.preventDefault();
  }
  return (
    <div
      className="stage-keyboard"
      role="application"
      tabIndex={0}
      aria-label={instructions(solid)}
      aria-describedby={SCENE_WORDS}
      onFocus={() => setVisited(true)}
      onBlur={() => keys.current?.end()}
      onKeyDown={press}
    >
      {visited && <KeyGuide ref={receive} />}
    </div>
  );
}
