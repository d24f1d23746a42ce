// Every job that runs the engine. One script serves all threads, so the page carries one copy of it.
import { SURVEY_JOBS } from "../src/analysis/instruments/survey.ts";
import { STUDY_JOBS } from "../src/features/compare/study-jobs.ts";
import { TABLE_JOBS } from "../src/features/export/tables.ts";
import { serveJobs } from "../src/run/jobs.ts";
import { createRunJobs } from "../src/run/run-jobs.ts";

serveJobs(
  { ...createRunJobs(), ...SURVEY_JOBS, ...STUDY_JOBS, ...TABLE_JOBS },
  async () => (await import("./solid-jobs.ts")).SOLID_JOBS,
);
