import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const dialog = (lab) => lab.page.getByRole("dialog");

test("the exported samples are those of impact-lab run, whatever frame is on show", async ({
  lab,
}) => {
  await lab.start();
  await lab.watchFrom("Centre of mass");
  await lab.openExport("Data");
  await expect(dialog(lab)).toContainText("The file is in the lab frame");
  await lab.type("Interval", "1e-9");
  await expect(dialog(lab).getByRole("alert")).toContainText("limit of 5,000,000 numbers");
  await expect(lab.button("Save CSV")).toBeDisabled();
  await lab.type("Interval", "0.03");
  const { name, bytes } = await lab.download("Save CSV");
  const run = [CLI, "run", "glancing", "--format", "csv", "--every", "0.03"];
  expect(name).toBe("glancing-collision-samples.csv");
  expect(String(bytes)).toBe(String(execFileSync(process.execPath, run)));
});

test("a long table can be cancelled, and another made", async ({ lab }) => {
  await lab.start(HEAD_ON);
  await lab.openExport("Data");
  await lab.type("Interval", "1e-5");
  await lab.button("Save CSV").press("Enter");
  await lab.page.keyboard.press("Enter");
  await expect(dialog(lab).getByRole("status")).toHaveText("Cancelled. Nothing was saved.");
  await lab.choose("Impacts");
  await lab.choose("1,5");
  const { bytes } = await lab.download("Save CSV");
  expect(String(bytes).split("\n")[1]).toBe("0,75;ball:0;ball:1;0,75;-1;0;-0,125;0");
});

/** The first and the last column of a picture, as shares of its width, with Ball 2's vermilion under the legend. */
function reachOfBallTwo(page, bytes, type) {
  return page.evaluate(
    async ([base64, kind]) => {
      const image = Object.assign(new Image(), { src: `data:${kind};base64,${base64}` });
      await image.decode();
      const context = new OffscreenCanvas(1000, 500).getContext("2d");
      context.drawImage(image, 0, 0, 1000, 500);
      const { data } = context.getImageData(0, 0, 1000, 500);
      const columns = new Set();
      for (let at = 0; at < data.length; at += 4) {
        if (at > data.length / 3 && data[at] > data[at + 2] + 120) columns.add((at / 4) % 1000);
      }
      return [Math.min(...columns) / 1000, Math.max(...columns) / 1000];
    },
    [bytes.toString("base64"), type],
  );
}

