import { useLayoutEffect, useRef, type KeyboardEvent } from "react";
import { step } from "../../../src/features/presentation/commands.ts";
import { formatTime, timeResolution } from "../../../src/run/clock.ts";
import { sideOfImpact } from "../../../src/run/impact-side.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { ImpactMarks } from "./ImpactMarks.tsx";

const ARROWS: Record<string, 1 | -1> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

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

function onKeyDown(event: KeyboardEvent): void {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  if (event.shiftKey) useLab.getState().seekImpact(ARROWS[event.key]);
  else step(useLab.getState, ARROWS[event.key]);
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
