// Where the lab's controls are. When the screen changes, this file changes with it.
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { pack } from "../../src/features/share/packing.ts";

/** The lab as a teacher handles it: by names on the screen and by points of the world. */
export class Lab {
  constructor(page) {
    this.page = page;
  }

  /** Loads the page, with this scene stored as the user's own if one is given. */
  async load(scene) {
    if (scene) {
      await this.page.addInitScript((text) => {
        if (sessionStorage.getItem("started")) return;
        sessionStorage.setItem("started", "yes");
        localStorage.setItem("impact-lab:scene", text);
      }, JSON.stringify(scene));
    }
    await this.page.goto("./");
    await this.ready();
  }

  /** Opens a scene by a link, which also resets the pins, undo, the tab and all that is shown. */
  async start(scene = this.openingScene) {
    // A link that is already open would not open again.
    await this.follow(`#lab=${pack({ scene, unique: randomUUID() })}`);
    await this.ready();
  }

  /** Goes to a link within the loaded page. */
  async follow(fragment) {
    await this.page.evaluate(async (hash) => {
      location.hash = hash;
      await new Promise((changed) => addEventListener("hashchange", changed, { once: true }));
      await new Promise(requestAnimationFrame);
    }, fragment);
  }

  async ready() {
    await this.page.locator(".line-label").first().waitFor();
  }

  /** Undoes what a test may have left, and a link does not reset. */
  async tidy(viewport) {
    const { page } = this;
    await this.touchScreen?.send("Emulation.setTouchEmulationEnabled", { enabled: false });
    await this.touchScreen?.detach();
    this.touchScreen = undefined;
    await page.mouse.move(0, 0);
    const open = page.locator("[role=dialog], [role=menu], [aria-invalid=true]:focus");
    if (await open.count()) await page.keyboard.press("Escape");
    await page.evaluate(() => {
      document.activeElement.blur();
      for (const button of document.querySelectorAll(".notice [aria-label=Dismiss]"))
        button.click();
      localStorage.clear();
      window.name = "";
      scrollTo(0, 0);
    });
    await page.emulateMedia({ colorScheme: "light", forcedColors: "none" });
    if (page.viewportSize().width !== viewport.width) await page.setViewportSize(viewport);
  }

  /** Lets the stage draw its WebGL picture, for a test that looks at it. */
  async paint() {
    await this.page.evaluate(() => (window.name = "painted"));
    // The stage draws again only when something has changed.
    const { width, height } = this.page.viewportSize();
    await this.page.setViewportSize({ width: width + 1, height });
  }

