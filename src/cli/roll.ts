import { allThrows, NO_THROWS, sharesOf, type Tally, verdictOn } from "../features/throws/tally.ts";
import { throwDie, ThrowRefused } from "../features/throws/throws.ts";
import { InputError } from "./input.ts";
import { standardOutput } from "./output.ts";
import { EXIT_CANCELLED, Pacer } from "./pacer.ts";
import { openScene } from "./scenes.ts";

const row = (...cells: (string | number)[]) =>
  cells.map((cell) => String(cell).padStart(8)).join("");

function summary(tally: Tally, seed: number): string {
  const faces = sharesOf(tally).map(
    ({ share, error }, k) =>
      `${row(k + 1, tally.faces[k], share.toFixed(1))} ± ${error.toFixed(1)}`,
  );
  return [
    `Throws: ${allThrows(tally).toLocaleString("en")}, with seed ${seed}`,
    "",
    `${row("Face", "Throws", "Share")} (%)`,
    ...faces,
    row("Cocked", tally.cocked),
    "",
    verdictOn(tally),
  ].join("\n");
}

export const ROLL_FORMATS = { summary, json: (tally: Tally) => JSON.stringify(tally) };

export interface RollOptions {
  throws: number;
  seed: number;
  format?: keyof typeof ROLL_FORMATS;
}

/** Returns the exit code. */
export async function roll(source: string, options: RollOptions): Promise<number> {
  const { throws, seed, format = "summary" } = options;
  const { scene } = await openScene(source);
  let tally = NO_THROWS;
  const pacer = new Pacer(process.stderr.isTTY, () => ({
    share: allThrows(tally) / throws,
    words: `${allThrows(tally)} of ${throws} throws`,
  }));
  const work = throwDie({ scene, seed, from: 0, to: throws }, (soFar) => (tally = soFar));
  try {
    while (!pacer.cancelled && !work.next().done) await pacer.breathe();
  } catch (error) {
    throw error instanceof ThrowRefused ? new InputError(`${source}: ${error.message}`) : error;
  } finally {
    pacer.finish();
  }
  const output = standardOutput();
  await output.write(`${ROLL_FORMATS[format](tally, seed)}\n`);
  await output.close();
  if (allThrows(tally) === throws) return 0;
  console.error(`Cancelled by Ctrl-C after ${allThrows(tally)} of ${throws} throws.`);
  return EXIT_CANCELLED;
}
