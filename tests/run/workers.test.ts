import { expect, test, vi } from "vitest";
import { connectRun } from "../../src/run/workers.ts";

const started = vi.hoisted(() => []);
vi.mock("../../src/run/physics.worker.ts?worker&inline", () => ({
  default: class extends EventTarget {
    constructor({ name }) {
      super();
      started.push(Object.assign(this, { name }));
    }
    postMessage() {}
    terminate() {}
  },
}));

test("once the recorder has died, the player's answer to an earlier request is not heard", () => {
  const replies = [];
  const restarts = [];
  const run = connectRun(
    () => {},
    (reply) => replies.push(reply),
    (_, again) => restarts.push(again),
  );
  const answer = (data) => new MessageEvent("message", { data });
  run.order({ type: "drop", slot: "run" });
  const [recorder, player] = started;
  recorder.dispatchEvent(new Event("error"));
  run.order({ type: "drop", slot: "run" });
  player.dispatchEvent(answer("old"));
  started.findLast(({ name }) => name === "player").dispatchEvent(answer("new"));
  expect(replies).toEqual(["new"]);
  expect(restarts).toEqual([true]);
});
