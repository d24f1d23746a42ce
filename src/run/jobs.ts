// The worker's side of the one protocol. A job is a generator that yields wherever it can be put
// down; the runner shares time among jobs, and reads the page's orders between turns.
import { isSolid } from "../../physics/index.ts";
import { describeError } from "../scene/fields/scene-error.ts";

/**
 * A bare `yield` lets the runner put a job down. `yield "wait"` sleeps until the page updates the
 * job's input. `yield "rest"` leaves the processor to the page for a moment.
 */
export type Work<Result = void> = Generator<void | "wait" | "rest", Result>;

export interface JobContext<Report = never> {
  /** Sends the page what is known so far. */
  report: (report: Report) => void;
  /** In milliseconds. */
  now: () => number;
}

/** An async function will do for work that cannot be sliced. */
export type Job = (input: never, context: JobContext<unknown>) => Work<unknown> | Promise<unknown>;

export type Order = { id: number } & (
  { start: string; input: object } | { update: object } | { cancel: true }
);

export type Reply =
  | ({ id: number } & (
      { report: unknown } | { result: unknown } | { error: string } | { cancelled: true }
    ))
  /** The name of a lock that the worker holds for as long as it lives. */
  | { lock: string };

/** A job's turn, and so the longest that stale work can hold up new work. */
const TURN_MS = 15;
/** About as long as the page takes to paint. A small computer has no core to spare for both. */
const REST_MS = 30;

const transfers = new WeakMap<object, Transferable[]>();

/** Marks an input, report or result, so that these parts of it are moved and not copied. */
export function moving<Value extends object>(value: Value, parts: Transferable[]): Value {
  transfers.set(value, parts);
  return value;
}

export function movedParts(value: unknown): Transferable[] {
  return transfers.get(Object(value)) ?? [];
}

interface Host {
  post: (reply: Reply, transfer: Transferable[]) => void;
  now: () => number;
}

interface ActiveJob {
  name: string;
  /** Updates are written into it, so a job sees them whenever it next looks. */
  input: object;
  /** Begun on its first turn, so that a job cancelled before then has cost nothing. */
  work?: Work<unknown>;
  waiting: boolean;
}

/** Gives jobs their turns, in the order in which they were started. */
export class JobRunner {
  private readonly active = new Map<number, ActiveJob>();
  private readonly table: Record<string, Job>;
  private readonly host: Host;

  constructor(table: Record<string, Job>, host: Host) {
    this.table = table;
    this.host = host;
  }

  get busy(): boolean {
    return [...this.active.values()].some(({ waiting }) => !waiting);
  }

  take(order: Order): void {
    const { id } = order;
    const job = this.active.get(id);
    if ("start" in order) {
      this.active.set(id, { name: order.start, input: order.input, waiting: false });
    } else if ("cancel" in order) {
      this.end({ id, cancelled: true });
    } else if (job) {
      Object.assign(job.input, order.update);
      job.waiting = false;
    }
  }

  /** One turn for each job that can go on. Returns whether any of them asked for a rest. */
  round(): boolean {
    let rest = false;
    for (const [id, job] of this.active) {
      try {
        if (!job.waiting && this.turn(id, job) === "rest") rest = true;
      } catch (error) {
        this.end({ id, error: describeError(error) });
      }
    }
    return rest;
  }

  private turn(id: number, job: ActiveJob): void | "wait" | "rest" {
    const { now, post } = this.host;
    const succeed = (result: unknown) => this.end({ id, result }, movedParts(result));
    if (!job.work) {
      const report = (value: unknown) => post({ id, report: value }, movedParts(value));
      const work = this.table[job.name](job.input as never, { report, now });
      if (work instanceof Promise) {
        this.active.delete(id);
        work.then(succeed).catch((error) => this.end({ id, error: describeError(error) }));
        return;
      }
      job.work = work;
    }
    for (const deadline = now() + TURN_MS; now() < deadline;) {
      const step = job.work.next();
      if (step.done) return succeed(step.value);
      job.waiting = step.value === "wait";
      if (step.value) return step.value;
    }
  }

  private end(reply: Reply & { id: number }, transfer: Transferable[] = []): void {
    this.active.delete(reply.id);
    this.host.post(reply, transfer);
  }
}

type LoadJobs = () => Promise<Record<string, Job>>;

/** What a worker fetches only when it is first needed. */
export interface OnDemand {
  /** For a job that the table lacks. */
  occasional: LoadJobs;
  /** For a job on a scene in three dimensions: the engine, and the jobs that only it has. */
  solid: LoadJobs;
}

function holdsSolid({ scene = {}, scenes = [] }: { scene?: object; scenes?: object[] }): boolean {
  return [scene, ...scenes].some(isSolid);
}

/**
 * Passes orders on in turn, each once the table has what it needs. If that cannot be fetched, its
 * job fails and the orders behind it go on.
 */
export function afterLoading(
  table: Record<string, Job>,
  onDemand: Partial<OnDemand>,
  take: (order: Order) => void,
  fail: (reply: Reply) => void,
): (order: Order) => void {
  const unloaded = { ...onDemand };
  let queue: Promise<void> | null = null;

  function lacking(order: Order): keyof OnDemand | null {
    if (!("start" in order)) return null;
    if (unloaded.solid && holdsSolid(order.input)) return "solid";
    return unloaded.occasional && !(order.start in table) ? "occasional" : null;
  }

  async function pass(order: Order): Promise<void> {
    try {
      for (let part; (part = lacking(order)); delete unloaded[part]) {
        Object.assign(table, await unloaded[part]!());
      }
    } catch {
      const error = "A part of the lab could not be fetched. Go online and reload the page.";
      return fail({ id: order.id, error });
    }
    take(order);
  }

  return (order) => {
    if (!queue && !lacking(order)) return take(order);
    const last = (queue ?? Promise.resolve()).then(async () => {
      await pass(order);
      if (queue === last) queue = null;
    });
    queue = last;
  };
}

/** Makes this worker serve a table of jobs. */
export function serveJobs(table: Record<string, Job>, onDemand: Partial<OnDemand> = {}): void {
  const post = (reply: Reply, transfer: Transferable[]) => self.postMessage(reply, { transfer });
  const runner = new JobRunner(table, { post, now: () => performance.now() });

  // A message to oneself lets waiting orders in, without the 4 ms that a nested timer waits.
  const rounds = new MessageChannel();
  let booked = false;
  function bookRound(): void {
    if (booked || !runner.busy) return;
    booked = true;
    rounds.port1.postMessage(null);
  }
  rounds.port2.addEventListener("message", () => {
    booked = false;
    if (runner.round()) setTimeout(bookRound, REST_MS);
    else bookRound();
  });
  rounds.port2.start();
  const receive = afterLoading(
    table,
    onDemand,
    (order) => {
      runner.take(order);
      bookRound();
    },
    (reply) => post(reply, []),
  );
  self.addEventListener("message", ({ data }: MessageEvent<Order>) => receive(data));

  // A worker that the browser ends sends no event, but a lock that it held is then freed.
  // Plain http has no locks, and there only a worker's errors are noticed.
  async function holdLock(): Promise<void> {
    const lock = `impact-lab worker ${crypto.randomUUID()}`;
    await navigator.locks.request(lock, () => new Promise(() => post({ lock }, [])));
  }
  holdLock().catch(() => {});
}
