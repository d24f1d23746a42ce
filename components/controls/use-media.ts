import { useCallback, useMemo, useSyncExternalStore } from "react";

/** Whether a media query holds now. */
export function useMedia(query: string): boolean {
  const list = useMemo(() => matchMedia(query), [query]);
  const watch = useCallback(
    (change: () => void) => {
      list.addEventListener("change", change);
      return () => list.removeEventListener("change", change);
    },
    [list],
  );
  return useSyncExternalStore(watch, () => list.matches);
}
