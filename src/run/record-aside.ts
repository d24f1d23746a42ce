// Recording the runs that are not on a stage: pins, a sweep's runs, a twin and a lesson's answers.
import type { ReferenceFrame } from "../frames/frame.ts";
import type { Scene } from "../scene/scene.ts";
import type { JobHandle, JobWorker } from "./job-worker.ts";
import type { Recording } from "./recording.ts";
import type { RunJobs } from "./run-jobs.ts";

type RecordingNews = { recording: Recording } | { error: string };

/** Tells of the recording as it grows, until it is complete or has failed. */
export function recordScene(
  worker: JobWorker<RunJobs>,
  input: { scene: Scene; frame: ReferenceFrame },
  tell: (news: RecordingNews) => void,
): JobHandle {
  const job = worker.start("record", input, {
    onReport(report) {
      if (!("recording" in report) || report.early) return;
      if (report.recording.complete) job.cancel();
      tell({ recording: report.recording });
    },
    onError: (error) => tell({ error }),
  });
  return job;
}
