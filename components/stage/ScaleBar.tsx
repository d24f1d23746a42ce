import { addAfterEffect } from "@react-three/fiber";
import { useEffect, useRef } from "react";
import { formatLength } from "../../src/scene/edits/readings.ts";
import { useStage } from "./stage-context.ts";

/** One grid square long. Perspective has no single scale, so there it only names the square. */
export function ScaleBar() {
  const { viewpoint: view } = useStage();
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let shown = { scale: NaN, flat: true };
    return addAfterEffect(() => {
      const { scale } = view;
      const flat = !view.perspective;
      if (!bar.current || (scale === shown.scale && flat === shown.flat)) return;
      shown = { scale, flat };
      const length = formatLength(view.gridSpacing);
      bar.current.textContent = flat ? length : `Grid: ${length}`;
      bar.current.classList.toggle("scale-bar-ruled", flat);
      bar.current.style.width = flat ? `${view.gridSpacing * scale}px` : "";
    });
  }, [view]);
  return (
    <div className="scale-bar">
      <div ref={bar} />
    </div>
  );
}
