import { useLayoutEffect, useState, type RefObject } from "react";

/**
 * How many steps a view must give way by before it no longer overflows sideways, up to `most`.
 * It starts again from none when `content` or the element's width changes.
 */
export function useFit(element: RefObject<HTMLElement | null>, content: unknown, most: number) {
  const [width, setWidth] = useState(0);
  const [fit, setFit] = useState({ content, width, steps: 0 });
  const steps = fit.content === content && fit.width === width ? fit.steps : 0;
  useLayoutEffect(() => {
    const view = element.current;
    if (!view) return undefined;
    function check() {
      if (!view) return;
      setWidth(view.clientWidth);
      const overflows = view.scrollWidth > view.clientWidth;
      if (overflows && steps < most) setFit({ content, width, steps: steps + 1 });
    }
    check();
    // What is inside grows when its fonts or the typesetter arrive.
    const observer = new ResizeObserver(check);
    for (const part of [view, ...view.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [element, content, width, steps, most]);
  return steps;
}
