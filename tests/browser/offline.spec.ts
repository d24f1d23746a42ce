import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, HEAD_ON } from "./lab-page.ts";
import { DIST, test } from "./static-host.ts";

const keptOnDevice = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

async function expectTypeset(lab) {
  await lab.tabs("Equations");
  await expect(lab.page.locator(".katex").first()).toBeVisible();
  const loadedFonts = () =>
    [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family);
  await expect
    .poll(() => lab.page.evaluate(loadedFonts))
    .toEqual(expect.arrayContaining(["Inter", "KaTeX_Main", "KaTeX_Math"]));
}

/** Uses the workers, and then parts that load on demand. */
async function expectWholeLab(lab) {
  await lab.open(HEAD_ON);
  await lab.seek(1.5);
  await expect(lab.labels("Energy")).toHaveText(["Total: 0.75", "Ball 1: 0.19", "Ball 2: 0.56"]);
  await expectTypeset(lab);
  await lab.tabs("Compare", "Sweep");
  await expect(lab.page.getByRole("table", { name: "Values of the sweep" })).toBeVisible();
  expect((await lab.saved()).title).toBe("Head-on");
}

/** A copy of the site in which every script has another name. */
function nextRelease(folder) {
  cpSync(join(DIST, "site"), folder, { recursive: true });
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, "$1-next.js");
  for (const file of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|html)$/.test(file)) continue;
    const text = renamed(readFileSync(join(folder, file), "utf8"))
      .replace('RELEASE = {"id":"', "$&next")
      .replace("<title>", "$&Next ");
    writeFileSync(join(folder, file), text);
    renameSync(join(folder, file), join(folder, renamed(file)));
  }
  return folder;
}

test("the single file runs from a folder of its own with the network off", async ({
  lab,
  page,
  context,
  host,
}, info) => {
  const file = info.outputPath("USB stick", "impact-lab.html");
  cpSync(join(DIST, "impact-lab.html"), file);
  await page.goto("about:blank");
  host.reachable = false;
  await context.setOffline(true);
  const asked = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await expectWholeLab(lab);
  expect(asked).toEqual([pathToFileURL(file).href]);
});

test("the site reloads under its path with no network, whole", async ({ lab, page, host }) => {
  await keptOnDevice(page);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.clearBrowserCache");
  host.reachable = false;
  await page.context().setOffline(true);
  await page.goto(`${host.url}?from=class`);
  await expectWholeLab(lab);
});

for (const redirects of [true, false]) {
  test(`an address without its last slash is kept, where the host ${redirects ? "adds it" : "does not"}`, async ({
    page,
    host,
  }) => {
    Object.assign(host, { redirects, missing: /\.md$/ });
    const bare = host.url.slice(0, -1);
    await page.goto(redirects ? host.url : bare);
    await expect(page).toHaveURL(host.url);
    const state = async () => (await navigator.serviceWorker.getRegistration("./"))?.active?.state;
    await expect.poll(() => page.evaluate(state)).toBe("activated");
    host.reachable = false;
    await page.goto(redirects ? bare : host.url);
    await expect(page.locator(".line-label").first()).toBeVisible();
  });
}

test("a site that cannot be kept says so, and names the missing file", async ({ page, host }) => {
  host.missing = /Equations-.*js$/;
  await page.goto(host.url);
  await expect(page.locator(".notice")).toContainText(/offline.*did not give assets\/Equations/);
});

test("the browser finds nothing against installing it as an app", async ({ lab, host }) => {
  await keptOnDevice(lab.page);
  const browser = await lab.page.context().newCDPSession(lab.page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(host.url);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new release leaves an open page whole, and comes with the next reload", async ({
  lab,
  page,
  host,
}, info) => {
  await keptOnDevice(page);
  await lab.open(HEAD_ON);
  host.folder = nextRelease(info.outputPath("next"));
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    await (await serviceWorker.ready).update();
    await new Promise((changed) => serviceWorker.addEventListener("controllerchange", changed));
  });
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await expectTypeset(lab);
  await expect(page).toHaveTitle(/^Impact Lab/);
  expect(await cacheCount(page)).toBe(2);

  await page.reload();
  await expect(page).toHaveTitle(/^Next/);
  await expect(lab.button("Scene: Head-on")).toBeVisible();
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test("the page is not allowed to speak to any other host", async ({ page, host }) => {
  await page.goto(host.url);
  // The same test server under another name is another origin.
  const other = `${host.url.replace("127.0.0.1", "localhost")}icon.svg`;
  const refused = await page.evaluate((url) => {
    fetch(url, { mode: "no-cors" }).catch(() => {});
    return new Promise((resolve) =>
      addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI)),
    );
  }, other);
  expect(refused).toBe(other);
});

test("the policy lets the lab be framed, and show what it makes itself", async ({ page, host }) => {
  await page.setContent(`<iframe src="${host.url}" width="1300" height="700"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".recharts-line-curve").first()).toBeAttached();
  const widths = await frame.locator("body").evaluate(async () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 7 });
    const blob = await new Promise((made) => canvas.toBlob(made));
    const images = [canvas.toDataURL(), URL.createObjectURL(blob)].map((src) =>
      Object.assign(new Image(), { src }),
    );
    await Promise.all(images.map((image) => image.decode()));
    return images.map((image) => image.naturalWidth);
  });
  expect(widths).toEqual([7, 7]);
});

test.describe("before the site is kept on the device", () => {
  test.use({ serviceWorkers: "block" });

  async function openEquations(page, host, trouble) {
    await page.goto(host.url);
    await expect(page.locator(".line-label").first()).toBeVisible();
    await page.getByRole("slider", { name: "Time" }).fill("1");
    await expect(page.getByRole("timer")).toHaveText("1.00 s");
    Object.assign(host, trouble);
    await page.getByRole("tab", { name: "Equations" }).click();
  }

  test("a part that fails to load says so, and comes at another try", async ({ page, host }) => {
    await openEquations(page, host, { reachable: false });
    await expect(page.getByRole("alert")).toContainText("Check the network");
    host.reachable = true;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator(".katex").first()).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.getByRole("timer")).toHaveText("1.00 s");
  });

  test("a part that a new release has replaced asks for a reload", async ({ page, host }, info) => {
    await openEquations(page, host, { folder: nextRelease(info.outputPath("next")) });
    await expect(page.getByRole("alert")).toContainText("the site has been updated");
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page).toHaveTitle(/^Next/);
  });
});
