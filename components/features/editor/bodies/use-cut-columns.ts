import { useEffect, useState, type RefObject } from "react";

/** In pixels: a cell's padding, which may be out of view with no harm to its number. */
const PADDING = 3;

function findCut(scroller: HTMLElement): string[] {
  const names = scroller.querySelector("tfoot th")?.getBoundingClientRect().right ?? 0;
  const edge = scroller.getBoundingClientRect().left + scroller.clientWidth;
  return [...scroller.querySelectorAll<HTMLElement>("[data-column]")].flatMap((heading) => {
    const { left, right } = heading.getBoundingClientRect();
    const cut = left < names - PADDING || right > edge + PADDING;
    return cut ? (heading.dataset.column ?? []) : [];
  });
}

/**
 * The keys of the columns that are not wholly in view, in a table that scrolls sideways. Part of a
 * number reads as another number, so their cells are left blank until they are scrolled to.
 */
export function useCutColumns(scroller: RefObject<HTMLElement | null>): string[] {
  const [cut, setCut] = useState("");
  useEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = () => setCut(findCut(element).join(" "));
    const observer = new ResizeObserver(measure);
    for (const part of [element, ...element.children]) observer.observe(part);
    element.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [scroller]);
  return cut.split(" ");
}
