import { useEffect, useState } from "react";
import { useLab, type Lab } from "../../src/store/store.ts";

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
