import { normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { Option, type Command } from "commander";
import type { ColumnChange } from "../analysis/measurements/columns/plan.ts";
import type { Windows } from "../analysis/measurements/fitting/window-fit.ts";
import { quoted } from "../analysis/measurements/tables/table.ts";
import {
  FRAMES,
  isLength,
  isTime,
  LENGTH_UNITS,
  TIME_UNITS,
  unitSymbol,
} from "../analysis/measurements/tables/units.ts";
import { parseNumber, parseUnambiguous } from "../text/numbers.ts";
import { InputError } from "./input.ts";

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

const NAME = /^(t|time|dt|frame|[xy][12]?)(?:\s*[:([]\s*([^)\]]+)[)\]]?)?$/i;

function readEntry(entry: string): ColumnChange {
  if (/^(|-|_|skip)$/i.test(entry)) return { role: "skip" };
  const [, written, spelled] = NAME.exec(entry) ?? [];
  if (!written) {
    throw new InputError(
      `--columns takes t, dt, frame, x1, y1, x2, y2, or _ to skip a column, not ${quoted(entry)}.`,
    );
  }
  const name = written.toLowerCase();
  if (name === "frame" && spelled) throw new InputError("In --columns, a frame takes no unit.");
  if (name === "frame") return { role: "time", unit: FRAMES, steps: false };
  const role = name.startsWith("x") ? "x" : name.startsWith("y") ? "y" : "time";
  const change = { role, body: name.endsWith("2") ? 1 : 0, steps: name === "dt" } as const;
  if (!spelled) return change;
  const unit = unitSymbol(spelled);
  if ((role === "time" ? isTime : isLength)(unit)) return { ...change, unit };
  throw new InputError(
    `In --columns, ${quoted(spelled)} is not a unit of ${role === "time" ? "time" : "length"}.`,
  );
}

/** `t,x1:cm,_,x2:cm`: an entry a column, from the left. */
export function readColumns(text: string): ColumnChange[] {
  const entries = text.split(",").map((entry) => readEntry(entry.trim()));
  if (entries.some(({ role }) => role === "x" || role === "y")) return entries;
  throw new InputError("--columns must name a position, as in t,x1,x2.");
}

/** The options that say how to fit the impacts, once the file has been read. */
export interface FitChoices {
  friction?: boolean;
  wall?: number;
  at?: number[];
  windows?: Windows[];
  accept?: boolean;
}

const numbersIn = (text: string) =>
  text.split(",").map((entry) => (entry.trim() === "" ? NaN : Number(entry)));

function readWall(text: string): number {
  if (text === "x" || text === "y") return text === "x" ? 0 : 90;
  const [angle, ...more] = numbersIn(text.replace(/°$/, ""));
  if (Math.abs(angle) <= 360 && more.length === 0) return angle;
  return refuse("--wall", "x, y, or an angle from the x axis in degrees, as in 22.5", text);
}

function readTimes(text: string, earlier: number[] = []): number[] {
  const times = numbersIn(text);
  if (times.every(Number.isFinite)) return [...earlier, ...times];
  return refuse("--at", "one or more times in seconds, as in 1.2 or 1.2,2.5", text);
}

function readWindows(text: string, earlier: Windows[] = []): Windows[] {
  const times = numbersIn(text);
  const [a, b, c, d] = times;
  if (times.length === 4 && times.every(Number.isFinite) && a < b && b <= c && c < d) {
    return [...earlier, { before: [a, b], after: [c, d] }];
  }
  return refuse("--windows", "four rising times in seconds, as in 0.5,0.9,1.1,1.5", text);
}

function withFitChoices(command: Command): Command {
  return command
    .option("--friction", "allow for friction and drag (the default)")
    .option("--no-friction", "fit lines near the impact of two bodies, as a class would")
    .option("--wall <direction>", "of what a lone body hits: x, y or degrees from x", readWall)
    .option("--at <times>", "measure the impacts near these times, in seconds", readTimes)
    .option("--windows <a,b,c,d>", "fit from a to b and from c to d; may be repeated", readWindows)
    .option("--accept", "give the figures of a doubtful fit, with a warning");
}
