import { startSeenFrom, type ReferenceFrame } from "../../frames/frame.ts";
import { type JobHandle, JobWorker } from "../../run/job-worker.ts";
import { recordScene } from "../../run/record-aside.ts";
import type { RunJobs } from "../../run/run-jobs.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Run } from "../../store/lesson.ts";

const worker = new JobWorker<RunJobs>("recorder");
const jobs: JobHandle[] = [];

/** Runs a scene on a thread of its own, apart from the run on show, which a student may change. */
export function runForAnswer(scene: Scene, frame: ReferenceFrame): Promise<Run> {
  return new Promise((resolve, reject) => {
    const setup = startSeenFrom(frame, buildSetup(scene));
    const job = recordScene(worker, { scene, frame }, (news) => {
      if ("error" in news) reject(new Error(news.error));
      else if (news.recording.complete) resolve({ setup, recording: news.recording });
    });
    jobs.push(job);
  });
}

/** Their promises never settle. */
export function dropAnswerRuns(): void {
  for (const job of jobs.splice(0)) job.cancel();
}
