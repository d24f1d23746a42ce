import { bodyName, type Impact, type Simulation } from "../../../physics/index.ts";
import type { Noise } from "../../analysis/visibility/noise.ts";
import type { Scene } from "../../scene/scene.ts";
import { sampleColumns, sampleValues } from "./csv.ts";
import { noisySample } from "./noisy-sample.ts";
import { sampleTimes } from "./sample-times.ts";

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
/** About 20 ms of work. */
const EFFORT = 20_000;

type Row = (string | number)[];
/** The header and then the rows, with a null wherever the work may rest. It returns any caveat. */
export type Rows = Generator<Row | null, string | null>;

/** Totals and impulses would give away a hidden mass, or the exact values under the noise. */
export function showsTotals({ mystery, noise }: Pick<TableJob, "mystery" | "noise">): boolean {
  return !mystery && !noise;
}

function stopOf({ stopped }: Simulation): string | null {
  return stopped && `The run stopped at ${Number(stopped.t.toPrecision(6))} s: ${stopped.reason}`;
}

export function* sampleRows(simulation: Simulation, job: TableJob): Rows {
  const { scene, every, noise } = job;
  const totals = showsTotals(job);
  function row(): Row {
    const sample = simulation.sample();
    return sampleValues(noise ? noisySample(sample, noise, scene.track) : sample, totals);
  }
  yield sampleColumns(simulation.sample(), totals);
  yield row();
  for (const time of sampleTimes(scene.duration, every)) {
    const before = simulation.time;
    while (simulation.advanceTo(time, { effort: EFFORT }) === "exhausted") yield null;
    if (simulation.time > before) yield row();
    if (simulation.stopped) break;
  }
  return stopOf(simulation);
}

export function* impactRows(simulation: Simulation, job: TableJob): Rows {
  const balls = simulation.setup.radii.length;
  const exact = !job.noise;
  const all: [header: string, shown: boolean, read: (impact: Impact) => string | number][] = [
    ["t (s)", true, ({ t }) => t],
    ["a", true, ({ a }) => bodyName(a, balls)],
    ["b", true, ({ b }) => bodyName(b, balls)],
    ["impulse (N s)", showsTotals(job), ({ impulse }) => impulse],
    ["normal x", exact, ({ nx }) => nx],
    ["normal y", exact, ({ ny }) => ny],
    ["contact x (m)", exact, ({ x }) => x],
    ["contact y (m)", exact, ({ y }) => y],
    ["duration (s)", Boolean(job.scene.bumper), ({ duration }) => duration ?? 0],
  ];
  const columns = all.filter(([, shown]) => shown);
  yield columns.map(([header]) => header);

  const found: Row[] = [];
  simulation.onImpact = (impact) => found.push(columns.map(([, , read]) => read(impact)));
  let written = 0;
  for (let exhausted = true; exhausted; yield null) {
    exhausted = simulation.advanceTo(job.scene.duration, { effort: EFFORT }) === "exhausted";
    for (const row of found.splice(0)) {
      if (written++ === MOST_IMPACT_ROWS) {
        return `Later impacts, from ${Number(Number(row[0]).toPrecision(6))} s on, are left out.`;
      }
      yield row;
    }
  }
  return stopOf(simulation);
}
