import { useCallback, useMemo } from "react";
import { useLab } from "../../src/store/store.ts";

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
