import { useEffect, useState, type RefObject } from "react";
import type { PlotSize } from "../../src/charts/plot-frame.ts";

/** Null until the element has room to draw in. */
export function usePlotSize(element: RefObject<HTMLElement | null>): PlotSize | null {
  const [size, setSize] = useState<PlotSize | null>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize(width > 8 * rem && height > 3 * rem ? { width, height, rem } : null);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
