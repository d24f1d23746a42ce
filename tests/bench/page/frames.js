import { openGas, percentile, play, skipWebGLDrawing } from "./lab.js";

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

/** Milliseconds of the main thread's CPU in each frame. `tts` is that thread's own clock, in µs. */
export function costsByFrame(trace) {
  const markOf = (event) => (event.name === "TimeStamp" ? event.args.data.message : null);
  const { pid, tid } = trace.find((event) => markOf(event) === "frame");
  const events = trace
    .filter((event) => event.pid === pid && event.tid === tid && event.tts !== undefined)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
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

/** Plays from the start, while the run is still being computed, with the table of bodies on show. */
export async function* frameCosts(tab, browser) {
  await tab.addInitScript(skipWebGLDrawing);
  await openGas(tab, 10_000, 60);
  await tab.evaluate(markFrames);
  await play(tab);
  await browser.startTracing(tab, { categories: ["devtools.timeline", "v8.execute"] });
  await tab.waitForTimeout(1000 * SECONDS);
  const frames = costsByFrame(JSON.parse(await browser.stopTracing()).traceEvents);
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
