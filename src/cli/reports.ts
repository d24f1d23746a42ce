import { rosterOf, sampleOf, type Simulation } from "../../physics/index.ts";
import { csvHeader, csvRow } from "../features/export/csv.ts";
import { impactRecord, type ImpactRecord } from "../features/export/impact-record.ts";

export const MOST_IMPACTS_LISTED = 100_000;

export type Stop = { t: number; reason: string } | null;

/** Turns a run into text as it goes. */
export interface Report {
  /** The text for the simulation's present instant. */
  sample(): string;
  end(stopped: Stop, notes: string[]): string;
}

export function jsonReport(simulation: Simulation): Report {
  const impacts: ImpactRecord[] = [];
  const roster = rosterOf(simulation.setup);
  simulation.onImpact = (impact) => {
    if (impacts.length < MOST_IMPACTS_LISTED) impacts.push(impactRecord(impact, roster));
  };
  let before = '{"samples":[\n';
  return {
    sample() {
      if (impacts.length === MOST_IMPACTS_LISTED) simulation.onImpact = null;
      const text = before + JSON.stringify(sampleOf(simulation));
      before = ",\n";
      return text;
    },
    end(stopped, notes) {
      const listed = impacts.map((impact) => `\n${JSON.stringify(impact)}`).join(",");
      const count = `"impactCount":${simulation.ledger().impactCount}`;
      const stop = stopped ? `,\n"stopped":${JSON.stringify(stopped)}` : "";
      const noted = notes.length > 0 ? `,\n"notes":${JSON.stringify(notes)}` : "";
      return `\n],\n"impacts":[${listed}\n],\n${count}${noted}${stop}}\n`;
    },
  };
}

export function csvReport(simulation: Simulation): Report {
  let isFirst = true;
  return {
    sample() {
      const sample = sampleOf(simulation);
      const header = isFirst ? `${csvHeader(sample)}\n` : "";
      isFirst = false;
      return `${header}${csvRow(sample)}\n`;
    },
    end: () => "",
  };
}
