import { memo, useLayoutEffect, useRef } from "react";
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import { MOST_MARKED, readImpacts, sideOfImpact } from "../../src/run/impact-list.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { ARROW_KEYS } from "../controls/input-events.ts";
import { formatTime, steppedTime, timeResolution } from "../../src/run/clock.ts";
import { followPlayhead, setText } from "../controls/live-text.ts";
import { Slide } from "../controls/slide.ts";

/** More dots than this would bury the track, so they become ticks above it. */
const MOST_DOTS = 24;
/** In pixels: how near to a mark a click must be, and how far a click may wander. */
const REACH = 8;

function markedImpacts({ recorded }: Lab) {
  return recorded && recorded.recording.impactCount <= MOST_MARKED
    ? recorded.recording.impacts
    : null;
}

/** Each impact's place along the timeline, from 0 to 1. */
function sharesOf(impacts: ReturnType<typeof markedImpacts>, duration: number): number[] {
  return (impacts ? readImpacts(impacts) : [])
    .filter(({ t }) => t <= duration)
    .map(({ t }) => t / duration);
}

const ImpactMarks = memo(function ImpactMarks() {
  const duration = useLab((lab) => lab.scene.duration);
  const inspected = useLab((lab) => (lab.tab === "Impacts" ? lab.inspected : null));
  const shares = sharesOf(useLab(markedImpacts), duration);
  const dense = shares.length > MOST_DOTS;
  // A dot is the round cap of a very short line, which stays round however the picture stretches.
  const marks = shares.map((share) => `M${share.toFixed(5)} ${dense ? "0v1" : ".5v.01"}`);
  return (
    <svg
      className="timeline-marks"
      data-dense={dense}
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={marks.join("")} />
      {!dense && <path className="timeline-dots" d={marks.join("")} />}
      {inspected !== null && <path className="timeline-inspected" d={marks[inspected]} />}
    </svg>
  );
});

/** The impact whose mark is under the pointer. The slider lies over the marks, and takes their clicks. */
function impactUnder({ currentTarget, clientX, clientY }: MouseEvent): number | null {
  const marks = currentTarget.previousElementSibling?.getBoundingClientRect();
  if (!marks || Math.abs(marks.top + marks.height / 2 - clientY) > REACH) return null;
  const lab = useLab.getState();
  const misses = sharesOf(markedImpacts(lab), lab.scene.duration).map((share) =>
    Math.abs(marks.left + share * marks.width - clientX),
  );
  const least = Math.min(...misses);
  return least <= REACH ? misses.indexOf(least) : null;
}

function offerInspection(event: MouseEvent<HTMLElement>): void {
  event.currentTarget.title = impactUnder(event) === null ? "" : "Inspect this impact";
}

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

/** The scrubber and the clock. They move outside React. `children` stand between them. */
export function Timeline({ children }: { children: ReactNode }) {
  const duration = useLab((lab) => lab.scene.duration);
  const concealed = useLab((lab) => lab.concealed);
  const bar = useRef<HTMLDivElement>(null);
  const played = useRef<HTMLDivElement>(null);
  const thumb = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const clock = useRef<HTMLSpanElement>(null);
  const pressedAt = useRef(NaN);

  function inspectClicked(event: MouseEvent): void {
    const impact = impactUnder(event);
    const dragged = Math.abs(event.clientX - pressedAt.current) > REACH / 2;
    if (impact !== null && !dragged) useLab.getState().inspectImpact(impact);
  }

  useLayoutEffect(() => {
    const slides = [played, thumb].map(({ current }) => new Slide(current, "-100%", "0%"));
    function move({ targetTime, progress }: Lab, before?: Lab) {
      if (progress !== before?.progress)
        bar.current?.style.setProperty("--computed", String(progress.reached / duration));
      if (targetTime !== before?.targetTime)
        for (const slide of slides) slide.moveTo(targetTime / duration);
    }
    function write(lab: Lab) {
      const { time, targetTime } = lab;
      if (!slider.current || !clock.current) return;
      slider.current.valueAsNumber = targetTime;
      const read = (t: number) => `${formatTime(t, duration, extraDigits(lab))} s`;
      const [reading, side] = [read(time), sideOfImpact(lab, read) ?? ""];
      if (reading === clock.current.textContent && side === clock.current.dataset.side) return;
      setText(clock.current, reading);
      clock.current.dataset.side = side;
      slider.current.setAttribute("aria-valuetext", side ? `${reading}, ${side}` : reading);
    }
    move(useLab.getState());
    const stops = [useLab.subscribe(move), followPlayhead(write)];
    return () => {
      for (const stop of stops) stop();
      for (const slide of slides) slide.end();
    };
  }, [duration]);

  return (
    <div className="timeline">
      <div className="timeline-track">
        <div ref={bar} className="timeline-bar">
          <div ref={played} className="timeline-played" />
        </div>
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
          onPointerDown={({ clientX }) => (pressedAt.current = clientX)}
          onPointerMove={offerInspection}
          onClick={inspectClicked}
        />
        <div ref={thumb} className="timeline-thumb" />
      </div>
      {children}
      <span ref={clock} className="timeline-clock" role="timer" aria-label="Clock" />
    </div>
  );
}
