import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { TOURS } from "./tours.ts";

/** Each control that is smaller than a fingertip, counting its label or its unseen margin. */
function smallTargets() {
  const controls = "button, input, select, textarea, summary, [role=slider], [role^=menuitem]";
  return [...document.querySelectorAll(controls)].flatMap((control) => {
    if (!control.checkVisibility({ visibilityProperty: true })) return [];
    const ticked = control.matches("[type=checkbox], [type=radio]");
    const box = ((ticked && control.labels[0]) || control).getBoundingClientRect();
    const margin = getComputedStyle(control, "::before");
    const [width, height] = ["width", "height"].map((side) =>
      Math.round(Math.max(box[side], parseFloat(margin[side]) || 0)),
    );
    const name = control.ariaLabel ?? control.textContent;
    return Math.min(width, height) < 44 ? [`${name}: ${width} by ${height} px`] : [];
  });
}

/** Each control that the window's side cuts, and that no scrolling of its own would bring in. */
function cutOff() {
  const parts = ".header button, .stage-toolbar button, .transport button, .card, .menu, .dialog";
  return [...document.querySelectorAll(parts)]
    .filter((part) => {
      const { left, right } = part.getBoundingClientRect();
      return left < 0 || right > document.documentElement.clientWidth;
    })
    .map((part) => part.ariaLabel ?? part.textContent.slice(0, 30));
}

/** What axe finds in the open menu or dialog, or else in the whole page. */
async function violations(page, rules) {
  // Axe takes longer to load than to check a menu, so it is loaded once.
  const { hasAxe, front } = await page.evaluate(() => ({
    hasAxe: "axe" in window,
    front: ["[role=menu]", "[role=dialog]"].find((part) => document.querySelector(part)),
  }));
  // The lab has no frames, so axe need not open a second page to gather their results.
  const axe = new AxeBuilder({ page, axeSource: hasAxe ? ";" : undefined }).setLegacyMode();
  axe.options({ resultTypes: ["violations"], preload: false });
  if (rules) axe.withRules(rules);
  if (front) axe.include(front);
  const found = (await axe.analyze()).violations;
  return found.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 120)}`);
}

/** Walks a tour, and returns each fault that `check` finds, with the screen that first shows it. */
async function faultsOn(tour, lab, check) {
  const found = new Map();
  await lab.start();
  await tour(lab, lab.page, async (screen, shown) => {
    await shown.waitFor({ state: "attached" });
    await expect(lab.page.locator("[aria-busy=true]")).toHaveCount(0);
    for (const fault of await check()) if (!found.has(fault)) found.set(fault, screen);
  });
  return [...found].map(([fault, screen]) => `${screen}: ${fault}`);
}

test.describe.configure({ timeout: 400_000 });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing in ${name}`, async ({ lab, page }) => {
    expect(await faultsOn(tour, lab, () => violations(page))).toEqual([]);
  });

  test(`on a dark phone, controls fit, are 44 px and have contrast in ${name}`, async ({
    lab,
    page,
  }) => {
    await lab.useFingers({ width: 390, height: 844 });
    await page.emulateMedia({ colorScheme: "dark" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    const faults = await faultsOn(tour, lab, async () => [
      ...(await page.evaluate(smallTargets)),
      ...(await page.evaluate(cutOff)),
      ...(await violations(page, ["color-contrast", "link-in-text-block"])),
    ]);
    expect(faults).toEqual([]);
  });
}
