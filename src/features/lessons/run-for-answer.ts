import { startSeenFrom, type ReferenceFrame } from "../../frames/frame.ts";
import { recordOrder } from "../../run/pin-order.ts";
import type { Recording } from "../../run/recording.ts";
import { connectRecorder } from "../../run/workers.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Run } from "../../store/lesson.ts";

interface Job {
  scene: Scene;
  frame: ReferenceFrame;
  resolve: (recording: Recording) => void;
  reject: (error: Error) => void;
}

const jobs = new Map<number, Job>();
let lastId = 0;

function drop(id: number): void {
  jobs.delete(id);
  order({ type: "drop", slot: `answer ${id}` });
}

function send(id: number, { scene, frame }: Job): void {
  order(recordOrder(`answer ${id}`, id, scene, frame));
}

const order = connectRecorder(
  (report) => {
    const job = jobs.get(report.run);
    if ("error" in report) job?.reject(new Error(report.error));
    else if (report.recording.complete) job?.resolve(report.recording);
    else return;
    drop(report.run);
  },
  (message, again) => {
    jobs.forEach((job, id) => (again ? send(id, job) : job.reject(new Error(message))));
    if (!again) jobs.clear();
  },
);

/** Runs a scene on a thread of its own, apart from the run on show, which a student may change. */
export async function runForAnswer(scene: Scene, frame: ReferenceFrame): Promise<Run> {
  const recording = await new Promise<Recording>((resolve, reject) => {
    const job = { scene, frame, resolve, reject };
    jobs.set(++lastId, job);
    send(lastId, job);
  });
  return { setup: startSeenFrom(frame, buildSetup(scene)), recording };
}

/** Their promises never settle. */
export function dropAnswerRuns(): void {
  for (const id of jobs.keys()) drop(id);
}
