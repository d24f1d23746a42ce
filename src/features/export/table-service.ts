import { Simulation } from "../../../physics/index.ts";
import { describeError } from "../../run/messages.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { csvLine } from "./csv.ts";
import { impactRows, sampleRows, type Rows, type TableJob } from "./tables.ts";

/** Asks for the next part of a table. The first request brings the job. */
export interface TableRequest {
  job?: TableJob;
}

export interface TablePart {
  text: string;
  lines: number;
  /** How far the run has got, in seconds. */
  reached: number;
  done: boolean;
  caveat: string | null;
}

export type TableReply = TablePart | { error: string };

const SLICE_MS = 60;

/** Returns the function that answers requests. */
export function serveTables(now: () => number): (request: TableRequest) => TableReply {
  let work: { simulation: Simulation; rows: Rows; decimalComma: boolean } | undefined;
  function nextPart(job?: TableJob): TablePart {
    if (job) {
      const simulation = new Simulation(buildSetup(job.scene));
      const rows = (job.kind === "samples" ? sampleRows : impactRows)(simulation, job);
      work = { simulation, rows, decimalComma: job.decimalComma };
    }
    if (!work) throw new Error("No table has been begun.");
    const deadline = now() + SLICE_MS;
    const lines: string[] = [];
    let step;
    do {
      step = work.rows.next();
      if (!step.done && step.value) lines.push(csvLine(step.value, work.decimalComma));
    } while (!step.done && now() < deadline);
    return {
      text: lines.join(""),
      lines: lines.length,
      reached: work.simulation.time,
      done: step.done ?? false,
      caveat: step.done ? step.value : null,
    };
  }
  return ({ job }) => {
    try {
      return nextPart(job);
    } catch (error) {
      return { error: describeError(error) };
    }
  };
}
