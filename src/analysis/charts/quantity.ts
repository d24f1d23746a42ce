import { roundToFigures } from "../../text/numbers.ts";
import { formatTick } from "./axis.ts";

const PREFIXES = ["p", "n", "µ", "m", "", "k", "M", "G", "T"];

/** The multiple of a unit in which `value` lies between 1 and 1000. */
export function prefixed(
  value: number,
  unit: string,
  most = Infinity,
): [size: number, name: string] {
  const thousands = Math.min(most, Math.floor(Math.log10(roundToFigures(value, 4)) / 3));
  const prefix = PREFIXES[thousands + PREFIXES.indexOf("")];
  return prefix === undefined ? [1, unit] : [1000 ** thousands, prefix + unit];
}

/** To four figures: "37.95 kN", "198.7 ms". */
export function formatQuantity(value: number, unit: string): string {
  // An impulse keeps its plain unit, to be compared with the momenta on the other charts.
  const [size, name] =
    unit === "N·s" ? [1, unit] : prefixed(value, unit, unit === "s" ? 0 : Infinity);
  return `${formatTick(roundToFigures(value / size, 4))} ${name}`;
}
