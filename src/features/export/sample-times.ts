/** The times after 0: each multiple of `every`, and the end. */
export function* sampleTimes(until: number, every: number): Generator<number> {
  // Rounding makes 3 × 0.1 read 0.3, and keeps the end from being sampled twice.
  for (let k = 1; k * every < until * (1 - 1e-12); k++) yield Number((k * every).toPrecision(15));
  if (until > 0) yield until;
}
