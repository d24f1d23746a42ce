import { addAfterEffect } from "@react-three/fiber";
import { useEffect, useRef } from "react";
import { formatLength } from "../../src/editing/readings.ts";
import { useStage } from "./stage-context.ts";

/** One grid square long. Perspective has no single scale, so there it only names the square. */
export function ScaleBar() {
  const { viewpoint: view } = useStage();
  const bar = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      addAfterEffect(() => {
        if (!bar.current) return;
        const length = formatLength(view.gridSpacing);
        const text = view.perspective ? `Grid: ${length}` : length;
        if (bar.current.textContent !== text) bar.current.textContent = text;
        bar.current.classList.toggle("scale-bar-ruled", !view.perspective);
        bar.current.style.width = view.perspective ? "" : `${view.gridSpacing * view.scale}px`;
      }),
    [view],
  );
  return (
    <div className="scale-bar">
      <div ref={bar} />
    </div>
  );
}
