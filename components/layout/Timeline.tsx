import { memo, useLayoutEffect, useRef, type MouseEvent, type KeyboardEvent } from "react";
import { MOST_MARKED, readImpacts, sideOfImpact } from "../../src/run/impact-list.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { ARROW_KEYS } from "../controls/input-events.ts";
import { formatTime, steppedTime, timeResolution } from "../../src/run/clock.ts";

/** A tick on the timeline for each impact. A click inspects the nearest. */
const ImpactMarks = memo(function ImpactMarks() {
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

/** Digits that change faster than this, in milliseconds, cannot be read. */
const READABLE = 80;
/** About a pixel of the track. */
const VISIBLE_SHARE = 1 / 800;

/** A scene with a time step of its own is walked by that, and each step needs its own reading. */
function extraDigits({ scene: { step: walk = Infinity, duration }, view }: Lab): number {
  const forSteps = Math.ceil(Math.log10(timeResolution(duration) / walk) - 1e-9);
  return Math.max(view.moreDigits ? 2 : 0, forSteps);
}

function scrubTo(time: number): void {
  const { pause, seek } = useLab.getState();
  pause();
  seek(time);
}

/** Moves the playhead by one step of time, or to the neighbouring impact. */
export function step(direction: 1 | -1, toImpact = false): void {
  if (toImpact) return useLab.getState().seekImpact(direction);
  useLab.getState().pause();
  // Pausing moves the playhead to the picture on show, so the store is read after it.
  const { scene, targetTime, seek } = useLab.getState();
  seek(steppedTime(scene, targetTime, direction));
}

function onKeyDown(event: KeyboardEvent): void {
  const way = ARROW_KEYS[event.key];
  if (!way) return;
  event.preventDefault();
  step(way[0] + way[1] > 0 ? 1 : -1, event.shiftKey);
}

/** The scrubber and the clock. They move outside React. */
export function Timeline() {
  const duration = useLab((lab) => lab.scene.duration);
  const concealed = useLab((lab) => lab.concealed);
  const track = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const clock = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    let writtenAt = -Infinity;
    let thumbAt = -Infinity;
    function update(lab: Lab, before?: Lab) {
      const { time, targetTime, progress, playing } = lab;
      if (!track.current || !slider.current || !clock.current) return;
      if (progress !== before?.progress) {
        track.current.style.setProperty("--computed", String(progress.reached / duration));
      }
      if (!playing || Math.abs(targetTime - thumbAt) >= VISIBLE_SHARE * duration) {
        thumbAt = slider.current.valueAsNumber = targetTime;
        track.current.style.setProperty("--played", String(targetTime / duration));
      }
      if (playing && performance.now() - writtenAt < READABLE) return;
      writtenAt = performance.now();
      const read = (t: number) => `${formatTime(t, duration, extraDigits(lab))} s`;
      const [reading, side] = [read(time), sideOfImpact(lab, read) ?? ""];
      if (reading === clock.current.textContent && side === clock.current.dataset.side) return;
      clock.current.textContent = reading;
      clock.current.dataset.side = side;
      slider.current.setAttribute("aria-valuetext", side ? `${reading}, ${side}` : reading);
    }
    update(useLab.getState());
    return useLab.subscribe(update);
  }, [duration]);

  return (
    <div className="timeline">
      <div ref={track} className="timeline-track">
        <div className="timeline-bar" />
        <ImpactMarks />
        <input
          ref={slider}
          type="range"
          aria-label="Time"
          min={0}
          max={duration}
          step="any"
          disabled={concealed}
          onInput={(event) => scrubTo(event.currentTarget.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
      </div>
      <span ref={clock} className="timeline-clock" role="timer" aria-label="Clock" />
    </div>
  );
}
