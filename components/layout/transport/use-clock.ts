import { useEffect } from "react";
import { secondsToPlay } from "../../../src/run/clock.ts";
import { useLab } from "../../../src/store/store.ts";

/** Advances the run with the wall clock while it is playing. */
export function useClock(playing: boolean): void {
  useEffect(() => {
    if (!playing) return undefined;
    let previous: number | null = null;
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      const lab = useLab.getState();
      if (previous !== null && lab.playing) lab.advance(secondsToPlay((now - previous) / 1000));
      previous = now;
    });
    const forgetGap = () => (previous = null);
    document.addEventListener("visibilitychange", forgetGap);
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener("visibilitychange", forgetGap);
    };
  }, [playing]);
}
