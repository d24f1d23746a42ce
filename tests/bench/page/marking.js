import { readFileSync } from "node:fs";

const FILES = 300;

const fixture = (name) => readFileSync(new URL(`../../released/${name}`, import.meta.url), "utf8");

function drop(tab, files) {
  return tab.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    texts.forEach((text, at) => dataTransfer.items.add(new File([text], `${at}.json`)));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
}

/** Seconds of CPU that the pages and their workers have used. */
async function pageSeconds(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  return pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** From the drop of a class's files to the table. The lesson has a step of each kind. */
export async function* markingTime(tab, browser) {
  await tab.goto("./");
  await tab.locator(".line-label").first().waitFor();
  await drop(tab, [fixture("answers-lesson-1.json")]);
  await tab.getByRole("button", { name: "Mark…" }).click();
  await tab.getByRole("button", { name: "Choose answer files…" }).waitFor();
  const answers = JSON.parse(fixture("answers-1.json"));
  const files = Array.from({ length: FILES }, (_, at) =>
    JSON.stringify({ ...answers, student: `Student ${at + 1}` }),
  );
  const session = await browser.newBrowserCDPSession();
  const [cpu, clock] = [await pageSeconds(session), performance.now()];
  await drop(tab, files);
  await tab.waitForFunction(
    (count) => document.querySelectorAll(".marking-table tbody tr").length === count,
    FILES,
    { polling: 200, timeout: 300_000 },
  );
  yield {
    name: `Marking ${FILES} files of five steps, s of CPU`,
    value: (await pageSeconds(session)) - cpu,
    most: 10,
    detail: `${((performance.now() - clock) / 1000).toFixed(1)} s by the clock`,
  };
}
