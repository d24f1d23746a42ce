import { extname } from "node:path";
import { Simulation } from "../../physics/simulation.ts";
import { sampleTimes } from "../export/sample-times.ts";
import { InputError } from "./input-error.ts";
import { openScene } from "./open-scene.ts";
import { fileOutput, standardOutput } from "./output.ts";
import { Pacer } from "./pacer.ts";
import { csvReport, jsonReport } from "./reports.ts";
import { summaryReport } from "./summary.ts";

export const FORMATS = { summary: summaryReport, json: jsonReport, csv: csvReport };

export interface RunOptions {
  until?: number;
  every?: number;
  format?: keyof typeof FORMATS;
  out?: string;
}

const MOST_SAMPLES = 10_000_000;
/** As a shell reports a process ended by Ctrl-C. */
const EXIT_CANCELLED = 130;

function formatFor({ format, out = "" }: RunOptions): keyof typeof FORMATS {
  const ending = extname(out).slice(1).toLowerCase();
  return format ?? (ending === "json" || ending === "csv" ? ending : "summary");
}

/** Returns the exit code. */
export async function run(source: string, options: RunOptions): Promise<number> {
  const { scene, setup } = await openScene(source);
  const until = options.until ?? scene.duration;
  const every = options.every ?? until / 100;
  if (until / every > MOST_SAMPLES) {
    const most = MOST_SAMPLES.toLocaleString("en");
    throw new InputError(`--every ${every} over ${until} s passes the limit of ${most} samples.`);
  }
  const simulation = new Simulation(setup);
  const format = formatFor(options);
  const report = FORMATS[format](simulation, scene.title);
  const output = options.out ? await fileOutput(options.out, source) : standardOutput();
  const fillsTerminal = format !== "summary" && !options.out && process.stdout.isTTY;
  const pacer = new Pacer(simulation, until, process.stderr.isTTY && !fillsTerminal);
  try {
    await output.write(report.sample());
    for (const time of sampleTimes(until, every)) {
      const before = simulation.time;
      const arrived = await pacer.advanceTo(time);
      if (simulation.time > before) await output.write(report.sample());
      if (!arrived) break;
    }
  } finally {
    pacer.finish();
  }
  const cancelled = pacer.cancelled ? { t: simulation.time, reason: "Cancelled by Ctrl-C." } : null;
  const stopped = simulation.stopped ?? cancelled;
  await output.write(report.end(stopped));
  await output.close();

  for (const note of simulation.notes) console.error(`Note: ${note}`);
  if (!stopped) return 0;
  console.error(`Stopped at ${Number(stopped.t.toPrecision(6))} s: ${stopped.reason}`);
  return simulation.stopped ? 1 : EXIT_CANCELLED;
}
