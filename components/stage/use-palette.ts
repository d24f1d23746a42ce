import { useEffect, useState } from "react";
import { readPalette, type Palette } from "./palette.ts";

/** The palette, read again when the theme or the size of the page's type changes. */
export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useEffect(() => {
    function refresh() {
      const now = readPalette();
      setPalette((old) => (JSON.stringify(old) === JSON.stringify(now) ? old : now));
    }
    const marks = new MutationObserver(refresh);
    marks.observe(document.documentElement, { attributeFilter: ["data-theme", "data-presenting"] });
    addEventListener("resize", refresh);
    return () => {
      marks.disconnect();
      removeEventListener("resize", refresh);
    };
  }, []);
  return palette;
}
