import { LIMITS, RANGES } from "../../scene/fields/limits.ts";
import type { SceneMeasurement } from "../../scene/measurement.ts";
import { buildRuns, type ReadRun } from "./columns/build-runs.ts";
import type { Plan } from "./columns/plan.ts";
import { questionsAbout, type Question } from "./columns/questions.ts";
import { countBelow, type Span } from "./data/curve.ts";
import type { MeasuredRun } from "./data/measured-run.ts";
import { analyseKept } from "./fitting/analyse.ts";
import { findImpacts } from "./fitting/find-impacts.ts";
import { plainText, ReadingError, stemOf, type Table } from "./tables/table.ts";

/** The measured times to keep. A null end is left to the data. */
export type Part = [from: number | null, to: number | null];

/** More than any sensor gives, and few enough to drop the last bits of a change of unit. */
const POSITION_FIGURES = 9;
const TIME_FIGURES = 15;

const rounded = (value: number, figures: number) => Number(value.toPrecision(figures)) + 0;
const count = (rows: number) => rows.toLocaleString("en");

/** From the flight before the first impact to the flight after the last. */
function eventfulSpan(run: MeasuredRun): Span {
  const { facesBack, flipped, straight } = findImpacts(run);
  const found = facesBack ? flipped : straight;
  return [found[0]?.flights.before[0] ?? -Infinity, found.at(-1)?.flights.after[1] ?? Infinity];
}

/** All the rows if a scene can hold them; otherwise evenly spaced ones about the impacts. */
function keptRows(run: MeasuredRun, [from, to]: Part): number[] {
  const { t } = run;
  const open = t.length > LIMITS.measuredRows && from === null && to === null;
  const [start, end] = open ? eventfulSpan(run) : [from ?? -Infinity, to ?? Infinity];
  const [first, below] = [start, end].map((time) => countBelow(t, time));
  const rows = Math.max(0, below + Number(t[below] === end) - first);
  const stride = Math.max(1, Math.ceil(rows / LIMITS.measuredRows));
  return Array.from({ length: Math.ceil(rows / stride) }, (_, k) => first + k * stride);
}

function cutNote({ t }: MeasuredRun, rows: number[]): string[] {
  if (rows.length === t.length || rows.length < 2) return [];
  const [from, to] = [rows[0], rows.at(-1)!].map((row) => rounded(t[row], 13));
  const stride = rows[1] - rows[0];
  return [
    `Of ${count(t.length)} rows, ${count(rows.length)} were kept: ` +
      `${stride > 1 ? `one in ${count(stride)}` : "those"} from ${from} s to ${to} s. ` +
      `A scene holds at most ${count(LIMITS.measuredRows)}.`,
  ];
}

/** A run that has been read, in the form in which a scene carries it. */
export function keepRun(read: ReadRun, name: string, part: Part = [null, null]): SceneMeasurement {
  const { run } = read;
  const rows = keptRows(run, part);
  const [lightest, heaviest] = RANGES.mass;
  const masses = read.masses?.every((m) => m >= lightest && m <= heaviest) ? read.masses : null;
  const notes = [
    ...cutNote(run, rows),
    ...(masses ? ["The masses were taken from the file."] : []),
    ...read.notes,
  ];
  const keep = (values: Float64Array) =>
    rows.map((row) => (Number.isNaN(values[row]) ? null : rounded(values[row], POSITION_FIGURES)));
  return {
    name: name.slice(0, LIMITS.titleLength),
    simulated: false,
    notes: notes
      .slice(0, LIMITS.measuredNotes)
      .map((note) => note.slice(0, LIMITS.descriptionLength)),
    t: rows.map((row) => rounded(run.t[row], TIME_FIGURES)),
    bodies: run.tracks.map(({ name: own, x, y }) => ({
      name: own.slice(0, LIMITS.titleLength),
      ...(x && { x: keep(x) }),
      ...(y && { y: keep(y) }),
    })),
    ...(masses && { masses }),
    friction: true,
  };
}

/** Files or a pasted table, with what the user has said about reading it. */
export interface Source {
  name: string;
  content: File[] | string;
  /** Of text that is not UTF-8. */
  encoding?: string;
  plan?: Plan;
  part?: Part;
  /** The run that is in use, if the file has been taken in before. */
  run?: number;
}

export interface PreviewedRun {
  /** Its name in the file. */
  name: string;
  /** In the file, before any were left out. */
  rows: number;
  impacts: number;
  measurement: SceneMeasurement;
}

export interface Preview {
  /** With their first few rows only. */
  tables: Table[];
  plan: Plan;
  questions: Question[];
  runs: PreviewedRun[];
  /** Why there are no runs, where no question is open. */
  problem: string | null;
}

const SHOWN_CELLS = 3;

/** Notes and bodies' names travel in links, and a file is often named after a student. */
function withoutFileNames(read: ReadRun, files: File[]): ReadRun {
  let { notes } = read;
  let { tracks } = read.run;
  files.forEach(({ name }, k) => {
    const [stem, number] = [stemOf(name), `File ${k + 1}`];
    notes = notes.map((note) =>
      note
        .replaceAll(`"${stem}"`, `"${number}"`)
        .replaceAll(`"${stem}:`, `"${number}:`)
        .replace(`Left out ${plainText(name)}:`, `Left out ${number}:`),
    );
    tracks = tracks.map((track) =>
      track.name === stem || track.name.startsWith(`${stem}:`) ? { ...track, name: number } : track,
    );
  });
  return { ...read, notes, run: { ...read.run, tracks } };
}

function runsOf(tables: Table[], plan: Plan, source: Source): PreviewedRun[] {
  const { name: file, content, part } = source;
  const files = typeof content === "string" || content.length === 1 ? [] : content;
  const read = buildRuns(tables, plan).map((each) => withoutFileNames(each, files));
  const stem = file.replace(/\.\w{1,4}(?=$|, | and )/g, "");
  const runs = read.flatMap((each) => {
    const { name } = each.run;
    const measurement = keepRun(each, read.length > 1 ? `${name}, ${stem}` : stem, part);
    if (measurement.t.length < 2) return [];
    return { name, rows: each.rows, impacts: analyseKept(measurement).impacts.length, measurement };
  });
  if (runs.length === 0) throw new ReadingError("Fewer than two rows have a time and a position.");
  return runs;
}

/** What a plan makes of the tables, small enough to hand to the page. */
export function previewOf(whole: Table[], plan: Plan, source: Source): Preview {
  const questions = questionsAbout(whole, plan);
  const tables = whole.map((table) => ({
    ...table,
    lines: table.lines.slice(0, SHOWN_CELLS),
    columns: table.columns.map((each) => ({ ...each, cells: each.cells.slice(0, SHOWN_CELLS) })),
  }));
  const preview = { tables, plan, questions, runs: [], problem: null };
  try {
    return questions[0]?.blocking ? preview : { ...preview, runs: runsOf(whole, plan, source) };
  } catch (error) {
    if (error instanceof ReadingError) return { ...preview, problem: error.message };
    throw error;
  }
}
