// What a worker loads with its first scene in three dimensions: the engine, and the jobs that only it has.

export const SOLID_JOBS = {};
