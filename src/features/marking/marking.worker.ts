// Marking has a script of its own, so that the first screen's worker need not carry it.
import { serveJobs } from "../../run/jobs.ts";
import { MARKING_JOBS } from "./mark.ts";

serveJobs(MARKING_JOBS);
