import { openDetails, openScene, percentile, skipWebGLDrawing } from "./lab.js";

const SCENES = [
  ["Glancing collision", "Ball 1"],
  ["Die in a spinning box", "Die 1"],
  ["Billiard break", "Ball 1"],
];
const EDITS = 11;

/** Times each Enter, up to the end of the first frame that paints the new run's forecast. */
function watchForecasts() {
  // A shorter forecast, of the kind that is sent while the rest is computed, does not count.
  const SECONDS_AHEAD = 3;
  let edit = null;
  let newestJob = 0;
  window.forecastDelays = [];
  addEventListener(
    "keydown",
    ({ key, timeStamp }) => {
      if (key === "Enter") edit = { at: timeStamp, after: newestJob, forecast: false };
    },
    { capture: true },
  );

  window.Worker = class extends Worker {
    constructor(...settings) {
      super(...settings);
      this.addEventListener("message", ({ data }) => {
        const { forecast, complete } = data.report?.recording ?? data.report ?? {};
        if (!forecast) return;
        newestJob = data.id;
        const enough = complete || forecast[0].points.at(-3) >= SECONDS_AHEAD;
        if (edit && data.id > edit.after && enough) edit.forecast = true;
      });
    }
  };

  const { prototype } = CanvasRenderingContext2D;
  const clearRect = Reflect.get(prototype, "clearRect");
  prototype.clearRect = function (...area) {
    clearRect.apply(this, area);
    if (!edit?.forecast) return;
    const { at } = edit;
    edit = null;
    // This task runs once the frame has been painted and handed to the compositor.
    const note = () => window.forecastDelays.push(performance.now() - at);
    void scheduler.postTask(note, { priority: "user-blocking" });
  };
}

async function timeEdits(tab, name) {
  const field = tab.getByRole("textbox", { name, exact: true });
  const value = Number((await field.inputValue()).replace("−", "-"));
  const delays = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    await field.fill((value + 0.01 * edit).toFixed(2));
    await tab.waitForTimeout(600);
    await field.press("Enter");
    const delay = await tab.waitForFunction(() => window.forecastDelays.pop(), null, {
      polling: 200,
    });
    delays.push(await delay.jsonValue());
  }
  return delays;
}

async function* timeScenes(tab, column, kind) {
  for (const [title, body] of SCENES) {
    await openScene(tab, title);
    await openDetails(tab);
    const delays = await timeEdits(tab, `${body} ${column}`);
    yield {
      name: `Edit to forecast, ${title.toLowerCase()}, ${kind} (ms)`,
      value: percentile(delays, 0.5),
      most: 50,
      detail: `median of ${EDITS} edits; slowest ${percentile(delays, 1).toFixed(0)}`,
    };
  }
}

/** A new velocity changes only the overlay. A new position also needs a new WebGL picture. */
export async function* forecastDelays(tab) {
  await tab.addInitScript(watchForecasts);
  await tab.goto("/");
  yield* timeScenes(tab, "vx", "velocity");
  yield* timeScenes(tab, "x", "position");
  await tab.evaluate(skipWebGLDrawing);
  yield* timeScenes(tab, "x", "position without WebGL draws");
}
