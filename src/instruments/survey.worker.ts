import type { SurveyRequest } from "./survey-job.ts";
import { Survey } from "./survey.ts";

/** An answer goes back this often, so that a newer job can take the place of this one. */
const SLICE_MS = 30;

let survey: Survey | null = null;

self.addEventListener("message", ({ data: { job, until } }: MessageEvent<SurveyRequest>) => {
  if (job) survey = new Survey(job);
  const deadline = performance.now() + SLICE_MS;
  const findings = survey?.work(until, () => performance.now() < deadline);
  self.postMessage(findings, { transfer: [] });
});
