import { JobRunner } from "../../src/run/jobs.ts";

/** A worker script whose workers take a turn, and are heard, only when the test says. */
export function fakeWorkers(createJobs) {
  const started = [];
  // Each look at this clock takes a millisecond, so turns are the same on any machine.
  let clock = 0;
  // A real port would deliver keyframes only after the test has ended.
  const link = new EventTarget();
  const port = {
    addEventListener: (...listening) => link.addEventListener(...listening),
    postMessage: (data) =>
      link.dispatchEvent(new MessageEvent("message", { data: structuredClone(data) })),
    start() {},
  };

  class Script extends EventTarget {
    orders = [];
    replies = [];
    ended = false;
    runner = new JobRunner(createJobs(), {
      post: (reply) => this.replies.push(reply),
      now: () => clock++,
    });

    constructor({ name }) {
      super();
      started.push(Object.assign(this, { name }));
    }

    postMessage(order) {
      this.orders.push(order);
      const { input } = order;
      this.runner.take(input ? { ...order, input: input.port ? { port } : { ...input } } : order);
    }

    terminate() {
      this.ended = true;
    }

    work(rounds = Infinity) {
      for (let round = 0; round < rounds && this.runner.busy; round++) this.runner.round();
    }

    deliver() {
      for (const data of this.replies.splice(0)) {
        this.dispatchEvent(new MessageEvent("message", { data }));
      }
    }

    /** Goes on until the page asks for nothing more. */
    settle() {
      while (!this.ended && (this.runner.busy || this.replies.length > 0)) {
        this.work(1);
        this.deliver();
      }
    }

    crash(message) {
      this.dispatchEvent(Object.assign(new Event("error"), { message }));
    }
  }

  return { Script, started, named: (name) => started.findLast((worker) => worker.name === name) };
}

/** Does sliced work all at once. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Runs a job to its end, on a clock so fast that it reports as often as it can. */
export function runJob(job, input) {
  let clock = 0;
  const reports = [];
  const context = { report: (report) => reports.push(report), now: () => (clock += 7) };
  return { result: finish(job(input, context)), reports };
}
