// The jobs that the opening scene does not need: instruments, sweeps, twins and tables.
import { SURVEY_JOBS } from "../src/analysis/instruments/survey.ts";
import { STUDY_JOBS } from "../src/features/compare/study-jobs.ts";
import { TABLE_JOBS } from "../src/features/export/tables.ts";

export const OCCASIONAL_JOBS = { ...SURVEY_JOBS, ...STUDY_JOBS, ...TABLE_JOBS };
