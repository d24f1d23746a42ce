import { useCallback, useLayoutEffect, useRef, useState } from "react";

/** The heading and the totals each cover about one row of the scrolling area. */
const FIXED_ROWS = 2;

/** Which of a scrolling table's equal rows are in view, so that only those are rendered. */
export function useRowWindow(count: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ top, height, rowHeight }, setExtent] = useState({ top: 0, height: 0, rowHeight: 30 });

  const measure = useCallback(() => {
    const element = scroller.current;
    if (!element) return;
    const row = element.querySelector("[data-row]")?.getBoundingClientRect().height;
    setExtent({ top: element.scrollTop, height: element.clientHeight, rowHeight: row || 30 });
  }, []);

  useLayoutEffect(() => {
    // The observer first reports a frame later, which is long on a busy machine.
    measure();
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [measure]);

  const reveal = useCallback(
    (row: number) => {
      const element = scroller.current;
      if (!element) return;
      const least = (row + 1 + FIXED_ROWS) * rowHeight - element.clientHeight;
      element.scrollTop = Math.min(row * rowHeight, Math.max(least, element.scrollTop));
    },
    [rowHeight],
  );

  const first = Math.max(0, Math.min(Math.floor(top / rowHeight), count) - 1);
  const end = Math.min(count, first + Math.ceil(height / rowHeight) + 1);
  const [above, below] = [first * rowHeight, (count - end) * rowHeight];
  return { scroller, onScroll: measure, first, end, above, below, reveal };
}
