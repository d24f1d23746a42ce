import { useLayoutEffect, useRef } from "react";
import type { PlotFrame } from "../../src/charts/plot-frame.ts";
import { useLab } from "../../src/store/store.ts";

/** The line at the present time, and the clip that hides the future. Both move outside React. */
export function Playhead({ frame, clipId }: { frame: PlotFrame; clipId: string }) {
  const clip = useRef<SVGRectElement>(null);
  const line = useRef<SVGLineElement>(null);
  useLayoutEffect(() => {
    function moveTo(time: number) {
      const x = Math.min(frame.right, frame.x(time));
      clip.current?.setAttribute("width", x.toFixed(2));
      line.current?.setAttribute("transform", `translate(${x.toFixed(2)})`);
    }
    moveTo(useLab.getState().time);
    return useLab.subscribe((now, before) => {
      if (now.time !== before.time) moveTo(now.time);
    });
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
