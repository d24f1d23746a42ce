import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./lab-page.ts";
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

test.describe.configure({ timeout: 300_000 });
test.use({ actionTimeout: 20_000 });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing, in either theme, in ${name}`, async ({ lab, page }) => {
    const found = [];
    await tour(lab, page, async (screen, shown) => {
      await shown.waitFor({ state: "attached" });
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
        // The lab has no frames, so axe need not open a second page to gather their results.
        const axe = new AxeBuilder({ page }).setLegacyMode();
        const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
        for (const { id, nodes } of violations) {
          found.push(`${screen}, ${colorScheme}: ${id} at ${nodes[0].html.slice(0, 120)}`);
        }
      }
    });
    expect(found).toEqual([]);
  });

  test.describe(() => {
    test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

    test(`a phone fits every control, 44 px wide and high, in ${name}`, async ({ lab, page }) => {
      const found = new Map();
      await tour(lab, page, async (screen, shown) => {
        await shown.waitFor({ state: "attached" });
        const faults = [...(await page.evaluate(smallTargets)), ...(await page.evaluate(cutOff))];
        for (const fault of faults) if (!found.has(fault)) found.set(fault, screen);
      });
      expect([...found].map(([fault, screen]) => `${screen}: ${fault}`)).toEqual([]);
    });
  });
}
