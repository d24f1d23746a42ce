import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { buildRuns, type ReadRun } from "../analysis/measurements/columns/build-runs.ts";
import {
  questionsAbout,
  type Question,
  type QuestionKind,
} from "../analysis/measurements/columns/questions.ts";
import {
  hasSeparateSensors,
  type MeasuredRun,
} from "../analysis/measurements/data/measured-run.ts";
import {
  analyseRun,
  hasWall,
  type Analysis,
  type Choices,
} from "../analysis/measurements/fitting/analyse.ts";
import { findImpacts, windowsAround } from "../analysis/measurements/fitting/find-impacts.ts";
import { at as atTime } from "../analysis/measurements/fitting/warnings.ts";
import type { Windows } from "../analysis/measurements/fitting/window-fit.ts";
import { readTables } from "../analysis/measurements/tables/read-tables.ts";
import { checkSize, quoted, ReadingError } from "../analysis/measurements/tables/table.ts";
import type { FitChoices, FitOptions } from "./fit-options.ts";
import { planFor } from "./fit-plan.ts";
import { fitJson, fitSummary, type FittedRun } from "./fit-reports.ts";
import { cannot, InputError, readBytes } from "./input.ts";
import { standardOutput } from "./output.ts";

const ANSWERS: Record<QuestionKind, string> = {
  columns: "Say with --columns, as in --columns t,x1,y1,x2,y2 (_ skips a column).",
  "no positions": "If a column does hold positions, name it with --columns.",
  rate: "Say with --rate, as in --rate 30, or name a time column with --columns.",
  bodies: "Say with --bodies, as in --bodies 1,2.",
  "decimal mark": "Say with --decimal point or --decimal comma.",
  "length unit": "Say with --unit, as in --unit cm.",
  "time unit": "Say with --time-unit, as in --time-unit ms.",
};
const UNREADABLE_LETTERS =
  "Or, as the file is not UTF-8, name its encoding, as in --encoding windows-1252.";
const CORRECTIONS: Partial<Record<QuestionKind, string>> = {
  rate: "Give another with --rate.",
  "length unit": "Give another with --unit.",
  "time unit": "Give another with --time-unit.",
};

function fitRun(
  { run, rows, notes, masses: own }: ReadRun,
  questions: Question[],
  options: FitOptions,
): FittedRun {
  const { masses = own, flip } = options;
  const analysis = analyseAsChosen(run, { masses, flipped: flip }, options);
  const warnings = notes.map((note) => {
    const kind = questions.find(({ text }) => text === note)?.kind;
    return [note, kind && CORRECTIONS[kind]].filter(Boolean).join(" ");
  });
  if (own && !options.masses) warnings.push("The masses are those in the file.");
  if (masses && !analysis.masses)
    warnings.push("--masses was not used, as this run has another number of bodies.");
  return { rows, analysis, warnings: [...warnings, ...analysis.warnings] };
}

function fitFile(bytes: Uint8Array, options: FitOptions): FittedRun[] {
  const { masses, flip, encoding } = options;
  const marked = getBOMEncoding(bytes);
  if (encoding && marked && marked !== encoding)
    throw new ReadingError(`The file is marked as ${marked}, so --encoding cannot be ${encoding}.`);
  const tables = readTables(bytes, encoding);
  const plan = planFor(tables, options);
  const questions = questionsAbout(tables, plan);
  if (questions[0]?.blocking) {
    const { text, kind } = questions[0];
    const letters = text.includes("\ufffd") ? ` ${UNREADABLE_LETTERS}` : "";
    throw new ReadingError(`${text} ${ANSWERS[kind]}${letters}`);
  }
  const runs = buildRuns(tables, plan);
  if (masses && runs.every(({ run }) => run.tracks.length !== masses.length)) {
    const [has, needs] =
      masses.length === 1 ? ["two bodies", "two masses"] : ["one body", "one mass"];
    throw new ReadingError(`${quoted(runs[0].run.name)} has ${has}, so --masses needs ${needs}.`);
  }
  if (flip !== undefined && !runs.some(({ run }) => hasSeparateSensors(run)))
    throw new ReadingError(
      `--${flip ? "" : "no-"}flip cannot be used: it is for two bodies with one coordinate each.`,
    );
  return runs.map((run) => fitRun(run, questions, options));
}

export async function fit(path: string, options: FitOptions): Promise<void> {
  const name = path === "-" ? "Standard input" : path.replace(/\p{Cc}/gu, " ");
  try {
    const bytes = await readBytes(path, checkSize).catch((error: unknown) => {
      throw error instanceof ReadingError ? error : cannot(`read ${name}`, error);
    });
    const runs = fitFile(bytes, options);
    const output = standardOutput();
    await output.write(options.format === "json" ? fitJson(runs) : fitSummary(runs));
    await output.close();
  } catch (error) {
    throw error instanceof ReadingError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

function analyseAsChosen(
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
