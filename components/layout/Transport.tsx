import { useEffect } from "react";
import { secondsToPlay, SPEEDS } from "../../src/run/clock.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { formatTick } from "../../src/text/quantities.ts";
import { nearestImpactTime } from "../../src/run/impact-list.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { listen } from "../controls/input-events.ts";
import { Menu, MenuItem } from "../controls/Menu.tsx";
import { RunMessages, RunProgress } from "./RunStatus.tsx";
import { step, Timeline } from "./Timeline.tsx";
import "./transport.css";

/** Advances the run with the wall clock while it is playing. */
function useClock(playing: boolean): void {
  useEffect(() => {
    if (!playing) return undefined;
    let previous: number | null = null;
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      const lab = useLab.getState();
      if (previous !== null && lab.playing) lab.advance(secondsToPlay((now - previous) / 1000));
      previous = now;
    });
    const stop = listen(document, { visibilitychange: () => (previous = null) });
    return () => {
      cancelAnimationFrame(request);
      stop();
    };
  }, [playing]);
}

const GLYPHS = {
  play: "M4 2.5v11l9.5-5.5z",
  pause: "M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z",
  impactBack: "M14 2.5v11L5.5 8zM2 2.5h2.5v11H2z",
  impactOn: "M2 2.5v11L10.5 8zM11.5 2.5H14v11h-2.5z",
  frameBack: "M11 3.5v9L4 8z",
  frameOn: "M5 3.5v9L12 8z",
};

function Glyph({ name }: { name: keyof typeof GLYPHS }) {
  return (
    <svg className="glyph" viewBox="0 0 16 16" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

function hasImpact({ recorded, targetTime, end }: Lab, direction: 1 | -1): boolean {
  if (!recorded || targetTime === (direction > 0 ? end : 0)) return false;
  return nearestImpactTime(recorded.recording, targetTime, direction) !== null;
}

function ImpactButton({ direction }: { direction: 1 | -1 }) {
  const none = useLab((lab) => !hasImpact(lab, direction));
  const name = direction > 0 ? "Next impact" : "Previous impact";
  return (
    <Button
      repeats
      variant="quiet"
      aria-label={name}
      title={name}
      disabled={none}
      onClick={() => useLab.getState().seekImpact(direction)}
    >
      <Glyph name={direction > 0 ? "impactOn" : "impactBack"} />
    </Button>
  );
}

function StepButton({ direction }: { direction: 1 | -1 }) {
  const blocked = useLab(({ targetTime, end }) =>
    direction > 0 ? targetTime >= end : targetTime <= 0,
  );
  const name = direction > 0 ? "Step forward" : "Step back";
  return (
    <Button
      variant="quiet"
      repeats
      aria-label={name}
      title={name}
      disabled={blocked}
      onClick={() => step(direction)}
    >
      <Glyph name={direction > 0 ? "frameOn" : "frameBack"} />
    </Button>
  );
}

/** Offered at the end of a run: doubles its length and plays on. */
function ExtendButton() {
  const atEnd = useLab((lab) => lab.time >= lab.scene.duration && lab.progress.state !== "stopped");
  const duration = useLab((lab) => lab.scene.duration);
  function extend() {
    const { editScene, notify, play } = useLab.getState();
    const refusal = editScene((scene) => ({ ...scene, duration: 2 * scene.duration }));
    if (refusal) notify(refusal);
    else play();
  }
  // It keeps its place when hidden, so that the timeline does not shrink under a dragging finger.
  return (
    <Button
      small
      className="transport-extend"
      data-offered={atEnd}
      title={`Run on to ${formatTick(2 * duration)} s`}
      onClick={extend}
    >
      Extend
    </Button>
  );
}

function SpeedMenu() {
  const speed = useLab((lab) => lab.speed);
  const setSpeed = useLab((lab) => lab.setSpeed);
  const pauses = useLab((lab) => lab.pauseAtImpacts);
  const setPauses = useLab((lab) => lab.setPauseAtImpacts);
  return (
    <Menu label={`${speed}×`} name={`Speed: ${speed}×`} align="end">
      {SPEEDS.map((choice) => (
        <MenuItem key={choice} checked={choice === speed} onSelect={() => setSpeed(choice)}>
          {choice}×
        </MenuItem>
      ))}
      <hr className="menu-rule" />
      <MenuItem checked={pauses} onSelect={() => setPauses(!pauses)}>
        Pause at every impact
      </MenuItem>
    </Menu>
  );
}

/** The bottom bar. It also drives the clock. */
export function Transport() {
  const playing = useLab((lab) => lab.playing);
  const concealed = useLab((lab) => lab.concealed);
  const { play, pause } = useLab.getState();
  useClock(playing);
  return (
    <section className="card transport" aria-label="Transport">
      <RunMessages />
      <fieldset className="transport-buttons" disabled={concealed}>
        <Button
          repeats
          variant="primary"
          className="transport-play"
          aria-keyshortcuts="Space"
          onClick={playing ? pause : play}
        >
          <Glyph name={playing ? "pause" : "play"} />
          {playing ? "Pause" : "Play"}
        </Button>
        <Button
          className="transport-restart"
          aria-label="Restart"
          onClick={() => useLab.getState().restart()}
        >
          <Icon name="restart" />
          <span>Restart</span>
        </Button>
        <div className="stepper">
          <StepButton direction={-1} />
          <span>Frame</span>
          <StepButton direction={1} />
        </div>
        <div className="stepper">
          <ImpactButton direction={-1} />
          <span>Impact</span>
          <ImpactButton direction={1} />
        </div>
      </fieldset>
      <div className="transport-time">
        <Timeline>
          <RunProgress />
          <ExtendButton />
        </Timeline>
        <SpeedMenu />
      </div>
    </section>
  );
}
