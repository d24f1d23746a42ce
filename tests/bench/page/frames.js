import { openDetails, openGas, percentile, play, skipWebGLDrawing } from "./lab.js";

const SECONDS = 15;
/** The trace's events under which script runs, or its messages are unpacked. */
const SCRIPT = new Set([
  "FireAnimationFrame",
  "FunctionCall",
  "HandlePostMessage",
  "RunMicrotasks",
  "TimerFire",
]);

/** Marks each frame in the trace, and the instant at which WebGL begins to draw it. */
function markFrames() {
  requestAnimationFrame(function mark() {
    console.timeStamp("frame");
    requestAnimationFrame(mark);
  });
  const { prototype } = WebGL2RenderingContext;
  const clear = Reflect.get(prototype, "clear");
  prototype.clear = function (mask) {
    console.timeStamp("drawing");
    clear.call(this, mask);
  };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const markOf = (event) => (event.name === "TimeStamp" ? event.args.data.message : null);

/** Plays for a while, and gives the main thread's events. `tts` is its own CPU clock, in µs. */
async function tracePlaying(tab, browser, seconds) {
  await play(tab);
  await browser.startTracing(tab, { categories: ["devtools.timeline", "v8.execute"] });
  await tab.waitForTimeout(1000 * seconds);
  const trace = JSON.parse(await browser.stopTracing()).traceEvents;
  const { pid, tid } = trace.find((event) => markOf(event) === "frame");
  return trace
    .filter((event) => event.pid === pid && event.tid === tid && event.tts !== undefined)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
}

/** Milliseconds of script and of WebGL calls in each frame. */
function costsByFrame(events) {
  const frames = [{ script: 0, drawing: 0 }];
  let countedUntil = 0;
  for (const event of events) {
    const frame = frames.at(-1);
    if (markOf(event) === "frame") frames.push({ script: 0, drawing: 0 });
    if (markOf(event) === "drawing" && frame.drawing === 0) {
      frame.drawing = Math.max(0, countedUntil - event.tts) / 1000;
      frame.script -= frame.drawing;
    }
    if (SCRIPT.has(event.name) && event.tdur && event.tts >= countedUntil) {
      frame.script += event.tdur / 1000;
      countedUntil = event.tts + event.tdur;
    }
  }
  return frames.slice(1, -1);
}

/** Plays from the start, while the run is still being computed, with Details open. */
export async function* frameCosts(tab, browser) {
  await tab.addInitScript(skipWebGLDrawing);
  await openGas(tab, 10_000, 60);
  await openDetails(tab);
  await tab.evaluate(markFrames);
  const frames = costsByFrame(await tracePlaying(tab, browser, SECONDS));
  const script = frames.map((frame) => frame.script);
  const drawing = frames.map((frame) => frame.drawing);
  const shown = (costs, share) => percentile(costs, share).toFixed(1);
  yield {
    name: "Script a frame with 10,000 balls, 95th percentile (ms)",
    value: percentile(script, 0.95),
    most: 4,
    detail:
      `median ${shown(script, 0.5)}, worst ${shown(script, 1)}, of ${frames.length} frames ` +
      `in ${SECONDS} s; drawing adds ${shown(drawing, 0.5)}`,
  };
}

/** All that the main thread does from one frame to the next: script, style, layout and paint. */
export async function* openingFrameCost(tab, browser) {
  await tab.addInitScript(skipWebGLDrawing);
  await tab.goto("/");
  await tab.locator(".recharts-line-curve").first().waitFor({ state: "attached" });
  // The page fetches its other parts for offline use in its first seconds.
  await tab.waitForTimeout(8000);
  await tab.evaluate(markFrames);
  // The run lasts five seconds, and idle frames after it must not count.
  const events = await tracePlaying(tab, browser, 3.5);
  const marks = events.filter((event) => markOf(event) === "frame");
  const costs = marks.slice(1).map((mark, i) => (mark.tts - marks[i].tts) / 1000);
  const script = costsByFrame(events).map((frame) => frame.script + frame.drawing);
  yield {
    name: "Main thread a frame in the opening scene, mean (ms)",
    value: mean(costs),
    most: 7,
    detail: `script takes ${mean(script).toFixed(1)} of it; ${costs.length} frames`,
  };
}
