import { statSync } from "node:fs";
import { open } from "node:fs/promises";
import { extname } from "node:path";
import { cannot, errorCode, InputError } from "./input.ts";

const CHUNK_LENGTH = 1 << 16;

/** The reader has all it wants, as with `| head`. */
export class OutputClosed extends Error {}

/** Takes text in pieces and waits for a slow reader, so that a long run never piles up in memory. */
export interface Output {
  write(text: string): Promise<void>;
  close(): Promise<void>;
}

function inChunks(name: string, send: (text: string) => Promise<void>): Output {
  let pending = "";
  async function flush(): Promise<void> {
    const text = pending;
    pending = "";
    try {
      await send(text);
    } catch (error) {
      throw errorCode(error) === "EPIPE" ? new OutputClosed() : cannot(`write ${name}`, error);
    }
  }
  return {
    async write(text) {
      pending += text;
      if (pending.length >= CHUNK_LENGTH) await flush();
    },
    close: flush,
  };
}

export function standardOutput(): Output {
  // Each write's own callback reports its error.
  process.stdout.on("error", () => {});
  return inChunks("the output", (text) => {
    return new Promise((resolve, reject) => {
      process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
    });
  });
}

export function printNote(note: string): void {
  console.error(`Note: ${note}`);
}

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false }));
  return a !== undefined && b !== undefined && a.isFile() && a.ino === b.ino && a.dev === b.dev;
}

/** Replaces the file at `path`, unless that is the scene's own. */
export async function fileOutput(path: string, scenePath: string): Promise<Output> {
  try {
    if (isSameFile(path, scenePath)) throw new InputError("it is the scene file itself");
    const file = await open(path, "w");
    const output = inChunks(path, (text) => file.writeFile(text));
    return { ...output, close: () => output.close().finally(() => file.close()) };
  } catch (error) {
    throw cannot(`write ${path}`, error);
  }
}

type Format = "summary" | "json" | "csv";

const BY_ENDING = new Map<string, Format>([
  ["", "summary"],
  [".txt", "summary"],
  [".log", "summary"],
  [".json", "json"],
  [".csv", "csv"],
]);

/** Endings that promise another kind of file, which its own program would then fail to open. */
const FOREIGN =
  /^\.(xls[xmb]?|ods|numbers|tsv|xml|ya?ml|html?|pdf|docx?|png|jpe?g|gif|svg|mp4|webm|zip|gz|mat|np[yz]|h5|parquet)$/;

/** What `--format` asks for, or else the ending of `--out`. A file that may surprise gets a note. */
export function formatFor(asked: Format | undefined, file = ""): Format {
  const ending = extname(file).toLowerCase();
  const implied = BY_ENDING.get(ending);
  if (FOREIGN.test(ending)) {
    throw new InputError(
      `--out cannot write a ${ending} file. End the name with .json, .txt, or .csv for a spreadsheet.`,
    );
  }
  if (asked && implied && implied !== "summary" && implied !== asked) {
    printNote(`${file} will hold ${asked}, as --format asks, although it ends in ${ending}.`);
  } else if (!asked && !implied) {
    printNote(`${file} will hold a summary. For data, end it in .csv or .json, or give --format.`);
  }
  return asked ?? implied ?? "summary";
}
