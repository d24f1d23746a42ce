import { expect, HEAD_ON, test } from "./lab-page.ts";

test("a pin is read at the playhead, on the side of the impact that the clock names", async ({
  lab,
}) => {
  await lab.startWith({ ...HEAD_ON, restitution: 0 });
  await lab.button("Pin run").click();
  await lab.type("Restitution", "1");
  const pin = lab.labels("Energy").filter({ hasText: "e = 0" });
  await lab.button("Next impact").click();
  await expect(lab.clock).toHaveAttribute("data-side", "after impact");
  await expect(pin).toHaveText("e = 0: 0.56");
  await lab.seek(0.75);
  await expect(lab.clock).toHaveAttribute("data-side", "before impact");
  await expect(pin).toHaveText("e = 0: 0.75");

  await lab.button("Remove e = 0").click();
  await expect(pin).toHaveCount(0);
  await lab.page.keyboard.press("Control+z");
  await expect(pin).toHaveText("e = 0: 0.75");
});
