import { choose, openGas, play, untilClockReads } from "./lab.js";

const MINUTES = [2, 4, 6, 8, 10];

/** Playwright has no session for a worker, so its commands go by way of the browser's. */
async function connectTo(session, targetId) {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId });
  let lastId = 0;
  return (method) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      session.on("Target.receivedMessageFromTarget", function listen(event) {
        const reply = JSON.parse(event.message);
        if (event.sessionId !== sessionId || reply.id !== id) return;
        session.off("Target.receivedMessageFromTarget", listen);
        if (reply.error) reject(new Error(reply.error.message));
        else resolve(reply.result);
      });
      const message = JSON.stringify({ id, method });
      session.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
    });
}

/** What survives a collection in every thread: objects, typed arrays and the document. */
async function heldMegabytes(threads) {
  let bytes = 0;
  for (const send of threads) {
    await send("HeapProfiler.collectGarbage");
    const heap = await send("Runtime.getHeapUsage");
    bytes += heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize;
  }
  return bytes / 1e6;
}

export async function* memoryGrowth(tab, browser) {
  await openGas(tab, 1000, 60 * MINUTES.at(-1));
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send("Target.getTargets");
  const targets = targetInfos.filter(({ type }) => type === "page" || type === "worker");
  const threads = await Promise.all(targets.map(({ targetId }) => connectTo(session, targetId)));
  if (threads.length < 3) throw new Error("The page's two workers were not found.");
  await choose(tab, /^Speed:/, "8×");
  await play(tab);
  const held = [];
  for (const minute of MINUTES) {
    await untilClockReads(tab, 60 * minute);
    held.push(await heldMegabytes(threads));
  }
  const series = held.map((megabytes) => megabytes.toFixed(1)).join(", ");
  yield {
    name: "Memory growth in a ten-minute run of 1,000 balls (%)",
    value: 100 * (Math.max(...held.slice(1)) / held[0] - 1),
    most: 10,
    detail: `${series} MB at minutes ${MINUTES.join(", ")}, in ${threads.length} threads`,
  };
}
