import { extname } from "node:path";
import { InputError } from "./input-error.ts";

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

/** What `--format` and the ending of `--out` ask for, unless they cannot both be honoured. */
export function formatFor(asked: Format | undefined, file = ""): Format {
  const ending = extname(file).toLowerCase();
  const implied = BY_ENDING.get(ending);
  if (FOREIGN.test(ending)) {
    throw new InputError(
      `--out cannot write a ${ending} file. End the name with .json, .txt, or .csv for a spreadsheet.`,
    );
  }
  if (asked && implied && implied !== "summary" && implied !== asked) {
    throw new InputError(`--format ${asked} does not go with the ending of --out, ${ending}.`);
  }
  const format = asked ?? implied;
  if (format) return format;
  throw new InputError(
    `The ending of --out, ${ending}, names no format. Use .csv, .json or .txt, or give --format.`,
  );
}
