import { createStore } from "zustand/vanilla";
import { NO_RESULTS } from "../../../src/run/comparison.ts";
import { readRun } from "../../../src/features/compare/sweep.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { analyseImpact } from "../../../src/analysis/impacts/analysis.ts";
import { addressOf } from "../../../src/run/impact-list.ts";
import { withVisibility } from "../../../src/store/with-visibility.ts";
import { visibleAnalysis } from "../../../src/analysis/impacts/report/index.ts";
import { capture, record, snapshotAt } from "../../run/rig.ts";

function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** A store that has been given a whole run, a pin and a sweep of it, with the playhead at `time`. */
export function storeOf(input, time) {
  const { scene, setup, recording } = record(input);
  const reading = finished(readRun(setup, scene.duration, "first impact", LAB));
  const pin = (id) => ({ id, name: "Run", scene, recording: { ...recording } });
  return createStore(
    withVisibility(() => ({
      scene,
      setup,
      time,
      present: snapshotAt(setup, time),
      recorded: { run: 1, scene, recording, streaming: false },
      forecast: recording.forecast,
      progress: { state: "done", reached: scene.duration, reason: "" },
      pins: [pin(1)],
      compared: { ...NO_RESULTS, sweepRuns: [{ scene, reading }], charted: [pin(-1)] },
    })),
  );
}

/** What views are given of a scene's run under a policy. */
export function seen(input, time, policy) {
  const store = storeOf(input, time);
  store.setState(policy);
  return store.getState();
}

/** An impact as the inspector has it. */
export function inspected(lab, index = 0) {
  const captured = capture(lab.setup, addressOf(lab.recorded.recording.impacts, index));
  return visibleAnalysis(lab, analyseImpact(lab.setup, captured, LAB));
}
