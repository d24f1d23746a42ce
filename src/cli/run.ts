import "../../physics/space.ts";
import { Simulation } from "../../physics/index.ts";
import { sampleTimes } from "../features/export/csv.ts";
import { sceneNotes } from "../scene/notes.ts";
import { InputError } from "./input.ts";
import { openScene } from "./scenes.ts";
import { fileOutput, formatFor, printNote, standardOutput } from "./output.ts";
import { EXIT_CANCELLED, Pacer } from "./pacer.ts";
import { csvReport, jsonReport, MOST_IMPACTS_LISTED } from "./reports.ts";
import { summaryReport } from "./summary.ts";

export const FORMATS = { summary: summaryReport, json: jsonReport, csv: csvReport };

export interface RunOptions {
  until?: number;
  every?: number;
  format?: keyof typeof FORMATS;
  out?: string;
}

const MOST_SAMPLES = 10_000_000;

/** Returns the exit code. */
export async function run(source: string, options: RunOptions): Promise<number> {
  const file = options.out === "-" ? undefined : options.out;
  const format = formatFor(options.format, file);
  const { scene, setup } = await openScene(source);
  const until = options.until ?? scene.duration;
  const every = options.every ?? until / 100;
  if (until / every > MOST_SAMPLES) {
    const most = MOST_SAMPLES.toLocaleString("en");
    throw new InputError(`--every ${every} over ${until} s passes the limit of ${most} samples.`);
  }
  const simulation = new Simulation(setup);
  const report = FORMATS[format](simulation, scene.title);
  const output = file ? await fileOutput(file, source) : standardOutput();
  // These come first, since one of them may be that the run will take days.
  const notes = sceneNotes(scene, setup, until);
  notes.forEach(printNote);
  if (format === "summary" && options.every !== undefined) {
    printNote(
      "A summary lists no samples, so --every sets only how often its energy error is checked.",
    );
  }
  const fillsTerminal = format !== "summary" && !file && process.stdout.isTTY;
  const pacer = new Pacer(process.stderr.isTTY && !fillsTerminal, () => ({
    share: simulation.time / until,
    words: `${simulation.time.toPrecision(4)} of ${until} s`,
  }));
  let sampled = 0;
  try {
    await output.write(report.sample());
    for (const time of sampleTimes(until, every)) {
      const arrived = await pacer.advance(simulation, time);
      if (simulation.time > sampled) await output.write(report.sample());
      sampled = Math.max(sampled, simulation.time);
      if (!arrived) break;
    }
  } finally {
    pacer.finish();
  }
  const reason = simulation.stopped?.reason ?? (pacer.cancelled ? "Cancelled by Ctrl-C." : null);
  // The engine reaches a time to within rounding, and may then stop that little short of it.
  const stopped = reason === null ? null : { t: sampled, reason };
  await output.write(report.end(stopped, [...notes, ...simulation.notes]));
  await output.close();

  simulation.notes.forEach(printNote);
  if (format === "json" && simulation.ledger().impactCount > MOST_IMPACTS_LISTED) {
    printNote(`Only the first ${MOST_IMPACTS_LISTED.toLocaleString("en")} impacts are listed.`);
  }
  if (!stopped) return 0;
  console.error(`Stopped at ${Number(stopped.t.toPrecision(6))} s: ${stopped.reason}`);
  return simulation.stopped ? 1 : EXIT_CANCELLED;
}
