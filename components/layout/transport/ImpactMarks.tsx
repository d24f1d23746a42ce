import { memo, type MouseEvent } from "react";
import { MOST_MARKED, readImpacts } from "../../../src/run/impact-list.ts";
import { useLab } from "../../../src/store/store.ts";

/** A tick on the timeline for each impact. A click inspects the nearest. */
export const ImpactMarks = memo(function ImpactMarks() {
  const duration = useLab((lab) => lab.scene.duration);
  const inspected = useLab((lab) => (lab.tab === "Impacts" ? lab.inspected : null));
  const impacts = useLab(({ recorded }) =>
    recorded && recorded.recording.impactCount <= MOST_MARKED ? recorded.recording.impacts : null,
  );
  const shares = (impacts ? readImpacts(impacts) : [])
    .filter(({ t }) => t <= duration)
    .map(({ t }) => t / duration);
  const ticks = shares.map((share) => `M${share.toFixed(5)} 0v1`);

  function inspectNearest(event: MouseEvent<SVGSVGElement>): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const misses = shares.map((share) => Math.abs(left + share * width - event.clientX));
    useLab.getState().inspectImpact(misses.indexOf(Math.min(...misses)));
  }

  return (
    <svg
      className="timeline-marks"
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      aria-hidden="true"
      onClick={inspectNearest}
    >
      <path d={ticks.join("")} />
      {inspected !== null && <path className="timeline-inspected" d={ticks[inspected]} />}
      <path className="timeline-targets" d={ticks.join("").replaceAll(" 0v1", " -1v1.8")}>
        <title>Inspect this impact</title>
      </path>
    </svg>
  );
});
