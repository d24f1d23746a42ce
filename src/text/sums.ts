// Writes numbers that are shown beside their total, so that a reader who adds them gets that total.
import { roundToDecimals } from "./numbers.ts";

export interface Written {
  value: number;
  digits: string;
}

/** Places in a list of numbers. */
export interface Sum {
  total: number;
  parts: number[];
}

const MOST_EXTRA_DECIMALS = 2;
/** Less than this share of the last digit is only the engine's rounding. */
const SLACK = 1e-3;

const decimalsOf = ({ digits }: Written) => digits.split(".").at(1)?.length ?? 0;
const unitOf = (number: Written) => 10 ** -decimalsOf(number);
const shown = ({ digits }: Written) => Number(digits.replace("−", "-"));
const roundedOff = (number: Written) => number.value - shown(number);

function written(value: number, decimals: number, as = value): Written {
  return { value, digits: roundToDecimals(as, decimals).toFixed(decimals).replace("-", "−") };
}

/** Whether the exact parts make the exact total, and all are written as plain decimals. */
export function holds(numbers: Written[], { total, parts }: Sum): boolean {
  const plain = [total, ...parts].every((k) => /^−?[\d.]+$/.test(numbers[k].digits));
  const left = parts.reduce((rest, k) => rest - numbers[k].value, numbers[total].value);
  return plain && parts.length > 1 && Math.abs(left) < SLACK * unitOf(numbers[total]);
}

/** By how many of its last digit the total on show exceeds the parts on show. */
function shortfall(numbers: Written[], { total, parts }: Sum): number {
  const left = parts.reduce((rest, k) => rest - shown(numbers[k]), shown(numbers[total]));
  return Math.round(left / unitOf(numbers[total]));
}

/** Rounds the other way those parts that were nearest to it. Parts that are equal stay equal. */
function apportion(numbers: Written[], sum: Sum): void {
  const way = Math.sign(shortfall(numbers, sum));
  const [decimals, unit] = [decimalsOf(numbers[sum.total]), unitOf(numbers[sum.total])];
  const nearness = (k: number) => (way * roundedOff(numbers[k])) / unit;
  const movable = sum.parts.filter((k) => decimalsOf(numbers[k]) === decimals);
  for (const k of movable.toSorted((a, b) => nearness(b) - nearness(a))) {
    const equals = movable.filter(
      (other) => Math.abs(numbers[other].value - numbers[k].value) < SLACK * unit,
    );
    if (nearness(k) < SLACK || equals.length > way * shortfall(numbers, sum)) continue;
    const moved = written(numbers[k].value, decimals, shown(numbers[k]) + way * unit);
    for (const other of equals) numbers[other] = { ...moved, value: numbers[other].value };
  }
}

/**
 * The numbers' digits, changed only where a sum that holds would seem not to. One or two more
 * decimals usually mend it: 1.125 + 0.375 = 1.500. They would flicker in numbers that are `moving`,
 * which get them only if that makes them exact. Otherwise a part is rounded the other way, which
 * leaves it within one of its last digit. A sum whose total is a part of another must follow that.
 */
export function addingUp(usual: Written[], claimed: Sum[], moving: boolean): string[] {
  const sums = claimed.filter((sum) => holds(usual, sum));
  const addUp = (numbers: Written[]) => sums.every((sum) => shortfall(numbers, sum) === 0);
  const digitsOf = (numbers: Written[]) => numbers.map(({ digits }) => digits);
  if (addUp(usual)) return digitsOf(usual);

  const places = [...new Set(sums.flatMap(({ total, parts }) => [total, ...parts]))];
  const fewest = Math.min(...places.map((k) => decimalsOf(usual[k])));
  for (let decimals = fewest + 1; decimals <= fewest + MOST_EXTRA_DECIMALS; decimals++) {
    const finer = usual.map((number, k) =>
      places.includes(k) && decimalsOf(number) < decimals
        ? written(number.value, decimals)
        : number,
    );
    const exact = places.every((k) => Math.abs(roundedOff(finer[k])) < SLACK * unitOf(finer[k]));
    if (addUp(finer) && (exact || !moving)) return digitsOf(finer);
  }
  const numbers = [...usual];
  for (const sum of sums) apportion(numbers, sum);
  return digitsOf(numbers);
}
