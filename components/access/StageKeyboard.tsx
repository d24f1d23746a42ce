import { lazy, Suspense, useRef, useState, type KeyboardEvent } from "react";
import { SCENE_WORDS } from "./Announcer.tsx";
import "./access.css";

const KeyGuide = lazy(() => import("./KeyGuide.tsx"));

const INSTRUCTIONS =
  "Bodies. N selects the next. Then M, A, S or T makes the arrows move, aim, steer or turn it. " +
  "Shift takes ten steps. D describes the scene.";

/** The stage's one stop for Tab. The pointer passes through it, so only a keyboard comes here. */
export function StageKeyboard() {
  const [visited, setVisited] = useState(false);
  const keys = useRef<{ press: (event: KeyboardEvent) => void; end: () => void }>(null);
  return (
    <div
      className="stage-keyboard"
      role="application"
      tabIndex={0}
      aria-label={INSTRUCTIONS}
      aria-describedby={SCENE_WORDS}
      onFocus={() => setVisited(true)}
      onBlur={() => keys.current?.end()}
      onKeyDown={(event) => keys.current?.press(event)}
    >
      <Suspense>{visited && <KeyGuide ref={keys} />}</Suspense>
    </div>
  );
}
