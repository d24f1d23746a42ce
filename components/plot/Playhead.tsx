import { useLayoutEffect, useRef } from "react";
import type { PlotFrame } from "../../src/analysis/charts/plot-frame.ts";
import { useLab, type Lab } from "../../src/store/store.ts";

/** In pixels. */
const VISIBLE_MOVE = 0.5;

/** The line at the present time, and the clip that hides the future. Both move outside React. */
export function Playhead({ frame, clipId }: { frame: PlotFrame; clipId: string }) {
  const clip = useRef<SVGRectElement>(null);
  const line = useRef<SVGLineElement>(null);
  useLayoutEffect(() => {
    let shown = -Infinity;
    function move({ time, playing }: Lab) {
      // Just off the axis stands for anywhere off it, where the line is not drawn.
      const x = Math.max(frame.left - 1, Math.min(frame.right + 1, frame.x(time)));
      if (x === shown || (playing && Math.abs(x - shown) < VISIBLE_MOVE)) return;
      shown = x;
      clip.current?.setAttribute("width", x.toFixed(2));
      const inView = time >= frame.times.least && time <= frame.times.most;
      line.current?.setAttribute("display", inView ? "inline" : "none");
      line.current?.setAttribute("transform", `translate(${x.toFixed(2)})`);
    }
    move(useLab.getState());
    return useLab.subscribe(move);
  }, [frame]);
  return (
    <>
      <clipPath id={clipId}>
        <rect ref={clip} height={frame.height} />
      </clipPath>
      <line ref={line} className="plot-playhead" y1={frame.top - 4} y2={frame.bottom + 3} />
    </>
  );
}
