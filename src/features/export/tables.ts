import {
  bodyName,
  type Impact,
  type Simulation,
  rosterOf,
  sampleOf,
  hasFriction,
  isSolid,
} from "../../../physics/index.ts";
import { type Noise, noisyMotion } from "../../analysis/visibility/noise.ts";
import type { JobContext, Work } from "../../run/jobs.ts";
import { advance, EFFORT, startSimulation } from "../../run/replay.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Scene } from "../../scene/scene.ts";
import { csvLine, sampleColumns, sampleValues, sampleTimes } from "./csv.ts";

export interface TableJob {
  kind: "samples" | "impacts";
  scene: Scene;
  /** Seconds between samples. */
  every: number;
  decimalComma: boolean;
  /** Whether an assignment hides a mass. */
  mystery: boolean;
  noise: Noise | null;
}

/** About 60 MB, and half the rows that a spreadsheet holds. */
export const MOST_IMPACT_ROWS = 500_000;
const REPORT_MS = 60;

type Row = (string | number)[];
/** Writes a table's header and then its rows. It returns a caveat if the table ends early. */
type Rows = Work<string | null>;

/** Totals and impulses would give away a hidden mass, or the exact values under the noise. */
export function showsTotals({ mystery, noise }: Pick<TableJob, "mystery" | "noise">): boolean {
  return !mystery && !noise;
}

function stopOf({ stopped }: Simulation): string | null {
  return stopped && `The run stopped at ${Number(stopped.t.toPrecision(6))} s: ${stopped.reason}`;
}

function* sampleRows(simulation: Simulation, job: TableJob, write: (row: Row) => void): Rows {
  const { scene, every } = job;
  const totals = showsTotals(job);
  function row(): Row {
    const sample = sampleOf(simulation);
    return sampleValues(sample, totals, (body, exact) => noisyMotion(job, body, sample.t, exact));
  }
  write(sampleColumns(sampleOf(simulation), totals));
  write(row());
  for (const time of sampleTimes(scene.duration, every)) {
    const before = simulation.time;
    yield* advance(simulation, time);
    if (simulation.time > before) write(row());
    if (simulation.stopped) break;
  }
  return stopOf(simulation);
}

function* impactRows(simulation: Simulation, job: TableJob, write: (row: Row) => void): Rows {
  const roster = rosterOf(simulation.setup);
  const exact = !job.noise;
  const solid = isSolid(job.scene);
  const all: [header: string, shown: boolean, read: (impact: Impact) => string | number][] = [
    ["t (s)", true, ({ t }) => t],
    ["a", true, ({ a }) => bodyName(a, roster)],
    ["b", true, ({ b }) => bodyName(b, roster)],
    ["impulse (N s)", showsTotals(job), ({ impulse }) => impulse],
    [
      "friction impulse (N s)",
      showsTotals(job) && hasFriction(simulation.setup),
      ({ friction }) => friction ?? 0,
    ],
    ["normal x", exact, ({ nx }) => nx],
    ["normal y", exact, ({ ny }) => ny],
    ["normal z", solid, ({ nz = 0 }) => nz],
    ["contact x (m)", exact, ({ x }) => x],
    ["contact y (m)", exact, ({ y }) => y],
    ["contact z (m)", solid, ({ z = 0 }) => z],
    ["duration (s)", Boolean(job.scene.bumper), ({ duration }) => duration ?? 0],
  ];
  const columns = all.filter(([, shown]) => shown);
  write(columns.map(([header]) => header));

  const found: Row[] = [];
  simulation.onImpact = (impact) => found.push(columns.map(([, , read]) => read(impact)));
  let written = 0;
  for (let exhausted = true; exhausted; yield) {
    exhausted = simulation.advanceTo(job.scene.duration, { effort: EFFORT }) === "exhausted";
    for (const row of found.splice(0)) {
      if (written++ === MOST_IMPACT_ROWS) {
        return `Later impacts, from ${Number(Number(row[0]).toPrecision(6))} s on, are left out.`;
      }
      write(row);
    }
  }
  return stopOf(simulation);
}

export const TABLE_JOBS = {
  /** Reports the file in parts, with how far the run has got. */
  *table(
    job: TableJob,
    { report, now }: JobContext<{ text: string; lines: number; reached: number }>,
  ): Rows {
    const simulation = startSimulation(buildSetup(job.scene));
    const lines: string[] = [];
    const write = (row: Row) => lines.push(csvLine(row, job.decimalComma));
    const rows = (job.kind === "samples" ? sampleRows : impactRows)(simulation, job, write);
    for (let due = now() + REPORT_MS; ; yield) {
      const step = rows.next();
      if (!step.done && now() < due) continue;
      report({ lines: lines.length, text: lines.splice(0).join(""), reached: simulation.time });
      if (step.done) return step.value;
      due = now() + REPORT_MS;
    }
  },
};
