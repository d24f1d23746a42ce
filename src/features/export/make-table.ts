import { connect } from "../../run/workers.ts";
import type { TablePart, TableReply, TableRequest } from "./table-service.ts";
import type { TableJob } from "./tables.ts";
import type { Task } from "./task.ts";

export interface Table {
  file: Blob;
  rows: number;
  caveat: string | null;
}

/** Runs the scene afresh on a thread of its own, and leaves the lab's run alone. */
export async function makeTable(job: TableJob, { signal, report }: Task): Promise<Table> {
  signal.throwIfAborted();
  let answer: ((reply: TableReply) => void) | undefined;
  const send = connect(
    "table",
    ({ data }) => answer?.(data),
    (error) => answer?.({ error }),
  );
  signal.addEventListener("abort", () => answer?.({ error: "Cancelled." }));
  const ask = (request: TableRequest) =>
    new Promise<TablePart>((resolve, reject) => {
      answer = (reply) => ("error" in reply ? reject(new Error(reply.error)) : resolve(reply));
      send(request);
    });

  const parts: Blob[] = [];
  // The header is no row.
  let rows = -1;
  try {
    for (;;) {
      const { text, lines, reached, done, caveat } = await ask(parts.length === 0 ? { job } : {});
      parts.push(new Blob([text]));
      rows += lines;
      if (done) return { file: new Blob(parts, { type: "text/csv" }), rows, caveat };
      report(reached / job.scene.duration, `${rows.toLocaleString("en")} rows so far`);
    }
  } finally {
    send.end();
  }
}
