import type { Command } from "commander";
import { analyseRun, hasWall, type Analysis } from "../analysis/measurements/fitting/analyse.ts";
import type { Choices } from "../analysis/measurements/fitting/analyse.ts";
import { findImpacts } from "../analysis/measurements/fitting/find-impacts.ts";
import { windowsAround } from "../analysis/measurements/fitting/pointing.ts";
import { at as atTime } from "../analysis/measurements/fitting/warnings.ts";
import type { Windows } from "../analysis/measurements/fitting/window-fit.ts";
import type { MeasuredRun } from "../analysis/measurements/measured-run.ts";
import { quoted } from "../analysis/measurements/reading/wording.ts";
import { InputError } from "./input-error.ts";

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

function refuse(flag: string, wanted: string, text: string): never {
  throw new InputError(`${flag} must be ${wanted}, not ${quoted(text)}.`);
}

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

export function withFitChoices(command: Command): Command {
  return command
    .option("--friction", "allow for friction and drag (the default)")
    .option("--no-friction", "fit lines near the impact of two bodies, as a class would")
    .option("--wall <direction>", "of what a lone body hits: x, y or degrees from x", readWall)
    .option("--at <times>", "measure the impacts near these times, in seconds", readTimes)
    .option("--windows <a,b,c,d>", "fit from a to b and from c to d; may be repeated", readWindows)
    .option("--accept", "give the figures of a doubtful fit, with a warning");
}

export function analyseAsChosen(
  run: MeasuredRun,
  choices: Choices,
  { friction, wall, at = [], windows = [], accept }: FitChoices,
): Analysis {
  if (wall !== undefined && !hasWall(run)) {
    throw new InputError(`--wall is for one body with x and y, which ${quoted(run.name)} is not.`);
  }
  const findings = findImpacts(run);
  const pointed = at.map((time) => {
    const pair = windowsAround(findings, time);
    if (pair) return pair;
    const span = `${atTime(run.t[0])} to ${atTime(run.t.at(-1)!)}`;
    throw new InputError(
      `--at ${time} needs three points on each side, and ${quoted(run.name)} is from ${span}.`,
    );
  });
  const given = [...new Set([...pointed, ...windows])].sort((a, b) => a.after[0] - b.after[0]);
  const analyse = (pairs: Windows[] | null) =>
    analyseRun(run, { ...choices, friction, wall, windows: pairs }, findings);
  const analysis = analyse(given.length > 0 ? given : null);
  return accept && analysis.questions.length > 0
    ? analyse(analysis.windows.map((pair) => ({ ...pair, accepted: true })))
    : analysis;
}
