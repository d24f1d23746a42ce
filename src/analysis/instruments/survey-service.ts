import type { Findings, SurveyRequest } from "./survey-job.ts";
import { Survey } from "./survey.ts";

/** An answer goes back this often, so that a newer job can take the place of this one. */
const SLICE_MS = 30;

/** Returns the function that answers each request, from the latest job that it was given. */
export function serveSurveys(now: () => number): (request: SurveyRequest) => Findings | undefined {
  let survey: Survey | null = null;
  return ({ job, until }) => {
    if (job) survey = new Survey(job);
    const deadline = now() + SLICE_MS;
    return survey?.work(until, () => now() < deadline);
  };
}
