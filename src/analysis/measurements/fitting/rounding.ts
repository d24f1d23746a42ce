/** A body that moves by whole digits only by design changes its step less often than this. */
const FEWEST_FLICKERS = 2;

/** The coarsest power of ten of which every value is a multiple. Gaps do not count. */
export function lastDigitOf(values: number[] | Float64Array): number | undefined {
  const isOff = (digits: number) => Math.abs(digits - Math.round(digits)) >= 1e-4;
  return [1, 0.1, 0.01, 1e-3, 1e-4, 1e-5].find(
    (digit) => !values.some((value) => isOff(value / digit)),
  );
}

/** How often the step from row to row changes by one digit and at once changes back. */
function flickersIn(values: Float64Array, digit: number): number {
  const step = (row: number) => Math.round((values[row] - values[row - 1]) / digit);
  let flickers = 0;
  for (let row = 2; row < values.length - 1; row++) {
    if (step(row - 1) === step(row + 1) && Math.abs(step(row) - step(row - 1)) === 1) flickers++;
  }
  return flickers;
}

const known = new WeakMap<Float64Array, number>();

/**
 * The standard deviation that rounding gives these positions: a digit over √12. The scatter need
 * not show it, since rounded points may lie exactly on a line of the wrong slope.
 */
export function roundingNoise(values: Float64Array): number {
  if (!known.has(values)) {
    const digit = lastDigitOf(values);
    const rounded = digit && flickersIn(values, digit) >= FEWEST_FLICKERS;
    known.set(values, rounded ? digit / Math.sqrt(12) : 0);
  }
  return known.get(values)!;
}
