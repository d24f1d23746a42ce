import { test as base, expect } from "@playwright/test";

export { expect };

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

function drive(page) {
  const chart = (name) => page.getByRole("region", { name: `${name} chart` });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const clock = page.getByRole("timer");
  return {
    chart,
    button,
    clock,
    labels: (name) => chart(name).locator(".line-label"),
    curve: (name, line) => chart(name).locator(`path.recharts-line-curve[name="${line}"]`),
    view: (name, view) => chart(name).getByRole("radio", { name: view, exact: true }).click(),
    time: async () => parseFloat(await clock.textContent()),
    async open(scene) {
      await page.addInitScript((text) => {
        if (!localStorage.getItem("impact-lab:scene"))
          localStorage.setItem("impact-lab:scene", text);
      }, JSON.stringify(scene));
      await page.goto("/");
      await expect(chart("Energy").locator(".line-label").first()).toBeVisible();
    },
    async seek(time) {
      await page.getByRole("slider", { name: "Time" }).fill(String(time));
      await expect(clock).toHaveText(`${time.toFixed(2)} s`);
    },
    async choose(menu, item) {
      await page.getByRole("button", { name: menu }).click();
      await page.getByRole("menu").getByText(item, { exact: true }).click();
    },
    async setRestitution(value) {
      const field = page.getByRole("textbox", { name: "Restitution" }).first();
      await field.fill(String(value));
      await field.press("Enter");
    },
  };
}

/** Gives each test `lab`, and fails it if the page logs an error. */
export const test = base.extend({
  lab: async ({ page }, provide) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await provide(drive(page));
    expect(errors).toEqual([]);
  },
});
