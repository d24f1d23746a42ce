import { normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { Option, type Command } from "commander";
import type { ColumnChange } from "../analysis/measurements/reading/plan.ts";
import {
  isLength,
  isTime,
  LENGTH_UNITS,
  TIME_UNITS,
  unitSymbol,
} from "../analysis/measurements/reading/units.ts";
import { quoted } from "../analysis/measurements/reading/wording.ts";
import { parseNumber, parseUnambiguous } from "../text/numbers.ts";
import { withFitChoices, type FitChoices } from "./fit-choices.ts";
import { readColumns } from "./fit-columns.ts";
import { InputError } from "./input-error.ts";

export interface FitOptions extends FitChoices {
  masses?: number[];
  columns?: ColumnChange[];
  rate?: number;
  join?: number[];
  bodies?: number[];
  encoding?: string;
  unit?: string;
  timeUnit?: string;
  decimal?: "point" | "comma";
  flip?: boolean;
  format?: "summary" | "json";
}

function refuse(flag: string, wanted: string, text: string): never {
  throw new InputError(`${flag} must be ${wanted}, not ${quoted(text)}.`);
}

function readMasses(text: string): number[] {
  const masses = text.split(text.includes(";") ? ";" : ",").map((entry) => {
    const [, number, unit] = /^(.*?)\s*(k?g)?\s*$/is.exec(entry)!;
    return (parseNumber(number) ?? NaN) / (unit?.toLowerCase() === "g" ? 1000 : 1);
  });
  if (masses.length <= 2 && masses.every((mass) => mass >= 1e-12 && mass <= 1e12)) return masses;
  return refuse("--masses", "one or two positive masses in kg, as in 0.5,0.25 or 500g,250g", text);
}

function readRate(text: string): number {
  const rate = parseUnambiguous(text.replace(/(hz|fps)$/i, "")) ?? NaN;
  return rate >= 1e-6 && rate <= 1e9
    ? rate
    : refuse("--rate", "a positive number of rows a second", text);
}

/** Different whole numbers counted from 1, as indices. */
function indexOption(flag: string, counts: number[], wanted: string) {
  return (text: string) => {
    const indices = text.split(",").map((entry) => Number(entry) - 1);
    const valid =
      counts.includes(indices.length) &&
      indices[0] !== indices[1] &&
      indices.every((index) => Number.isInteger(index) && index >= 0);
    return valid ? indices : refuse(flag, `${wanted}, counted from 1, as in 1,3`, text);
  };
}

function readEncoding(text: string): string {
  return normalizeEncoding(text) ?? refuse("--encoding", "a name such as windows-1252", text);
}

function unitOption(flag: string, accepts: (unit: string) => boolean, units: object) {
  return (text: string) =>
    accepts(unitSymbol(text))
      ? unitSymbol(text)
      : refuse(flag, `one of ${Object.keys(units).join(", ")}`, text);
}

export function withFitOptions(command: Command): Command {
  return withFitChoices(command)
    .option("--masses <a,b>", "the bodies' masses in kg, for momentum and energy", readMasses)
    .option(
      "--columns <list>",
      "what each column holds, as in t,x1:cm,_,x2:cm (_ skips one)",
      readColumns,
    )
    .option("--rate <hz>", "rows a second, in place of a time column", readRate)
    .option(
      "--join <a,b>",
      "two runs of one body each to take as one run",
      indexOption("--join", [2], "two runs"),
    )
    .option(
      "--bodies <a,b>",
      "which bodies to measure, counted from 1",
      indexOption("--bodies", [1, 2], "one or two bodies"),
    )
    .option("--encoding <name>", "the encoding of text that is not UTF-8", readEncoding)
    .option(
      "--unit <unit>",
      "the unit of positions that have no known one",
      unitOption("--unit", isLength, LENGTH_UNITS),
    )
    .option(
      "--time-unit <unit>",
      "the unit of times that have no known one",
      unitOption("--time-unit", isTime, TIME_UNITS),
    )
    .addOption(
      new Option("--decimal <mark>", "the decimal mark, if in doubt").choices(["point", "comma"]),
    )
    .option("--flip", "reverse the second sensor (default: if it seems to face the other way)")
    .option("--no-flip", "leave the second sensor as it is")
    .addOption(new Option("--format <format>", "what to print").choices(["summary", "json"]));
}
