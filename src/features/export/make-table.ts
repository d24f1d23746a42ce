import {
  createLedger,
  isSolid,
  takeSample,
  takeSolidSample,
  type Setup,
} from "../../../physics/index.ts";
import { JobWorker } from "../../run/job-worker.ts";
import { sampleColumns } from "./csv.ts";
import type { TABLE_JOBS, TableJob } from "./tables.ts";
import type { Task } from "./task.ts";

/** At most about 100 MB, which a small laptop can still hold. */
export const MOST_NUMBERS = 5_000_000;
/** Of a sheet in Excel, and in LibreOffice Calc. */
const SHEET = { rows: 1_048_576, columns: 16_384 };

const count = (number: number) => number.toLocaleString("en");

/** The least number of two figures that is not below `value`. */
function roundedUp(value: number): number {
  const unit = 10 ** (Math.floor(Math.log10(value)) - 1);
  return Number((Math.ceil(value / unit) * unit).toPrecision(2));
}

/** The size of a file of samples in words, and why it cannot be made if that is so. */
export function sizeOfSamples(setup: Setup, duration: number, every: number, totals: boolean) {
  const take = isSolid(setup) ? takeSolidSample : takeSample;
  const columns = sampleColumns(take(setup, 0, setup.start, createLedger()), totals).length;
  const rows = 1 + Math.ceil((duration / every) * (1 - 1e-12));
  const mostRows = Math.min(SHEET.rows - 1, Math.floor(MOST_NUMBERS / columns));
  const size = `${count(rows)} rows of ${count(columns)} columns.`;
  if (rows > mostRows) {
    const shortest = roundedUp(duration / (mostRows - 1));
    const limit = `That passes the limit of ${count(MOST_NUMBERS)} numbers`;
    return { size, fault: `${limit}. Choose an interval of ${shortest} s or more.` };
  }
  const wide =
    columns > SHEET.columns ? ` A spreadsheet shows ${count(SHEET.columns)} at most.` : "";
  return { size: size + wide, fault: null };
}

export interface Table {
  file: Blob;
  rows: number;
  caveat: string | null;
}

/** Runs the scene afresh on a thread of its own, and leaves the lab's run alone. */
export async function makeTable(job: TableJob, { signal, report }: Task): Promise<Table> {
  signal.throwIfAborted();
  // A second attempt would repeat the parts that have come already.
  const worker = new JobWorker<typeof TABLE_JOBS>("table", { restarts: 0 });
  const parts: Blob[] = [];
  // The header is no row.
  let rows = -1;
  return new Promise<Table>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(new Error("Cancelled.")));
    worker.start("table", job, {
      onReport({ text, lines, reached }) {
        parts.push(new Blob([text]));
        rows += lines;
        report(reached / job.scene.duration, `${rows.toLocaleString("en")} rows so far`);
      },
      onResult: (caveat) => resolve({ file: new Blob(parts, { type: "text/csv" }), rows, caveat }),
      onError: (message) => reject(new Error(message)),
    });
  }).finally(() => worker.end());
}
