import { useMemo, useRef, useState } from "react";
import { ROUNDING, withUnit } from "../../../src/features/lessons/format/findings.ts";
import { asShares, blankSketch, completed } from "../../../src/features/lessons/guess.ts";
import { extent } from "../../../src/run/trace.ts";
import type { Pad, Prediction } from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { usePlotSize } from "../../plot/Axes.tsx";
import { Drawn, LiveSpeeds, padArea, PadAxes, RealCurve } from "./PadMarks.tsx";
import { useSketching } from "./use-sketching.ts";

/** A gas's tallest bar is about a quarter of its balls, in percent; chance adds a little. */
const SETTLED_BARS = 30;

/** Axes to draw on; after the reveal, the drawing with the run over it. */
export function SketchPad({ pad, prediction }: { pad: Pad; prediction: Prediction }) {
  const concealed = useLab((lab) => lab.concealed);
  const { sketches, runs, finalSpeeds } = prediction;
  const sketch = sketches[pad.key];
  const drawn = completed(pad, sketch ?? blankSketch(pad));
  const rescaled = pad.kind === "speeds" && !concealed;
  const values = rescaled ? asShares(drawn) : drawn;
  const run = concealed ? undefined : runs?.[0];
  const trace = useMemo(() => run && pad.trace?.(run), [pad, run]);

  const [stretch, setStretch] = useState(1);
  const shown = [...values, ...(trace ? extent(trace) : [])];
  // Bars are drawn on the whole 0–100%, and compared at a size that can be read.
  const top = rescaled ? 1.15 * Math.max(SETTLED_BARS, ...(finalSpeeds ?? [])) : stretch * pad.most;
  const [least, most] = [Math.min(stretch * pad.least, ...shown), Math.max(top, ...shown)];
  const element = useRef<HTMLDivElement>(null);
  const size = usePlotSize(element);
  const area = useMemo(() => size && padArea(pad, [least, most], size), [pad, least, most, size]);
  const { cursor, handlers } = useSketching(pad, area);

  const here = `${withUnit(values[cursor], pad.unit, ROUNDING * pad.most)} at ${withUnit(pad.stations[cursor], pad.across.unit)}`;
  const drawing = {
    ...handlers,
    role: "slider",
    tabIndex: 0,
    "aria-label": `Sketch: ${pad.title}`,
    "aria-valuemin": least,
    "aria-valuemax": most,
    "aria-valuenow": values[cursor],
    "aria-valuetext": here,
  };
  const viewing = { role: "img", "aria-label": `${pad.title}: your sketch and the run` };
  function clear() {
    const others = Object.entries(sketches).filter(([key]) => key !== pad.key);
    if (!sketches[pad.key]) return;
    const { removeUndoably, predict } = useLab.getState();
    removeUndoably({
      message: "Cleared the sketch.",
      remove: () => predict({ sketches: Object.fromEntries(others) }),
      restore() {
        const now = useLab.getState().prediction?.sketches;
        predict({ sketches: { ...now, [pad.key]: sketches[pad.key] } });
      },
    });
  }
  return (
    <div className="pad">
      <div className="pad-head">
        <h3>
          {pad.title} <span>{pad.unit}</span>
        </h3>
        {concealed && pad.kind !== "speeds" && (
          <>
            <Button
              small
              variant="quiet"
              aria-label="Double the axis"
              title="Double the axis"
              onClick={() => setStretch(2 * stretch)}
            >
              ×2
            </Button>
            <Button
              small
              variant="quiet"
              aria-label="Halve the axis"
              title="Halve the axis"
              onClick={() => setStretch(stretch / 2)}
            >
              ÷2
            </Button>
          </>
        )}
        {concealed ? (
          <Button small variant="quiet" onClick={clear}>
            Clear
          </Button>
        ) : (
          <>
            <span className="pad-key pad-key-yours">{rescaled ? "Yours, scaled" : "Yours"}</span>
            <span className="pad-key">The run</span>
            {!pad.trace && !prediction.scene.track && (
              <span className="pad-key pad-key-maxwell">Maxwell</span>
            )}
          </>
        )}
      </div>
      <div ref={element} className="pad-area" {...(concealed ? drawing : viewing)}>
        {area && (
          <svg aria-hidden="true">
            <PadAxes pad={pad} area={area} />
            {!concealed && !pad.trace && <LiveSpeeds pad={pad} area={area} />}
            {run && trace && <RealCurve pad={pad} area={area} trace={trace} run={run} />}
            {sketch && <Drawn pad={pad} area={area} values={values} className="pad-yours" />}
            {concealed && (
              <circle
                className="pad-pen"
                cx={area.x(pad.stations[cursor])}
                cy={area.y(values[cursor])}
                r={6}
              />
            )}
          </svg>
        )}
      </div>
    </div>
  );
}
