import { startSeenFrom, type ReferenceFrame } from "../../frames/frame.ts";
import { JobWorker } from "../../run/job-worker.ts";
import { recordScene } from "../../run/record-aside.ts";
import type { RunJobs } from "../../run/run-jobs.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Step } from "../../store/lesson-plan.ts";
import type { Run } from "../../store/lesson.ts";

const worker = new JobWorker<RunJobs>("recorder");

/** Runs a scene on a thread of its own, apart from the run on show, which a student may change. */
export function runForAnswer(
  scene: Scene,
  frame: ReferenceFrame,
  signal?: AbortSignal,
): Promise<Run> {
  return new Promise((resolve, reject) => {
    const setup = startSeenFrom(frame, buildSetup(scene));
    const job = recordScene(worker, { scene, frame }, (news) => {
      if ("error" in news) reject(new Error(news.error));
      else if (news.recording.complete) resolve({ setup, recording: news.recording });
    });
    signal?.addEventListener("abort", () => job.cancel());
  });
}

/** The step's own run, and then those of its pins. Once aborted, the promise never settles. */
export function runsOf(
  step: Pick<Step, "scene" | "pins" | "referenceFrame">,
  signal?: AbortSignal,
): Promise<Run[]> {
  const { pins, referenceFrame } = step;
  return Promise.all(
    [step, ...pins].map(({ scene }) => runForAnswer(scene, referenceFrame, signal)),
  );
}
