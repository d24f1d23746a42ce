import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Two balls at rest in a box 4 m by 2 m. */
export const TWO_BALLS = {
  version: 1,
  title: "Two at rest",
  box: { size: [4, 2] },
  balls: [
    { position: [-1, 0], radius: 0.2, color: "#0000ff" },
    { position: [1, 0], radius: 0.2, color: "#ff0000" },
  ],
};

/** 1.5 kg at 1 m/s meets a resting 0.5 kg at t = 0.75 s. */
export const HEAD_ON = {
  version: 1,
  title: "Head-on",
  duration: 2,
  balls: [
    { position: [-1, 0], velocity: [1, 0], mass: 1.5, radius: 0.125 },
    { position: [0, 0], mass: 0.5, radius: 0.125 },
  ],
};

/** The lab as a teacher handles it: by names on the screen and by points of the world. */
class Lab {
  constructor(page) {
    this.page = page;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  get clock() {
    return this.page.getByRole("timer");
  }

  async time() {
    return parseFloat(await this.clock.textContent());
  }

  chart(name) {
    return this.page.getByRole("region", { name: `${name} chart` });
  }

  labels(chart) {
    return this.chart(chart).locator(".line-label");
  }

  curve(chart, line) {
    return this.chart(chart).locator(`path.recharts-line-curve[name="${line}"]`);
  }

  async chartView(chart, name) {
    await this.chart(chart).getByRole("radio", { name, exact: true }).click();
  }

  async fromMenu(menu, item) {
    await this.page.getByRole("button", { name: menu }).click();
    await this.page.getByRole("menu").getByText(item, { exact: true }).click();
  }

  async choose(name) {
    await this.page.getByRole("radio", { name, exact: true }).click();
  }

  async tabs(...names) {
    for (const name of names) await this.page.getByRole("tab", { name, exact: true }).click();
  }

  async show(name) {
    await this.button("Show").click();
    await this.page.getByRole("menuitemcheckbox", { name }).click();
  }

  async type(name, text) {
    await this.field(name).click();
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  async pick(title) {
    await this.page.getByRole("button", { name: /^Scene:/ }).click();
    await this.page.getByRole("menuitem", { name: title, exact: true }).click();
    await expect(this.button(`Scene: ${title}`)).toBeVisible();
  }

  async chooseFile(text) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Open").click();
    const file = { name: "scene.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await (await chooser).setFiles(file);
  }

  async open(scene) {
    await this.chooseFile(JSON.stringify(scene));
    await expect(this.button(`Scene: ${scene.title}`)).toBeVisible();
  }

  /** Loads the page afresh with this scene stored, so that no other run has been on screen. */
  async startWith(scene) {
    await this.page.addInitScript((text) => {
      if (sessionStorage.getItem("started")) return;
      sessionStorage.setItem("started", "yes");
      localStorage.setItem("impact-lab:scene", text);
    }, JSON.stringify(scene));
    await this.page.reload();
    await expect(this.labels("Energy").first()).toBeVisible();
  }

  /** The scene as Save writes it. */
  async saved() {
    const download = this.page.waitForEvent("download");
    await this.button("Save").click();
    return JSON.parse(await readFile(await (await download).path(), "utf8"));
  }

  async seek(seconds) {
    await this.page.getByRole("slider", { name: "Time" }).fill(String(seconds));
    await expect(this.clock).toHaveText(`${seconds.toFixed(2)} s`);
  }

  /** Where the flat camera is, once it has come to rest. */
  view() {
    return this.page.locator("canvas[data-view]").evaluate(async (canvas) => {
      let before;
      do {
        before = canvas.dataset.view;
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      } while (canvas.dataset.view !== before);
      const [x, y, scale] = before.split(" ").map(Number);
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return { x, y, scale, left, top, width, height };
    });
  }

  async pixel(x, y) {
    const view = await this.view();
    return [
      view.left + view.width / 2 + (x - view.x) * view.scale,
      view.top + view.height / 2 - (y - view.y) * view.scale,
    ];
  }

  /** Presses at one pixel and moves to another, without letting go. */
  async hold(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 5 });
  }

  async pull(point, right, up) {
    const from = await this.pixel(...point);
    await this.hold(from, [from[0] + right, from[1] - up]);
    await this.page.mouse.up();
  }

  async drag(from, to) {
    await this.hold(await this.pixel(...from), await this.pixel(...to));
    await this.page.mouse.up();
  }

  /** The red, green and blue that the screen shows at a point of the world. */
  async colorAt(x, y) {
    const [left, top] = await this.pixel(x, y);
    const png = await this.page.screenshot({ clip: { x: left, y: top, width: 2, height: 2 } });
    return this.page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
        return Array.from(context.getImageData(0, 0, 1, 1).data).slice(0, 3);
      },
      [...png],
    );
  }

  /** Every text that the stage writes from now on. */
  async watchStageText() {
    await this.page.evaluate(() => {
      const context = document.querySelector(".stage-overlay").getContext("2d");
      const write = context.fillText.bind(context);
      window.stageText = [];
      context.fillText = (text, ...place) => {
        window.stageText.push(text);
        write(text, ...place);
      };
    });
    return async () => {
      await this.view();
      return this.page.evaluate(() => window.stageText);
    };
  }
}

/** Every test also fails on a console error or a request to another host. */
export const test = base.extend({
  lab: async ({ page, baseURL }, run) => {
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const url = new URL(request.url());
      if (url.host && url.host !== new URL(baseURL).host) faults.push(`requested ${url.href}`);
    });
    await page.goto("./");
    await run(new Lab(page));
    expect(faults).toEqual([]);
  },
});

export function toNumber(text) {
  return Number(text.replace("−", "-"));
}
