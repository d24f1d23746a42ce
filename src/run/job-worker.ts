// The page's side of the one protocol: see jobs.ts for the worker's.
import { describeError } from "../scene/fields/scene-error.ts";
import {
  type Job,
  type JobContext,
  movedParts,
  type Order,
  type Reply,
  type Work,
} from "./jobs.ts";

type InputOf<J extends Job> = Parameters<J>[0];
type ReportOf<J extends Job> = Parameters<J>[1] extends JobContext<infer Report> ? Report : never;
type ResultOf<J extends Job> =
  ReturnType<J> extends Work<infer Result> ? Result : Awaited<ReturnType<J>>;

interface Listener<Report, Result> {
  onReport?(report: Report): void;
  onResult?(result: Result): void;
  /** The job threw, or it has ended too many workers. */
  onError?(message: string): void;
}

export interface JobHandle<Input = object> {
  /** Changes part of the job's input, and wakes the job if it waits. */
  update(change: Partial<Input>): void;
  /** With `hearLate`, the reports that are already on their way are still delivered. */
  cancel(options?: { hearLate: boolean }): void;
}

type WorkerScript = new (options: { name: string }) => Worker;

interface Options {
  /** By default, the one given to `setWorkerScript`. */
  script?: WorkerScript;
  /** How many crashes to recover from before one is reported as a failure. */
  restarts?: number;
  /**
   * A new worker is usually given the jobs of the one that crashed. With this they are dropped
   * instead, and the owner starts what it needs if `again`.
   */
  onCrash?: (message: string, again: boolean) => void;
}

/** Work that ends a worker this many times over would go on doing so. */
const MOST_RESTARTS = 3;

let defaultScript: WorkerScript | undefined;

/** Only app/ knows every job, so it supplies the script. */
export function setWorkerScript(script: WorkerScript): void {
  defaultScript = script;
}

/** A thread that runs jobs from the table `Jobs`. It starts with its first job. */
export class JobWorker<Jobs extends Record<string, Job>> {
  private readonly name: string;
  private readonly options: Options;
  private readonly jobs = new Map<
    number,
    { start: string; input: object; listener: Listener<unknown, unknown> }
  >();
  private worker: Worker | null = null;
  private lastId = 0;
  private restarts = 0;
  /** Whether an order could not be sent, until that has been dealt with as a crash. */
  private refused = false;

  constructor(name: string, options: Options = {}) {
    this.name = name;
    this.options = options;
  }

  start<Name extends keyof Jobs & string>(
    name: Name,
    input: InputOf<Jobs[Name]>,
    listener: Listener<ReportOf<Jobs[Name]>, ResultOf<Jobs[Name]>> = {},
  ): JobHandle<InputOf<Jobs[Name]>> {
    const id = ++this.lastId;
    const job = { start: name, input: input as object, listener };
    this.jobs.set(id, job);
    this.send({ id, start: name, input }, movedParts(input));
    return {
      update: (update) => {
        job.input = { ...job.input, ...update };
        if (this.jobs.has(id)) this.send({ id, update });
      },
      cancel: (options) => {
        if (this.jobs.has(id)) this.send({ id, cancel: true });
        if (!options?.hearLate) this.jobs.delete(id);
      },
    };
  }

  /** Stops the thread and forgets its jobs. A later job starts another. */
  end(): void {
    this.worker?.terminate();
    this.worker = null;
    this.jobs.clear();
  }

  private send(order: Order, transfer: Transferable[] = []): void {
    if (this.refused) return;
    try {
      (this.worker ??= this.spawn()).postMessage(order, transfer);
    } catch (error) {
      this.refused = true;
      // Told later, since the caller is in the middle of starting something.
      queueMicrotask(() => {
        this.refused = false;
        this.crash(this.worker, describeError(error));
      });
    }
  }

  private spawn(): Worker {
    const Script = this.options.script ?? defaultScript;
    if (!Script) throw new Error("No worker script has been set.");
    const worker = new Script({ name: this.name });
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("id" in data) return worker === this.worker && this.receive(data);
      const ended = () => this.crash(worker, "The browser ended the physics in the background.");
      navigator.locks.request(data.lock, () => {}).then(ended, () => {});
    });
    worker.addEventListener("messageerror", () =>
      this.crash(worker, "A result could not be read."),
    );
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      const unexplained = "The browser would not run the physics in the background.";
      this.crash(worker, event.message || unexplained);
    });
    return worker;
  }

  private receive(reply: Reply & { id: number }): void {
    const listener = this.jobs.get(reply.id)?.listener;
    if ("report" in reply) return listener?.onReport?.(reply.report);
    this.jobs.delete(reply.id);
    if ("result" in reply) listener?.onResult?.(reply.result);
    else if ("error" in reply) listener?.onError?.(reply.error);
  }

  private crash(worker: Worker | null, message: string): void {
    if (worker !== this.worker) return;
    const { restarts = MOST_RESTARTS, onCrash } = this.options;
    const again = this.restarts < restarts;
    this.restarts = again ? this.restarts + 1 : 0;
    const lost = [...this.jobs];
    this.end();
    if (onCrash) return onCrash(message, again);
    for (const [id, job] of lost) {
      if (again) {
        this.jobs.set(id, job);
        this.send({ id, start: job.start, input: job.input });
      } else job.listener.onError?.(message);
    }
  }
}
