import { useLayoutEffect, useRef, useState } from "react";
import type { BodyId, Impact } from "../../physics/impact.ts";
import { justAfter } from "../../physics/simulation.ts";
import { formatValue } from "../../src/charts/axis.ts";
import { bodyRef, partyLabel } from "../../src/run/bodies.ts";
import { formatTime } from "../../src/run/clock.ts";
import { happenedBy, listedCount, readImpacts } from "../../src/run/impact-list.ts";
import type { Recorded } from "../../src/run/run-data.ts";
import { bodyColor } from "../../src/scene/colors.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { useReadout } from "../charts/use-readout.ts";
import "../charts/impacts-panel.css";

/** Only the rows in view exist, so a list of thousands costs no more than a short one. */
const ROWS_DRAWN = 24;

const selectRecorded = (lab: Lab) => lab.recorded;
const selectHappened = ({ recorded, time }: Lab) =>
  recorded ? happenedBy(recorded.recording.impacts, time) : 0;

function Party({ id, recorded: { scene, recording } }: { id: BodyId; recorded: Recorded }) {
  const color = bodyColor(scene, bodyRef(id, recording.ballCount));
  return <b style={{ color }}>{partyLabel(id, recording.ballCount)}</b>;
}

function goTo({ t }: Impact): void {
  const { pause, seek } = useLab.getState();
  pause();
  seek(justAfter(t));
}

function ImpactList({ recorded }: { recorded: Recorded }) {
  const { impacts, impactCount, duration } = recorded.recording;
  const count = listedCount(impacts);
  const happened = useReadout(selectHappened, 200);
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [firstInView, setFirstInView] = useState(0);
  const rowHeight = () => (list.current?.firstElementChild?.clientHeight ?? 0) || 1;

  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view) return;
    const top = (happened - 1) * rowHeight();
    const hidden = top < view.scrollTop || top + rowHeight() > view.scrollTop + view.clientHeight;
    if (!hidden) return;
    view.scrollTop = top - rowHeight();
    // The scroll event comes a frame later, and until then the list would be blank.
    setFirstInView(Math.floor(view.scrollTop / rowHeight()));
  }, [happened]);

  const first = Math.max(0, Math.min(firstInView - 4, count - ROWS_DRAWN));
  const rows = readImpacts(impacts, first, Math.min(count, first + ROWS_DRAWN));
  const rowsHigh = (number: number) => `calc(${number} * var(--row))`;
  return (
    <div className="impacts-panel">
      <div className="impact-row impact-heading" aria-hidden="true">
        <span>No.</span>
        <span>Time (s)</span>
        <span>Between</span>
        <span>Impulse (N·s)</span>
      </div>
      <div
        ref={scroller}
        className="impact-scroller"
        onScroll={(event) =>
          setFirstInView(Math.floor(event.currentTarget.scrollTop / rowHeight()))
        }
      >
        <div
          ref={list}
          role="group"
          aria-label="Impacts"
          style={{ height: rowsHigh(count), paddingTop: rowsHigh(first) }}
        >
          {rows.map((impact, place) => {
            const number = first + place + 1;
            return (
              <button
                key={number}
                type="button"
                className="impact-row"
                title="Go to this impact"
                aria-current={number === happened}
                data-future={number > happened}
                onClick={() => goTo(impact)}
              >
                <span>{number}</span>
                <span>{formatTime(impact.t, duration, 1)}</span>
                <span>
                  <Party id={impact.a} recorded={recorded} /> and{" "}
                  <Party id={impact.b} recorded={recorded} />
                </span>
                <span>{formatValue(impact.impulse, impact.impulse || 1, 1)}</span>
              </button>
            );
          })}
        </div>
      </div>
      {impactCount > count && (
        <p className="impact-note">
          These are the first {count.toLocaleString("en")} of {impactCount.toLocaleString("en")}{" "}
          impacts.
        </p>
      )}
    </div>
  );
}

/** The run's impacts in order. Choosing one moves the playhead to it. */
export function ImpactsPanel() {
  const recorded = useReadout(selectRecorded, 300);
  if (recorded && recorded.recording.impactCount > 0) return <ImpactList recorded={recorded} />;
  return (
    <p className="impact-note">
      {recorded?.recording.complete ? "Nothing collides in this run." : "No impacts so far."}
    </p>
  );
}
