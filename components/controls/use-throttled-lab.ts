import { useCallback, useRef, useSyncExternalStore } from "react";
import { useLab, type Lab } from "../../src/store/store.ts";

/** Milliseconds between refreshes while playing: digits that change faster cannot be read. */
const INTERVAL = 100;
/** A crowd needs the time for its drawing, and no one follows a single row of it. */
const CROWD = 1500;
const CROWD_INTERVAL = 1000;
/** A run's results are left out, so that their arrival renders no table. */
const READ = [
  "setup",
  "present",
  "selected",
  "view",
  "partition",
  "playing",
  "pivot",
  "assignment",
] as const;

/** The store for text readouts: a few times a second while playing, and at once otherwise. */
export function useThrottledLab(): Lab {
  const shown = useRef(useLab.getState());
  const subscribe = useCallback((refresh: () => void) => {
    let last = 0;
    shown.current = useLab.getState();
    return useLab.subscribe((lab, before) => {
      if (READ.every((key) => lab[key] === before[key])) return;
      const edited = lab.setup !== before.setup || lab.selected !== before.selected;
      const interval = lab.setup.radii.length > CROWD ? CROWD_INTERVAL : INTERVAL;
      if (lab.playing && !edited && performance.now() - last < interval) return;
      last = performance.now();
      shown.current = lab;
      refresh();
    });
  }, []);
  return useSyncExternalStore(subscribe, () => shown.current);
}
