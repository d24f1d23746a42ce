// Loading the lab costs as much as fifteen clicks, so most tests share their worker's page.
// Playwright replaces a worker after a failure, so no test inherits the page of one that failed.
import { test as base, expect } from "@playwright/test";
import { Lab } from "./lab.ts";

export { expect };

/** Drawing WebGL in software is slow, and few tests look at the picture. See `Lab.paint`. */
function drawOnlyOnRequest() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((key) => /^(clear$|draw[AE])/.test(key))) {
    const draw = prototype[name];
    prototype[name] = function (...parts) {
      if (window.name === "painted") draw.apply(this, parts);
    };
  }
}

/** Fails the test on a console error or a request to another host. */
async function runWatched(lab, baseURL, run) {
  const faults = [];
  const listeners = Object.entries({
    console: (message) => message.type() === "error" && faults.push(message.text()),
    pageerror: (error) => faults.push(error.message),
    request(request) {
      const url = new URL(request.url());
      if (url.host && url.host !== new URL(baseURL).host) faults.push(`requested ${url.href}`);
    },
  });
  for (const [event, listener] of listeners) lab.page.on(event, listener);
  await run(lab);
  for (const [event, listener] of listeners) lab.page.off(event, listener);
  expect(faults).toEqual([]);
}

/** A test in a clean browser profile, for storage, start-up and faults. It begins with `lab.load`. */
export const testAlone = base.extend({
  context: async ({ context }, run) => {
    await context.addInitScript(drawOnlyOnRequest);
    await run(context);
  },
  lab: ({ page, baseURL }, run) => runWatched(new Lab(page), baseURL, run),
});

let shared;

/** A test on the shared page. It begins with `lab.start`, and must not alter the page's globals. */
export const test = base.extend({
  page: async ({ browser }, run) => {
    if (!shared) {
      const context = await browser.newContext();
      await context.addInitScript(drawOnlyOnRequest);
      shared = new Lab(await context.newPage());
      await shared.load();
      shared.openingScene = await shared.saved();
    }
    await run(shared.page);
  },
  lab: async ({ page, baseURL, viewport }, run, info) => {
    await runWatched(shared, baseURL, run);
    if (info.status === info.expectedStatus && !page.isClosed()) await shared.tidy(viewport);
  },
});

/** Opens a file in a clean profile with no network, and gives what `use` makes of its lab. */
export async function openOffline(browser, fileUrl, use) {
  const context = await browser.newContext({ offline: true });
  await context.addInitScript(drawOnlyOnRequest);
  const lab = new Lab(await context.newPage());
  let result;
  await runWatched(lab, fileUrl, async () => {
    await lab.page.goto(fileUrl);
    result = await use(lab);
  });
  await context.close();
  return result;
}
