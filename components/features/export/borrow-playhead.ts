import type { Task } from "../../../src/features/export/task.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { capture } from "../../stage/core/stage-context.ts";

/** Milliseconds for the charts to draw a recording that has just come. */
const CHARTS_CATCH_UP = 700;

/** Lets React render. A message, unlike a timer or a frame, is not held back in a hidden tab. */
function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  const turn = new Promise((resolve) => port1.addEventListener("message", resolve));
  port1.start();
  port2.postMessage(null);
  return turn.finally(() => port1.close());
}

/** Resolves once `holds` is true of the lab, which must go on showing the same run. */
async function until(holds: (lab: Lab) => boolean, signal: AbortSignal): Promise<void> {
  for (;;) {
    signal.throwIfAborted();
    const lab = useLab.getState();
    if (lab.progress.state === "failed") throw new Error(`The run failed: ${lab.progress.reason}`);
    if (holds(lab)) return;
    const stores = [useLab, ...[...capture.stages.keys()].map((stage) => stage.lab)];
    await new Promise<void>((resolve) => {
      const stops = stores.map((store) => store.subscribe(wake));
      signal.addEventListener("abort", wake);
      function wake() {
        for (const stop of stops) stop();
        signal.removeEventListener("abort", wake);
        resolve();
      }
    });
  }
}

/** Waits for the trails and the charts to be known as far as `time`. */
export async function awaitRecording(time: number, { signal, report }: Task): Promise<void> {
  let waited = false;
  await until(({ progress, scene }) => {
    if (progress.state !== "computing" || progress.reached > time) return true;
    waited = true;
    report(progress.reached / Math.min(time, scene.duration), "Computing the run");
    return false;
  }, signal);
  if (waited) await new Promise((resolve) => setTimeout(resolve, CHARTS_CATCH_UP));
}

function hasArrived({ time, targetTime, run, presentRun }: Lab): boolean {
  const shown = [...capture.stages.keys()].every(({ lab, second }) =>
    second ? !lab.getState().seeking : lab.getState().time === time,
  );
  return shown && time === targetTime && run === presentRun;
}

type Visit = (time: number) => Promise<void>;

/** Lends `work` the playhead, and puts the lab back as it was however that ends. */
export async function borrowPlayhead<Result>(
  signal: AbortSignal,
  work: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  const { playing, pause, seek, play, tab, scene } = useLab.getState();
  pause();
  const { targetTime } = useLab.getState();
  // With that tab open, a frame that fell on an impact would open it in the inspector.
  if (tab === "Impacts") useLab.setState({ tab: "Bodies" });
  async function visit(time: number): Promise<void> {
    seek(time);
    await until(hasArrived, signal);
    await nextTurn();
    signal.throwIfAborted();
    if (useLab.getState().scene !== scene) throw new Error("The scene changed during the export.");
  }
  try {
    await visit(targetTime);
    return await work(visit);
  } finally {
    if (useLab.getState().scene === scene) seek(targetTime);
    if (tab === "Impacts") useLab.setState({ tab });
    if (playing) {
      // Played any sooner, a pause would hold the last exported frame. A failed run stays paused.
      await until(hasArrived, new AbortController().signal).then(play, () => {});
    }
  }
}
