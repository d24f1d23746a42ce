// Lists of numbers for inner loops.

/** An index that is masked with this is known to be small, so V8 adds to it with no test for overflow. */
export const INDEX = 0x0fffffff;

/**
 * Zeros in a plain array, which V8 reads with half the checks that a `Float64Array` needs. It holds
 * them unboxed, and without a test for holes, only if it was pushed fractions and never sized ahead.
 */
export function createNumbers(length: number): number[] {
  const numbers = [0.5];
  while (numbers.length < length) numbers.push(0);
  numbers[0] = 0;
  // The copy drops the room that was kept for growing.
  return numbers.slice(0, length);
}

/** As `fill`, which on a plain array is a slow call out of the compiled code. */
export function setAll(numbers: number[], value: number, to = numbers.length, from = 0): number[] {
  for (let k = from; k < to; k++) numbers[k] = value;
  return numbers;
}

export function grownNumbers(numbers: number[], length: number): number[] {
  const longer = createNumbers(length);
  for (let k = 0; k < numbers.length; k++) longer[k] = numbers[k];
  return longer;
}

export function grownIntegers(integers: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(length);
  longer.set(integers);
  return longer;
}
