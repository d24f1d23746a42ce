import { expect, test } from "vitest";
import { JobWorker } from "../../src/run/job-worker.ts";
import { fakeWorkers } from "./fake-workers.ts";

const JOBS = {
  /** Reports 1, 2, … up to `to`, which may be raised, and returns once it is told to. */
  *count(input, { report }) {
    for (let n = 1; !input.stop;) {
      if (n <= input.to) report(n++);
      yield n > input.to ? "wait" : undefined;
    }
    return "stopped";
  },
  *fail() {
    yield;
    throw new Error("No such body.");
  },
};

function connect(options = {}) {
  const { Script, started, named } = fakeWorkers(() => JOBS);
  const worker = new JobWorker("test", { script: Script, ...options });
  function start(name, input) {
    const heard = [];
    const hear = (news) => heard.push(news);
    const job = worker.start(name, input, { onReport: hear, onResult: hear, onError: hear });
    return { ...job, heard };
  }
  return { start, started, thread: () => named("test") };
}

test("a job that waits goes on from where it was when its input is updated", () => {
  const { start, thread } = connect();
  const job = start("count", { to: 2 });
  thread().settle();
  expect(job.heard).toEqual([1, 2]);
  job.update({ to: 3 });
  thread().settle();
  job.update({ stop: true });
  thread().settle();
  expect(job.heard).toEqual([1, 2, 3, "stopped"]);
});

test("an endless job holds up no other, and one job's error ends only that job", () => {
  const { start, thread } = connect();
  const [endless, failing] = [start("count", { to: Infinity }), start("fail", {})];
  const short = start("count", { to: 2 });
  thread().work(1);
  thread().deliver();
  expect([failing.heard, short.heard]).toEqual([["No such body."], [1, 2]]);
  expect(thread().runner.busy).toBe(true);
  endless.cancel();
  expect(thread().runner.busy).toBe(false);
});

test.each([
  [false, []],
  [true, [1, 2]],
])("with hearLate %s, a cancelled job's reports on their way are %j", (hearLate, heard) => {
  const { start, thread } = connect();
  const job = start("count", { to: 2 });
  thread().work();
  job.cancel({ hearLate });
  thread().settle();
  expect(job.heard).toEqual(heard);
});

test("after a crash a new worker takes the job with its latest input, and the old is not heard", () => {
  const { start, thread } = connect();
  const job = start("count", { to: 1 });
  job.update({ to: 2 });
  const old = thread();
  old.work();
  old.crash("Out of memory");
  old.deliver();
  expect([old.ended, job.heard]).toEqual([true, []]);
  thread().settle();
  expect(job.heard).toEqual([1, 2]);
});

test("a job that ends four workers fails", () => {
  const { start, started, thread } = connect();
  const job = start("count", { to: 1 });
  for (let crash = 0; crash < 4; crash++) thread().crash("Out of memory");
  expect([started.length, job.heard]).toEqual([4, ["Out of memory"]]);
});

test("a browser that refuses to start workers fails the job with its reason", async () => {
  function script() {
    throw new Error("Workers are blocked.");
  }
  const job = connect({ script }).start("count", { to: 1 });
  await expect.poll(() => job.heard).toEqual(["Workers are blocked."]);
});
