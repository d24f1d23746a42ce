// A large file takes seconds to read, so its tables stay here and the page gets only previews.
import { describeError } from "../run/messages.ts";
import { previewOf, type Preview, type Source } from "./preview.ts";
import { proposePlan } from "./reading/propose-plan.ts";
import { readTables } from "./reading/read-tables.ts";
import { checkSize } from "./reading/reading-error.ts";
import type { Table } from "./reading/table.ts";

export type ReaderReply = { preview: Preview } | { refusal: string };

/** A worker reads one source, however often its plan changes. */
let tables: Table[] | undefined;

async function load({ content }: Source): Promise<Table[]> {
  if (typeof content === "string") return readTables(content);
  checkSize(content.size);
  return readTables(new Uint8Array(await content.arrayBuffer()));
}

async function answer(source: Source): Promise<ReaderReply> {
  try {
    tables ??= await load(source);
    return { preview: previewOf(tables, source.plan ?? proposePlan(tables), source) };
  } catch (error) {
    return { refusal: describeError(error) };
  }
}

self.addEventListener("message", async ({ data }: MessageEvent<Source>) =>
  self.postMessage(await answer(data), { transfer: [] }),
);
