import { useEffect } from "react";
import { useLab } from "../../../src/store/store.ts";

const KEEPS_SPACE =
  'input:not([type="range"], [type="checkbox"]), textarea, select, [contenteditable], [role="menu"], [role="dialog"]';
const PRESSED_BY_SPACE = 'button, summary, [type="checkbox"]';

/** Space plays and pauses, except in text and on a button that was reached by keyboard. */
export function useSpaceKey(): void {
  useEffect(() => {
    // A click leaves the focus on its button, where Space is still meant for the run.
    let lastUsedPointer = false;

    function onKey(event: KeyboardEvent) {
      if (event.key === "Tab") lastUsedPointer = false;
      if (event.key !== " " || event.ctrlKey || event.metaKey || event.altKey) return;
      const target = event.target instanceof Element ? event.target : null;
      if (target?.closest(KEEPS_SPACE)) return;
      if (target?.closest(PRESSED_BY_SPACE) && !lastUsedPointer) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "keyup" || event.repeat) return;
      const { playing, play, pause } = useLab.getState();
      if (playing) pause();
      else play();
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("keydown", onKey, options);
    window.addEventListener("keyup", onKey, options);
    window.addEventListener("pointerdown", () => (lastUsedPointer = true), options);
    return () => listening.abort();
  }, []);
}
