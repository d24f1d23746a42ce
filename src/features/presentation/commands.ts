import { SPEEDS, steppedTime } from "../../run/clock.ts";
import { MOST_MARKED, nearestImpactTime } from "../../run/impact-list.ts";
import type { Lab } from "../../store/store.ts";

type GetLab = () => Lab;

export function playOrPause({ playing, play, pause }: Lab): void {
  if (playing) pause();
  else play();
}

export function restart(lab: Lab): void {
  lab.restart();
}

/** Pausing moves the playhead to the picture on show, so the store is read again after it. */
export function step(getLab: GetLab, direction: 1 | -1): void {
  getLab().pause();
  const { scene, targetTime, seek } = getLab();
  seek(steppedTime(scene, targetTime, direction));
}

export function changeSpeed({ speed, setSpeed }: Lab, direction: 1 | -1): void {
  setSpeed(SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed);
}

/** To the previous impact, or to the start if there is none or they are too many to click through. */
export function goBack(lab: Lab): void {
  const recording = lab.recorded?.recording;
  const few = recording && recording.impactCount <= MOST_MARKED;
  if (few && nearestImpactTime(recording, lab.targetTime, -1) !== null) lab.seekImpact(-1);
  else restart(lab);
}
