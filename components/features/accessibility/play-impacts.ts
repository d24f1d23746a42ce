import { ClickTrack, type Click } from "../../../src/features/accessibility/clicks.ts";
import { useLab } from "../../../src/store/store.ts";
import { isExporting } from "./exporting.ts";

/** In hertz: a wall knocks, and two bodies click. */
const PITCH = { wall: 420, bodies: 1250 };
/** In seconds. A click has fallen to a tenth before the next can begin. */
const DECAY = 0.011;
const VOLUME = 0.8;

function strike(audio: AudioContext, { delay, gain, wall }: Click): void {
  const at = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, {
    type: "triangle",
    frequency: PITCH[wall ? "wall" : "bodies"],
  });
  const envelope = new GainNode(audio, { gain: VOLUME * gain });
  envelope.gain.setTargetAtTime(0, at + DECAY / 2, DECAY);
  tone.connect(envelope).connect(audio.destination);
  tone.start(at);
  tone.stop(at + 10 * DECAY);
}

/** Sounds the impacts as the playhead passes them. Returns the function that stops it. */
export function playImpacts(): () => void {
  const track = new ClickTrack();
  let audio: AudioContext | undefined;
  /** A browser lets sound begin only once the page has been touched, as it has when it plays. */
  function wake() {
    audio ??= new AudioContext();
    // An iPad leaves it "interrupted" after a call or sleep, and refuses to resume during one.
    if (audio.state !== "running") audio.resume().catch(() => {});
    return audio;
  }
  const unsubscribe = useLab.subscribe((lab, before) => {
    if (lab.playing === before.playing && lab.time === before.time) return;
    if (isExporting(lab)) return;
    const context = wake();
    const clicks = track.between(before, lab, performance.now() / 1000);
    // Clicks would pile up in a context that is held back, and all sound at once.
    if (context.state === "running") for (const click of clicks) strike(context, click);
  });
  if (navigator.userActivation?.hasBeenActive) wake();
  return () => {
    unsubscribe();
    void audio?.close();
  };
}
