import type { StoreApi } from "zustand";
import { LAB, sameFrame } from "../../frames/frame.ts";
import { type JobHandle, JobWorker } from "../../run/job-worker.ts";
import type { Pin } from "../../run/pins.ts";
import { recordScene } from "../../run/record-aside.ts";
import type { RunJobs } from "../../run/run-jobs.ts";
import type { Lab } from "../../store/store.ts";

/** Records every pin that lacks a recording, and all of them again when the frame changes. */
export function recordPins(store: StoreApi<Lab>): void {
  let frame = LAB;
  const worker = new JobWorker<RunJobs>("recorder");
  /** By the pin's id. A pin that came with its recording has no job. */
  const jobs = new Map<number, JobHandle | null>();

  function change(id: number | null, part: Partial<Pin>): void {
    store.setState(({ pins }) => ({
      pins: pins.map((pin) => (id === null || pin.id === id ? { ...pin, ...part } : pin)),
    }));
  }

  function fail(id: number, error: string): void {
    const { pins, notify } = store.getState();
    const pin = pins.find((candidate) => candidate.id === id);
    if (pin) notify(`The pinned run “${pin.name}” could not be computed. ${error}`);
    change(id, { error });
  }

  function record({ id, scene }: Pin): JobHandle {
    return recordScene(worker, { scene, frame }, (news) =>
      "error" in news ? fail(id, news.error) : change(id, news),
    );
  }

  store.subscribe(({ pins, referenceFrame }) => {
    const reframed = !sameFrame(referenceFrame, frame);
    frame = referenceFrame;
    for (const [id, job] of jobs) {
      if (!reframed && pins.some((pin) => pin.id === id)) continue;
      job?.cancel();
      jobs.delete(id);
    }
    for (const pin of pins) {
      if (!jobs.has(pin.id)) jobs.set(pin.id, reframed || !pin.recording ? record(pin) : null);
    }
    if (reframed && pins.length > 0) change(null, { recording: null });
  });
}