  /** Makes the screen a touch screen of this size. Returns `touch(type, ...points)`. */
  async useFingers(size = this.page.viewportSize()) {
    const screen = (this.touchScreen = await this.page.context().newCDPSession(this.page));
    await screen.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
    await this.page.setViewportSize(size);
    return (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  stored() {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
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

  get timeline() {
    return this.page.getByRole("slider", { name: "Time" });
  }

  chart(name) {
    return this.page.getByRole("region", { name: `${name} chart` });
  }

  /** A comparison turns Totals only on once its pin has been run. */
  async showEachBody() {
    await this.button("Totals only").and(this.page.locator("[aria-pressed=true]")).click();
  }

  labels(chart) {
    return this.chart(chart).locator(".line-label");
  }

  curve(chart, line) {
    return this.chart(chart).locator(`path.recharts-line-curve[name="${line}"]`);
  }

  /** The title of a chart, which opens its menu. */
  chartTitle(chart) {
    return this.chart(chart).getByRole("heading").getByRole("button");
  }

  /** Picks a quantity, a unit or an action from a chart's menu. */
  async chartView(chart, item) {
    await this.chartTitle(chart).click();
    await this.page.locator("[role^=menuitem]").getByText(item, { exact: true }).click();
  }

  async fromMenu(menu, item) {
    await this.page.getByRole("button", { name: menu }).click();
    await this.page.getByRole("menu").getByText(item, { exact: true }).click();
  }

  async choose(name) {
    await this.page.getByRole("radio", { name, exact: true }).click();
  }

  async openDetails() {
    const details = this.button("Details");
    if ((await details.getAttribute("aria-expanded")) === "false") await details.click();
  }

  async tabs(...names) {
    await this.openDetails();
    for (const name of names) await this.page.getByRole("tab", { name, exact: true }).click();
  }

  async show(name) {
    await this.button("Show").click();
    await this.page.getByRole("menuitemcheckbox", { name }).click();
  }

  async type(name, text) {
    const inDialog = await this.page.getByRole("dialog").count();
    if (!inDialog && !(await this.field(name).count())) await this.openDetails();
    await this.field(name).focus();
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  async pick(title) {
    await this.openScenes();
    await this.button(`Open ${title}`).click();
    await expect(this.scene(title)).toBeVisible();
  }

  async compareWith(title) {
    await this.button("Compare with…").click();
    await this.button(`Compare with ${title}`).click();
  }

  async compareWithFile(file) {
    await this.button("Compare with…").click();
    await this.page.getByLabel("Scene to compare with").setInputFiles(file);
  }

  async openShelf() {
    await this.openScenes();
    await this.choose("My shelf");
  }

  async chooseFile(text) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.fromFile("Open…");
    const file = { name: "scene.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await (await chooser).setFiles(file);
  }

  async open(scene) {
    await this.chooseFile(JSON.stringify(scene));
    await expect(this.scene(scene.title)).toBeVisible();
  }

  /** Drops files on the page. They are given as texts by name. */
  async drop(texts) {
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, Object.entries(texts));
  }

  async paste(text) {
    await this.page.evaluate((content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", content);
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true });
      document.activeElement.dispatchEvent(event);
    }, text);
  }

  play = () => this.button("Play").click();
  pause = () => this.button("Pause").click();
  nextImpact = () => this.button("Next impact").click();
  undo = () => this.button("Undo").first().click();
  pin = () => this.button("Pin run").click();
  present = () => this.button("Present").click();
  openShare = () => this.button("Share").click();
  openScenes = () => this.page.getByRole("button", { name: /^Scene:/ }).click();
  openLesson = (title) => this.fromMenu("Lessons", title);
  predict = () => this.openLesson("Predict this scene");
  watchFrom = (frame) => this.show(new RegExp(`^${frame.replaceAll(" ", "[ -]")}(’s)? frame`));
  fromFile = (item) => this.fromMenu(/^File$/, item);
  closeDialog = () => this.button("Close").click();

  /** What shows that the scene of this title is open. */
  scene(title) {
    return this.button(`Scene: ${title}`);
  }

  /** `kind` is Data, Charts or Video. */
  async openExport(kind) {
    await this.button("File").click();
    await this.page.getByRole("menuitem", { name: kind }).click();
    await expect(this.page.getByRole("dialog")).toBeVisible();
  }

  /** The link, or the embed code, that Share gives. */
  async shared(name = "Link") {
    await this.openShare();
    const text = await this.field(name).inputValue();
    await this.closeDialog();
    return text;
  }

  /** Presses a button, or Save under File, and returns the file that it saves. */
  async download(button) {
    const coming = this.page.waitForEvent("download");
    await (button === "Save" ? this.fromFile(button) : this.button(button).click());
    const file = await coming;
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** The scene as Save writes it. */
  async saved() {
    return JSON.parse(String((await this.download("Save")).bytes));
  }

  async seek(seconds) {
    await this.timeline.fill(String(seconds));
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
    await this.page.mouse.move(...to, { steps: 3 });
  }

  async pull(point, right, up) {
    const from = await this.pixel(...point);
    await this.hold(from, [from[0] + right, from[1] - up]);
    await this.page.mouse.up();
  }

  /** Moves the body at one point of the world to another, with Shift. */
  async move(from, to) {
    await this.page.keyboard.down("Shift");
    await this.drag(from, to);
    await this.page.keyboard.up("Shift");
  }

  slider(name) {
    return this.page.getByRole("slider", { name, exact: true });
  }

  async drag(from, to) {
    await this.hold(await this.pixel(...from), await this.pixel(...to));
    await this.page.mouse.up();
  }

  /** Drags a piece from the palette's Shapes or Joints to a point of the world. */
  async dropPiece(shelf, noun, point) {
    await this.button(shelf).click();
    const { x, y, width, height } = await this.button(`Add a ${noun}`).boundingBox();
    await this.hold([x + width / 2, y + height / 2], await this.pixel(...point));
    await this.page.mouse.up();
  }

  /** The red, green and blue that the screen shows at a point of the world. See `paint`. */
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
      const write = CanvasRenderingContext2D.prototype.fillText.bind(context);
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

export function toNumber(text) {
  return Number(text.replace("−", "-"));
}
