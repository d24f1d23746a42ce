import { useLayoutEffect, useState, type RefObject } from "react";
import type { PlotSize } from "../../src/analysis/charts/plot-frame.ts";

/** Null until the element has room to draw in. */
export function usePlotSize(element: RefObject<HTMLElement | null>): PlotSize | null {
  const [size, setSize] = useState<PlotSize | null>(null);
  useLayoutEffect(() => {
    const area = element.current;
    if (!area) return undefined;
    const measure = () => {
      const { width, height } = area.getBoundingClientRect();
      const scale = Number(getComputedStyle(area).getPropertyValue("--plot-scale")) || 1;
      const rem = scale * parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize((old) => {
        if (width <= 8 * rem || height <= 3 * rem) return null;
        const same = old?.width === width && old.height === height && old.rem === rem;
        return same ? old : { width, height, rem };
      });
    };
    // The observer first reports a frame later, which is a long blank while the stage is busy.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(area);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
