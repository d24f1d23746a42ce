import { expect, test } from "./fixtures.ts";
import { toNumber } from "./lab.ts";
import { TWO_BALLS } from "./scenes.ts";

const HEAD_ON = {
  ...TWO_BALLS,
  duration: 4,
  balls: [{ ...TWO_BALLS.balls[0], velocity: [1, 0] }, TWO_BALLS.balls[1]],
};

test("a tiny negative value reads 0.00, and its digits are at hand", async ({ lab }) => {
  await lab.start(HEAD_ON);
  await lab.type("Ball 2 vy", "-0.000012");
  await lab.field("Ball 2 vy").blur();
  await expect(lab.field("Ball 2 vy")).toHaveValue("0.00");
  await lab.show("More digits");
  await expect(lab.field("Ball 2 vy")).toHaveValue("−0.000012");
});

test("impossible layouts are refused with a reason, and change nothing", async ({ lab, page }) => {
  await lab.start(TWO_BALLS);
  const before = await lab.saved();
  const refused = async (field, text, reason) => {
    await lab.type(field, text);
    await expect(page.getByRole("alert")).toContainText(reason);
    await page.keyboard.press("Escape");
  };
  await refused("Ball 1 x", "0.9", /overlap/i);
  await refused("Ball 1 radius", "1.1", /wall|box/i);
  await refused("Ball 1 mass", "heavy", /Type a number/);
  await lab.tabs("World", "Box");
  await refused("Box inside width", "1", /wall|box/i);
  expect(await lab.saved()).toEqual(before);
});

test("filling the box ends in a refusal, never in an overlap", async ({ lab, page }) => {
  await lab.start({
    version: 1,
    title: "Snug",
    box: { size: [1.3, 0.5] },
    balls: [{ radius: 0.2 }],
  });
  for (let click = 0; click < 3; click++) await lab.button("Add a ball").click();
  await expect(page.getByRole("alert")).toContainText("no room");
  const places = (await lab.saved()).balls.map((ball) => ball.position[0]);
  expect(places.toSorted((a, b) => a - b)).toEqual([-0.4, 0, 0.4]);
});

test("sliding restitution to 0 is one undo, and offers slip or stick", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  const { x, y } = await page.getByRole("slider", { name: "Restitution" }).boundingBox();
  await lab.hold([x + 8, y + 8], [x - 200, y + 8]);
  await page.mouse.up();
  await lab.openDetails();
  await lab.choose("Stick");
  expect(await lab.saved()).toMatchObject({ restitution: 0, stick: true });
  await lab.undo();
  await lab.undo();
  expect(await lab.saved()).toMatchObject({ title: HEAD_ON.title, restitution: 1, stick: false });
});

test("a wrong formula is marked where it is wrong, and the run stays", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await lab.tabs("World", "Forces");
  await lab.type("Ball 2 force y", "0.1*m");
  await lab.type("Ball 2 force y", "2*sinn(t) + 1");
  await expect(page.locator("mark")).toHaveText("sinn");
  await expect(page.getByRole("alert")).toContainText("Ball 2 force y");
  expect((await lab.saved()).balls[1].force).toEqual({ y: "0.1*m" });
  await lab.seek(1);
  await lab.tabs("Bodies");
  await expect(lab.field("Ball 2 vy")).toHaveValue("0.10");
});

test("balls snapped together are thrown apart by an explosion's energy", async ({ lab }) => {
  await lab.start(TWO_BALLS);
  await lab.move([-1, 0], [0.59, 0]);
  await lab.tabs("World", "Explosions");
  await lab.button("Add an explosion").click();
  await lab.type("Explosion 1 time", "0.5");
  await lab.type("Explosion 1 energy", "0.25");
  await lab.seek(1);
  await lab.tabs("Bodies");
  // Two 1 kg balls share 0.25 J: ½ v² each.
  await expect(lab.field("Ball 1 vx")).toHaveValue("−0.50");
  await expect(lab.field("Ball 2 vx")).toHaveValue("0.50");
});

test("a die, a box and the method take typed values", async ({ lab }) => {
  await lab.start(TWO_BALLS);
  await lab.openDetails();
  await lab.button("Add a die").click();
  await lab.button("More about Die 1").click();
  await lab.type("Die 1 tip 2 mass", "0.7");
  await lab.type("Die 1 spin", "180");
  await lab.type("Die 1 colour", "teal");
  await lab.tabs("World", "Box");
  await lab.choose("Free");
  await lab.type("Box mass", "12");
  await lab.tabs("Method");
  await lab.choose("Euler");
  await lab.type("Time step", "0.01");
  expect(await lab.saved()).toMatchObject({
    dice: [{ masses: [0.25, 0.7, 0.25, 0.25], spin: Math.PI, color: "#008080" }],
    box: { mass: 12 },
    integrator: "euler",
    step: 0.01,
  });
});

test("a gas can be added and edited, and its quadtree tests fewer pairs", async ({ lab, page }) => {
  await lab.start(TWO_BALLS);
  await lab.tabs("World", "Gases");
  await lab.button("Add a gas").click();
  await lab.type("Gas 1 balls", "298");
  await lab.type("Gas 1 radius", "0.01 to 0.02");
  await lab.type("Gas 1 balls", "100000");
  await expect(page.getByRole("alert")).toContainText("Gas 1");
  await page.keyboard.press("Escape");

  await lab.show("Quadtree");
  const tested = async () =>
    toNumber((await page.getByLabel("Pairs tested").innerText()).replace(",", ""));
  await expect(page.getByLabel("All pairs")).toHaveText(((300 * 299) / 2).toLocaleString("en"));
  expect(await tested()).toBeLessThan(3000);
  await lab.type("Leaf size, k", "300");
  await expect.poll(tested).toBe((300 * 299) / 2);
});

test("the table reaches the last of 100,000 balls with a handful of rows", async ({
  lab,
  page,
}) => {
  const gas = [{ count: 100_000, radius: 0.05 }];
  await lab.start({ version: 1, title: "Crowd", duration: 0.01, box: { size: [80, 50] }, gas });
  await lab.openDetails();
  await page.getByRole("table", { name: "Bodies" }).getByRole("row").nth(2).hover();
  await page.mouse.wheel(0, 1e7);
  await expect(lab.field("Ball 100000 mass")).toBeInViewport();
  expect(await page.getByRole("row").count()).toBeLessThan(15);
});

test("the page shows a scene's notes until their cause is gone", async ({ lab, page }) => {
  const balls = [{ velocity: [2, 0], force: { y: "-m*g" } }, { position: [0.2, 0] }];
  await lab.start({ title: "Noted", stuck: [[0, 1]], balls });
  const notes = page.locator(".run-messages");
  await expect(notes).toContainText(/g, which is 0 here.*start at one velocity/);
  await lab.open({ title: "Plain", gravity: [0, -1], balls });
  await expect(notes).toBeEmpty();
});
