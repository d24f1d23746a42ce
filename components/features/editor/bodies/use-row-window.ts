import { useCallback, useLayoutEffect, useRef, useState } from "react";

/** A table this short is rendered whole. */
const FEW_ROWS = 20;

function rowHeightIn(scroller: HTMLElement): number {
  return scroller.querySelector("[data-row]")?.getBoundingClientRect().height || 30;
}

/** Which of a scrolling table's equal rows are in view, so that only those are rendered. */
export function useRowWindow(count: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ top, height, rowHeight }, setExtent] = useState({ top: 0, height: 0, rowHeight: 30 });

  const measure = useCallback(() => {
    const element = scroller.current;
    if (!element) return;
    setExtent({
      top: element.scrollTop,
      height: element.clientHeight,
      rowHeight: rowHeightIn(element),
    });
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
      const pitch = rowHeightIn(element);
      const heights = [...element.querySelectorAll("thead, tfoot")].map(
        (part) => part.clientHeight,
      );
      const least = (row + 1) * pitch + heights[0] + heights[1] - element.clientHeight;
      element.scrollTop = Math.min(row * pitch, Math.max(least, element.scrollTop));
      // The scroll event comes a frame later, and a quick Tab sooner.
      measure();
    },
    [measure],
  );

  const few = count <= FEW_ROWS;
  const first = few ? 0 : Math.max(0, Math.min(Math.floor(top / rowHeight), count) - 2);
  const end = few ? count : Math.min(count, first + Math.ceil(height / rowHeight) + 3);
  const [above, below] = [first * rowHeight, (count - end) * rowHeight];
  return { scroller, onScroll: measure, first, end, above, below, reveal };
}
