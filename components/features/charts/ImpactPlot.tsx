import { useLayoutEffect, useRef } from "react";
import { formatCount } from "../../../src/scene/edits/readings.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { Plot, type ChartProps } from "../../plot/Plot.tsx";

/** Digits that change faster than this, in milliseconds, cannot be read. */
const READABLE = 100;

/** Written outside React: in a gas it changes at every frame. */
function ImpactCount() {
  const digits = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    let written = { count: NaN, at: -Infinity };
    function write({ present, playing }: Lab) {
      const count = present.ledger.impactCount;
      if (!digits.current || count === written.count) return;
      if (playing && performance.now() - written.at < READABLE) return;
      written = { count, at: performance.now() };
      digits.current.textContent = formatCount(count);
    }
    write(useLab.getState());
    return useLab.subscribe(write);
  }, []);
  return (
    <span className="impact-count">
      <b ref={digits} /> so far
    </span>
  );
}

export function ImpactPlot(props: ChartProps) {
  const controls = (
    <>
      {props.chart.stems && (
        <span className="stem-key">
          <i className="stem-key-round" /> bodies <i /> wall
        </span>
      )}
      <ImpactCount />
    </>
  );
  return <Plot name="Impact chart" controls={controls} {...props} />;
}
