import { type Roster } from "../../../physics/index.ts";
import { useLayoutEffect, useRef, useState } from "react";
import type { Impact } from "../../../physics/index.ts";
import { formatValue } from "../../../src/text/quantities.ts";
import { themed } from "../../../src/text/contrast.ts";
import { bodyRef, bodyOrWallLabel, bodyColor } from "../../../src/scene/kinds/index.ts";
import { formatTime } from "../../../src/run/clock.ts";
import { addressOf, happenedBy, listedCount, readImpacts } from "../../../src/run/impact-list.ts";
import type { Recorded } from "../../../src/run/run-state.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { sideAt } from "../../../src/analysis/impacts/inspection.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { SkipList } from "../../controls/SkipList.tsx";
import { useReadout } from "../../controls/store-hooks.ts";
import "./impact-list.css";

/** Only the rows in view exist, so a list of thousands costs no more than a short one. */
const ROWS_DRAWN = 24;

const selectHappened = ({ recorded, time }: Lab) =>
  recorded ? happenedBy(recorded.recording.impacts, time) : 0;

interface BodyNamesProps {
  impact: Impact;
  scene: Scene;
  roster: Roster;
}

/** The names of an impact's two bodies, in their colours. */
export function BodyNames({ impact, scene, roster }: BodyNamesProps) {
  const [a, b] = [impact.a, impact.b].map((id) => (
    <b key={id} style={{ color: themed(bodyColor(scene, bodyRef(id, roster))) }}>
      {bodyOrWallLabel(id, roster)}
    </b>
  ));
  return (
    <>
      {a} and {b}
    </>
  );
}

export function ImpactList({ recorded }: { recorded: Recorded }) {
  const { impacts, impactCount, duration, roster } = recorded.recording;
  const count = listedCount(impacts);
  const happened = useReadout(selectHappened, 200);
  const inspected = useLab((lab) => lab.inspected);
  const inspectImpact = useLab((lab) => lab.inspectImpact);
  const onShow = useLab(
    ({ inspection, targetTime }) => inspection && sideAt(inspection.address, targetTime),
  );
  const followed = inspected !== null && onShow ? inspected : happened - 1;
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [firstInView, setFirstInView] = useState(0);
  const rowHeight = () => (list.current?.firstElementChild?.clientHeight ?? 0) || 1;

  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view) return;
    const top = followed * rowHeight();
    const hidden = top < view.scrollTop || top + rowHeight() > view.scrollTop + view.clientHeight;
    if (!hidden) return;
    view.scrollTop = top - rowHeight();
    // The scroll event comes a frame later, and until then the list would be blank.
    setFirstInView(Math.floor(view.scrollTop / rowHeight()));
  }, [followed]);

  const first = Math.max(0, Math.min(firstInView - 4, count - ROWS_DRAWN));
  const rows = readImpacts(impacts, first, Math.min(count, first + ROWS_DRAWN));
  const rowsHigh = (number: number) => `calc(${number} * var(--row))`;
  return (
    <div className="impacts-panel">
      <div className="impact-row impact-heading" aria-hidden="true">
        <span>No.</span>
        <span>{recorded.scene.bumper ? "Begins" : "Time"} (s)</span>
        <span>Between</span>
        <span>Impulse (N·s)</span>
      </div>
      <SkipList rows={count}>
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
                  title="Inspect this impact"
                  aria-current={number - 1 === followed}
                  aria-pressed={number - 1 === inspected}
                  data-future={number > happened}
                  onClick={() => inspectImpact(number - 1)}
                >
                  <span>{number}</span>
                  <span>{formatTime(addressOf(impacts, number - 1).start, duration, 1)}</span>
                  <span>
                    <BodyNames impact={impact} scene={recorded.scene} roster={roster} />
                  </span>
                  <span>{formatValue(impact.impulse, impact.impulse || 1, 1)}</span>
                </button>
              );
            })}
          </div>
        </div>
      </SkipList>
      {impactCount > count && (
        <p className="impact-note">
          These are the first {count.toLocaleString("en")} of {impactCount.toLocaleString("en")}{" "}
          impacts.
        </p>
      )}
    </div>
  );
}
