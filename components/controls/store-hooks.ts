import {
  useEffect,
  useState,
  useCallback,
  useRef,
  useSyncExternalStore,
  useEffectEvent,
  useMemo,
} from "react";
import { useLab, type Lab } from "../../src/store/store.ts";
import { hasFocus, type Focus } from "../../src/scene/built-in/index.ts";

/**
 * A value from the store that may change every frame, passed on at most once in `interval` ms.
 * `select` must keep its identity between renders.
 */
export function useReadout<Value>(select: (lab: Lab) => Value, interval = 100): Value {
  const [value, setValue] = useState(() => select(useLab.getState()));
  useEffect(() => {
    let timer: number | undefined;
    let last = -Infinity;
    function refresh() {
      timer = undefined;
      last = performance.now();
      setValue(() => select(useLab.getState()));
    }
    function book() {
      timer ??= window.setTimeout(refresh, last + interval - performance.now());
    }
    book();
    const unsubscribe = useLab.subscribe(book);
    return () => {
      unsubscribe();
      window.clearTimeout(timer);
    };
  }, [select, interval]);
  return value;
}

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

/** Calls back with true when a scene with this focus is opened, and false when it is left. */
export function useSceneFocus(focus: Focus, onChange: (wanted: boolean) => void): void {
  const change = useEffectEvent(onChange);
  useEffect(() => {
    let wanted = false;
    function consider() {
      const before = wanted;
      wanted = hasFocus(useLab.getState().scene.title, focus);
      if (wanted || before) change(wanted);
    }
    consider();
    return useLab.subscribe((now, before) => {
      if (now.sceneEpoch !== before.sceneEpoch) consider();
    });
  }, [focus]);
}

/**
 * Like `useState`, for work that must outlive its component and a reload. `read` turns what was
 * stored, which may be anything or undefined, into a sound value. Setting undefined removes it.
 */
export function useDraft<Value>(
  name: string,
  read: (stored: unknown) => Value,
): [Value, (value: Value | undefined) => void] {
  const stored = useLab((lab) => lab.drafts[name]);
  const value = useMemo(() => read(stored), [read, stored]);
  const write = useCallback(
    (next: Value | undefined) => useLab.getState().setDraft(name, next),
    [name],
  );
  return [value, write];
}
