import { connect } from "../run/workers.ts";
import type { TablePart, TableReply, TableRequest } from "./table-service.ts";
import type { TableJob } from "./tables.ts";
import type { Task } from "./task.ts";

let latest = 0;
let answer: (reply: TableReply) => void = () => {};
const send = connect(
  "table",
  ({ data }) => data.id === latest && answer(data),
  (error) => answer({ id: latest, error }),
);

function ask(job: TableJob | undefined, signal: AbortSignal): Promise<TablePart> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    answer = (reply) => {
      signal.removeEventListener("abort", abort);
      if ("error" in reply) reject(new Error(reply.error));
      else resolve(reply);
    };
    send({ id: ++latest, job } satisfies TableRequest);
  });
}

/** Runs the scene afresh on a thread of its own, and leaves the lab's run alone. */
export async function makeTable(job: TableJob, { signal, report }: Task) {
  const parts: Blob[] = [];
  let rows = -1;
  for (;;) {
    const part = await ask(parts.length === 0 ? job : undefined, signal);
    parts.push(new Blob([part.text]));
    rows += part.lines;
    if (part.done)
      return { file: new Blob(parts, { type: "text/csv" }), rows, caveat: part.caveat };
    report(part.reached / job.scene.duration, `${rows.toLocaleString("en")} rows so far`);
  }
}
