import { useEffect, useEffectEvent } from "react";
import { focusOf, type Focus } from "../../src/scene/built-in/index.ts";
import { useLab } from "../../src/store/store.ts";

/** Calls back with true when a scene with this focus is opened, and false when it is left. */
export function useSceneFocus(focus: Focus, onChange: (wanted: boolean) => void): void {
  const change = useEffectEvent(onChange);
  useEffect(() => {
    let wanted = false;
    function consider() {
      const before = wanted;
      wanted = focusOf(useLab.getState().scene.title) === focus;
      if (wanted || before) change(wanted);
    }
    consider();
    return useLab.subscribe((now, before) => {
      if (now.sceneEpoch !== before.sceneEpoch) consider();
    });
  }, [focus]);
}
