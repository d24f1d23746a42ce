import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "./fixtures.ts";
import { Lab } from "./lab.ts";
import { ALONG_Z, HEAD_ON, HEAP } from "./scenes.ts";
import { DIST, test } from "./static-host.ts";

test.use({ serviceWorkers: "allow" });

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
  await lab.open(HEAP);
  await lab.seek(1.4);
  await lab.open(HEAD_ON);
  await lab.seek(1.5);
  await expect(lab.labels("Energy")).toHaveText(["Total: 0.75", "Ball 1: 0.19", "Ball 2: 0.56"]);
  await expectTypeset(lab);
  await lab.tabs("Compare", "Sweep");
  await expect(lab.page.getByRole("table", { name: "Values of the sweep" })).toBeVisible();
  expect((await lab.saved()).title).toBe("Head-on");
  await lab.open(ALONG_Z);
  await lab.seek(1.5);
  await expect(lab.labels("Energy").first()).toHaveText(/: 3(\.0+)?$/);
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
  host.reachable = false;
  await context.setOffline(true);
  const asked = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await expectWholeLab(lab);
  expect(asked).toEqual([pathToFileURL(file).href]);
});

test("the site can be installed, and reloads whole with no network", async ({
  lab,
  page,
  host,
}) => {
  await lab.load();
  await keptOnDevice(page);
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(host.url);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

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

test("a new release leaves an open page whole, and comes with the next reload", async ({
  lab,
  page,
  host,
}, info) => {
  await lab.load(HEAD_ON);
  await keptOnDevice(page);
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
  await expect(lab.scene("Head-on")).toBeVisible();
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test.describe("before the site is kept on the device", () => {
  test.use({ serviceWorkers: "block" });

  test("a part that fails to load asks for a reload, which keeps the work", async ({
    page,
    host,
  }) => {
    // Not the fixture, which would count the failed request as a fault.
    const lab = new Lab(page);
    await lab.load(HEAD_ON);
    await lab.type("Ball 1 mass", "4");
    host.reachable = false;
    await lab.tabs("Equations");
    const notice = page.locator(".notice", { hasText: "could not be loaded" });
    await expect(notice).toContainText("Reloading keeps your work");
    host.reachable = true;
    await Promise.all([
      page.waitForEvent("load"),
      notice.getByRole("button", { name: "Reload" }).click(),
    ]);
    await expectTypeset(lab);
    expect((await lab.saved()).balls[0].mass).toBe(4);
  });
});

test("the page may speak to no other host, but may show what it makes itself", async ({
  page,
  host,
}) => {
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

  const widths = await page.evaluate(async () => {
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
