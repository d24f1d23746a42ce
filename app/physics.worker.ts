// Every job that runs the engine. One script serves all threads, so the page carries one copy of it.
import { serveJobs } from "../src/run/jobs.ts";
import { createRunJobs } from "../src/run/run-jobs.ts";

serveJobs(createRunJobs(), {
  occasional: async () => (await import("./occasional-jobs.ts")).OCCASIONAL_JOBS,
  solid: async () => (await import("./solid-jobs.ts")).SOLID_JOBS,
});