test("a chart's picture has its title, units, ticks and labels, and text stays text", async ({
  lab,
  page,
}) => {
  const title = '<b>Hit</b> & "run"';
  await lab.start({ ...HEAD_ON, title });
  await lab.seek(0.5);
  await lab.openExport("Charts");
  const svg = await lab.download("Save Momentum, x as SVG");
  const words = await page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    return [...file.querySelectorAll("text")].map((node) => node.textContent).join("|");
  }, String(svg.bytes));
  const ends = ["Total|1.50", "Ball 1|0.75", "Ball 2|0.75"];
  for (const part of ["Momentum, x|kg·m/s", "|1.5|", "|2 s|", ...ends, title]) {
    expect(words).toContain(part);
  }
  expect(String(svg.bytes)).not.toMatch(/var\(|href|url\((?!#|data:)/);

  const png = await lab.download("Save Momentum, x as PNG");
  const [start, end] = await reachOfBallTwo(page, png.bytes, "image/png");
  expect(start).toBeLessThan(0.15);
  expect(end).toBeGreaterThan(0.85);

  // At 0.5 s of 2 the line ends in the left half.
  await lab.choose("The playhead");
  const early = await lab.download("Save Momentum, x as SVG");
  expect(String(early.bytes)).toContain("up to 0.50 s");
  expect((await reachOfBallTwo(page, early.bytes, "image/svg+xml"))[1]).toBeLessThan(0.5);
  await page.keyboard.press("Escape");
  await expect(lab.clock).toHaveText("0.50 s");
});

/** The video's length, and the left edge of what is pure blue in some frames, as a share of the width. */
function watch(page, bytes, frames) {
  return page.evaluate(
    async ([base64, wanted]) => {
      const video = document.createElement("video");
      const next = (event) => new Promise((resolve) => video.addEventListener(event, resolve));
      video.src = URL.createObjectURL(await (await fetch(`data:;base64,${base64}`)).blob());
      const nextFrame = () => new Promise((resolve) => video.requestVideoFrameCallback(resolve));
      await Promise.all([next("loadeddata"), nextFrame()]);
      const { videoWidth: width, videoHeight: height, duration } = video;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      const edges = [];
      for (const frame of wanted) {
        if (frame > 0) {
          video.currentTime = (frame + 0.5) / 25;
          // On a busy computer "seeked" may come before the frame can be drawn.
          await nextFrame();
        }
        context.drawImage(video, 0, 0);
        const { data } = context.getImageData(0, 0, width, height);
        let edge = width;
        for (let at = 0; at < data.length; at += 4) {
          const blue = data[at + 2] > Math.max(data[at], data[at + 1]) + 90;
          if (blue) edge = Math.min(edge, (at / 4) % width);
        }
        edges.push(edge / width);
      }
      return { duration, edges };
    },
    [bytes.toString("base64"), frames],
  );
}

for (const format of ["MP4", "WebM"]) {
  test(`${format} video decodes at the right length, with the ball where theory puts it`, async ({
    lab,
    page,
  }) => {
    await lab.paint();
    const [heavy, light] = HEAD_ON.balls;
    await lab.start({
      ...HEAD_ON,
      box: { size: [4, 2] },
      balls: [{ ...heavy, color: "#0000ff" }, light],
    });
    // These are the ball's blue too.
    for (const name of ["Energy bar", "Trails"]) await lab.show(name);
    await lab.seek(0.3);
    const { scale } = await lab.view();
    const surface = page.locator("canvas[data-view]");
    const before = await surface.evaluate(({ width, clientWidth }) => ({ width, clientWidth }));
    await lab.openExport("Video");
    await lab.type("To", "9");
    await expect(dialog(lab)).toContainText("The run ends at 2 s");
    await lab.type("To", "1.5");
    await lab.type("Speed", "5");
    await lab.choose("Stage");
    await lab.choose(format);
    const { name, bytes } = await lab.download("Save video");
    expect(name).toBe(`head-on.${format.toLowerCase()}`);

    // Frames are 0.2 s of the run apart. Ball 1 slows from 1 m/s to 0.5 m/s at 0.75 s.
    const { duration, edges } = await watch(page, bytes, [0, 1, 3, 5, 7]);
    expect(duration).toBeCloseTo(8 / 25, 2);
    [0, 0.2, 0.6, 0.875, 1.075].forEach((travelled, i) => {
      const metres = ((edges[i] - edges[0]) * before.clientWidth) / scale;
      expect(Math.abs(metres - travelled)).toBeLessThan(0.015);
    });
    await page.keyboard.press("Escape");
    await expect(lab.clock).toHaveText("0.30 s");
    expect(await surface.evaluate(({ width }) => width)).toBe(before.width);
  });
}

test("a cancelled video leaves the lab as it was, and a browser that cannot encode says so", async ({
  lab,
  page,
}) => {
  await lab.start();
  await lab.seek(4);
  await lab.openExport("Video");
  await lab.type("Speed", "0.1");
  await lab.button("Save video").click();
  await expect(dialog(lab)).toContainText(/Frame ([2-9]|\d\d+) of 1251/);
  await lab.button("Cancel").click();
  await expect(dialog(lab).getByRole("status")).toHaveText("Cancelled. Nothing was saved.");
  const encoder = await page.evaluateHandle(() => window.VideoEncoder);
  await page.evaluate(() => delete window.VideoEncoder);
  await lab.button("Save video").click();
  await expect(dialog(lab).getByRole("alert")).toContainText("This browser cannot encode video");
  await encoder.evaluate((original) => void (window.VideoEncoder = original));
  await page.keyboard.press("Escape");
  await expect(lab.clock).toHaveText("4.00 s");
});

test("nothing is exported during a prediction, and afterwards the sketch is", async ({
  lab,
  page,
}) => {
  await lab.start();
  await lab.predict();
  await lab.button("File").click();
  await expect(page.getByRole("menu").getByRole("menuitem", { disabled: true })).toHaveCount(3);
  await page.keyboard.press("Escape");
  await page.locator(".pad-area").click();
  await lab.button("Reveal").click();
  await lab.openExport("Charts");
  // Only the run's own line is black between the axes.
  const blackColumns = await dialog(lab)
    .getByRole("img", { name: /predicted$/ })
    .evaluate(async (image) => {
      await image.decode();
      const context = new OffscreenCanvas(500, 500).getContext("2d");
      context.drawImage(image, 0, 0, 500, 500);
      const { data } = context.getImageData(100, 60, 300, 370);
      const columns = new Set();
      for (let at = 0; at < data.length; at += 4)
        if (data[at + 2] < 70) columns.add((at / 4) % 300);
      return columns.size;
    });
  expect(blackColumns).toBeGreaterThan(280);
});

test("a lesson that opens during a video ends it, and nothing is saved", async ({ lab, page }) => {
  await lab.start();
  const saved = [];
  page.on("download", (file) => saved.push(file));
  await lab.openExport("Video");
  await lab.type("Speed", "0.1");
  await lab.button("Save video").click();
  await expect(dialog(lab)).toContainText(/Frame ([2-9]|\d\d+) of/);
  await page.evaluate(() => (location.hash = "#lesson=glancing"));
  await expect(lab.button("Reveal")).toBeVisible();
  await expect(dialog(lab)).toHaveCount(0);
  await lab.button("File").click();
  await expect(page.getByRole("menu").getByRole("menuitem", { disabled: true })).toHaveCount(3);
  await expect(lab.clock).toHaveText("0.00 s");
  expect(saved).toEqual([]);
});
