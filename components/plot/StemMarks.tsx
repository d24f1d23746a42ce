import { useLayoutEffect, useRef } from "react";
import type { PlotFrame } from "../../src/analysis/charts/plot-frame.ts";
import { INK, pinColor, type Stems } from "../../src/analysis/charts/series.ts";
import { themed } from "../../src/text/contrast.ts";
import { useLab } from "../../src/store/store.ts";

/** A round head for two bodies and a square one for a wall. This run's appear as they happen. */
export function StemMarks({ stems: { impacts, pin }, frame }: { stems: Stems; frame: PlotFrame }) {
  const group = useRef<SVGGElement>(null);

  // A clip would cut the newest head in half, so each stem is shown whole or not at all.
  useLayoutEffect(() => {
    if (pin) return undefined;
    const marks = group.current?.children ?? [];
    const show = (i: number, visible: boolean) =>
      marks[i].setAttribute("display", visible ? "inline" : "none");
    let count = 0;
    function reveal(time: number) {
      while (count < impacts.length && impacts[count].t < time) show(count++, true);
      while (count > 0 && impacts[count - 1].t >= time) show(--count, false);
    }
    impacts.forEach((_, i) => show(i, false));
    reveal(useLab.getState().time);
    return useLab.subscribe(({ time }) => reveal(time));
  }, [impacts, pin]);

  const crowded = impacts.length > 60;
  const size = Math.max(0.13, 0.29 - 0.003 * impacts.length) * frame.rem;
  return (
    <g
      ref={group}
      data-run={pin?.name}
      className={pin ? "stems stems-pinned" : "stems stems-live"}
      style={{ color: themed(pin ? pinColor(pin) : INK) }}
      strokeWidth={crowded ? 1 : 1.5}
    >
      {impacts.map(({ t, b, impulse }, index) => {
        const x = frame.x(t);
        const y = frame.y(impulse);
        return (
          <g key={index}>
            <line x1={x} x2={x} y1={frame.y(0)} y2={y} />
            {b < 0 ? (
              <rect x={x - size} y={y - size} width={2 * size} height={2 * size} />
            ) : (
              <circle cx={x} cy={y} r={size} />
            )}
          </g>
        );
      })}
    </g>
  );
}
