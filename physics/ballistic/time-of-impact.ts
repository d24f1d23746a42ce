/**
 * The time at which gap + rate·t + acceleration·t²/2 falls through zero, or Infinity.
 * Of the root's two forms, each case takes the one in which nothing cancels.
 */
export function timeToClose(gap: number, rate: number, acceleration: number): number {
  const open = gap > 0 ? gap : 0;
  if (acceleration === 0) return rate < 0 ? open / -rate : Infinity;
  const discriminant = rate * rate - 2 * acceleration * open;
  if (rate < 0) return discriminant > 0 ? (2 * open) / (Math.sqrt(discriminant) - rate) : Infinity;
  return acceleration < 0 ? (rate + Math.sqrt(discriminant)) / -acceleration : Infinity;
}
