import { useEffect, useEffectEvent, type RefObject } from "react";
import { useLab } from "../../src/store/store.ts";

/**
 * While a field holds `pending` text, calls `leave` at each way of leaving it that gives no blur in
 * time: a press elsewhere, the page being hidden or reloaded, and the field being taken off the
 * screen, which `gone` tells.
 */
export function useLeaving(
  field: RefObject<HTMLElement | null>,
  pending: boolean,
  leave: (gone: boolean) => void,
): void {
  const onLeave = useEffectEvent(leave);
  useEffect(() => {
    if (!pending) return undefined;
    const element = field.current;
    const { sceneEpoch } = useLab.getState();
    const listening = new AbortController();
    // Capturing puts the typed value in place before a drag begins, or the scene is stored.
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", ({ target }) => target === element || onLeave(false), options);
    addEventListener("pagehide", () => onLeave(false), options);
    addEventListener("visibilitychange", () => onLeave(false), options);
    return () => {
      listening.abort();
      // What was typed for one scene must not be written into the next.
      if (!element?.isConnected && useLab.getState().sceneEpoch === sceneEpoch) onLeave(true);
    };
  }, [field, pending]);
}
