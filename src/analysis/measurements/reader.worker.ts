// A large file takes seconds to read, so its tables stay here and the page gets only previews.
import { serveJobs } from "../../run/jobs.ts";
import { proposePlan } from "./columns/propose-plan.ts";
import { previewOf, type Preview, type Source } from "./preview.ts";
import { readTables } from "./tables/read-tables.ts";
import { checkSize, type Table } from "./tables/table.ts";

/** A worker reads one source, however often its plan changes. Only another encoding reads it anew. */
let loaded: { tables: Table[]; encoding?: string } | undefined;

async function load({ content, encoding }: Source): Promise<Table[]> {
  if (typeof content === "string") return readTables(content);
  checkSize(content.reduce((sum, { size }) => sum + size, 0));
  const files = await Promise.all(
    content.map(async (file) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
  return readTables(files.length > 1 ? files : files[0].bytes, encoding);
}

const READER_JOBS = {
  async preview(source: Source): Promise<Preview> {
    const { encoding } = source;
    if (!loaded || loaded.encoding !== encoding) loaded = { tables: await load(source), encoding };
    const { tables } = loaded;
    return previewOf(tables, source.plan ?? proposePlan(tables), source);
  },
};
export type ReaderJobs = typeof READER_JOBS;

serveJobs(READER_JOBS);
