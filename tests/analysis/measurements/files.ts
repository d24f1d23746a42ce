import { strToU8, zipSync } from "fflate";
import { buildRuns } from "../../../src/analysis/measurements/columns/build-runs.ts";
import { proposePlan } from "../../../src/analysis/measurements/columns/propose-plan.ts";
import { questionsAbout } from "../../../src/analysis/measurements/columns/questions.ts";
import { readTables } from "../../../src/analysis/measurements/tables/read-tables.ts";

const plain = (values) => values && [...values].map((value) => Number(value.toPrecision(10)) + 0);

/** The runs in plain arrays, after the user's `edit` of the proposed plan. */
export function read(source, edit = (plan) => plan, encoding) {
  const tables = readTables(source, encoding);
  return buildRuns(tables, edit(proposePlan(tables))).map(({ run, notes, ...rest }) => ({
    ...rest,
    name: run.name,
    notes: notes.join("\n"),
    t: plain(run.t),
    bodies: run.tracks.map(({ name }) => name),
    x: run.tracks.map(({ x }) => plain(x)),
    y: run.tracks.map(({ y }) => plain(y)),
  }));
}

export function questions(source) {
  const tables = readTables(source);
  return questionsAbout(tables, proposePlan(tables));
}

export function zipped(members) {
  return zipSync(
    Object.fromEntries(Object.entries(members).map(([name, text]) => [name, strToU8(text)])),
  );
}
