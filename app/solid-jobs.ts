// What a worker loads with its first scene in three dimensions: the engine, and the jobs that only it has.
import "../physics/space.ts";
import { THROW_JOBS } from "../src/features/throws/throws.ts";

export const SOLID_JOBS = THROW_JOBS;
