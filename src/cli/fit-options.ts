import { Option, type Command } from "commander";
import type { ColumnChange } from "../measurements/reading/plan.ts";
import {
  isLength,
  isTime,
  LENGTH_UNITS,
  TIME_UNITS,
  unitSymbol,
} from "../measurements/reading/units.ts";
import { quoted } from "../measurements/reading/wording.ts";
import { parseNumber, parseUnambiguous } from "../scene/numbers.ts";
import { readColumns } from "./fit-columns.ts";
import { InputError } from "./input-error.ts";

export interface FitOptions {
  masses?: number[];
  columns?: ColumnChange[];
  rate?: number;
  bodies?: number[];
  unit?: string;
  timeUnit?: string;
  decimal?: "point" | "comma";
  flip?: boolean;
  friction?: boolean;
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

function readBodies(text: string): number[] {
  const bodies = text.split(",").map((entry) => Number(entry) - 1);
  const valid =
    bodies.length <= 2 &&
    bodies[0] !== bodies[1] &&
    bodies.every((body) => Number.isInteger(body) && body >= 0);
  return valid ? bodies : refuse("--bodies", "one or two bodies, counted from 1, as in 1,3", text);
}

function unitOption(flag: string, accepts: (unit: string) => boolean, units: object) {
  return (text: string) =>
    accepts(unitSymbol(text))
      ? unitSymbol(text)
      : refuse(flag, `one of ${Object.keys(units).join(", ")}`, text);
}

export function withFitOptions(command: Command): Command {
  return command
    .option("--masses <a,b>", "the bodies' masses in kg, for momentum and energy", readMasses)
    .option(
      "--columns <list>",
      "what each column holds, as in t,x1:cm,_,x2:cm (_ skips one)",
      readColumns,
    )
    .option("--rate <hz>", "rows a second, in place of a time column", readRate)
    .option("--bodies <a,b>", "which bodies to measure, counted from 1", readBodies)
    .option(
      "--unit <unit>",
      "the unit of positions that have none",
      unitOption("--unit", isLength, LENGTH_UNITS),
    )
    .option(
      "--time-unit <unit>",
      "the unit of times that have none",
      unitOption("--time-unit", isTime, TIME_UNITS),
    )
    .addOption(
      new Option("--decimal <mark>", "the decimal mark, if in doubt").choices(["point", "comma"]),
    )
    .option("--flip", "reverse the second sensor (default: if it seems to face the other way)")
    .option("--no-flip", "leave the second sensor as it is")
    .option("--friction", "allow for friction, by fitting parabolas to whole flights")
    .addOption(new Option("--format <format>", "what to print").choices(["summary", "json"]));
}
