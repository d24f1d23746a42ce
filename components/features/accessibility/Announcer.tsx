import { useEffect, useState } from "react";
import { describeScene } from "../../../src/features/accessibility/words.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { useReadout } from "../../controls/store-hooks.ts";
import { keepFocus } from "./keep-focus.ts";

export const SCENE_WORDS = "scene-in-words";

/** Text that changed under a reader's cursor at every frame could not be read. */
const selectWords = (lab: Lab) => (lab.playing ? "The run is playing." : describeScene(lab));

const loadSpeech = () => import("./tell-impacts.ts").then((file) => file.tellImpacts);
const loadSound = () => import("./play-impacts.ts").then((file) => file.playImpacts);

function useWhile(wanted: boolean, load: () => Promise<() => () => void>): void {
  useEffect(() => {
    if (!wanted) return undefined;
    // A part that cannot be fetched is reported by the page as a whole.
    const running = load().then(
      (start) => start(),
      () => undefined,
    );
    return () => void running.then((stop) => stop?.());
  }, [wanted, load]);
}

/** All that is for the ear: the scene in words, the live region, and the sounds. */
export function Announcer() {
  const words = useReadout(selectWords, 400);
  const { text, count } = useLab((lab) => lab.announcement);
  const [begun, setBegun] = useState(false);
  if (useLab((lab) => !begun && (lab.playing || lab.targetTime > 0))) setBegun(true);
  // A screen reader that loses the focus starts again from the top of the page.
  useEffect(() => keepFocus(), []);
  useWhile(begun, loadSpeech);
  useWhile(
    useLab((lab) => lab.hearing.sound),
    loadSound,
  );
  return (
    <section className="visually-hidden announcer" aria-labelledby={`${SCENE_WORDS}-title`}>
      <h2 id={`${SCENE_WORDS}-title`}>The scene in words</h2>
      <p id={SCENE_WORDS}>{words}</p>
      <div aria-live="polite" aria-atomic="true">
        <p key={count}>{text}</p>
      </div>
    </section>
  );
}
