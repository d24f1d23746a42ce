// Lists of numbers for inner loops.

/** An index that is masked with this is known to be small, so V8 adds to it with no test for overflow. */
export const INDEX = 0x0fffffff;

const ZEROS = [0.5];
while (ZEROS.length < 4096) ZEROS.push(0);
ZEROS[0] = 0;

/**
 * Zeros in a plain array, which V8 reads with half the checks that a `Float64Array` needs. It holds
 * them unboxed, and without a test for holes, only if it has held a fraction and was never sized ahead.
 */
export function createNumbers(length: number): number[] {
  let numbers = ZEROS;
  while (numbers.length < length) numbers = numbers.concat(numbers);
  return numbers.slice(0, length);
}

/** An empty list of the same kind. Code that meets only one kind of list stays compiled. */
export const NO_NUMBERS = createNumbers(0);

/** As `map`, into such a list. */
export function numbersOf<T>(items: readonly T[], numberOf: (item: T) => number): number[] {
  if (items.length === 0) return NO_NUMBERS;
  const numbers = createNumbers(items.length);
  for (let k = 0; k < items.length; k++) numbers[k] = numberOf(items[k]);
  return numbers;
}

/** As `fill`, which on a plain array is a slow call out of the compiled code. */
export function setAll(numbers: number[], value: number, to = numbers.length, from = 0): number[] {
  for (let k = from; k < to; k++) numbers[k] = value;
  return numbers;
}

export function grownNumbers(numbers: number[], length: number): number[] {
  return numbers.concat(createNumbers(length - numbers.length));
}

export function grownIntegers(integers: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(length);
  longer.set(integers);
  return longer;
}
