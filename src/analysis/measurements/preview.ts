import type { SceneMeasurement } from "../../scene/measurement.ts";
import { analyseKept } from "./analyse-kept.ts";
import { keepRun, type Part } from "./keep-run.ts";
import { buildRuns, type ReadRun } from "./reading/build-runs.ts";
import type { Plan } from "./reading/plan.ts";
import { questionsAbout, type Question } from "./reading/questions.ts";
import { ReadingError } from "./reading/reading-error.ts";
import type { Table } from "./reading/table.ts";
import { plainText, stemOf } from "./reading/wording.ts";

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
