import { expect, test } from "./fixtures.ts";
import { toNumber } from "./lab.ts";
import { HEAD_ON } from "./scenes.ts";

/**
 * Equal masses. At t = 1.1 s ball 1 is at (−0.5, 0.09), and the line of centres is (0.8, −0.6).
 * Ball 2 leaves along it at 0.8 (1 + e)/2 m/s, and ball 1 keeps the rest of (1, 0) m/s.
 */
const GLANCING = {
  version: 1,
  title: "Equal and glancing",
  duration: 3,
  box: { size: [4, 2.4] },
  balls: [
    { position: [-1.6, 0.09], velocity: [1, 0], radius: 0.15, mass: 1 },
    { position: [-0.26, -0.09], radius: 0.15, mass: 1 },
  ],
};
const CORNER = [-0.5, 0.09];

function placesAt(t) {
  const [u, since] = [0.8, t - 1.1];
  return [
    [-0.5 + (1 - 0.8 * u) * since, 0.09 + 0.6 * u * since],
    [-0.26 + 0.8 * u * since, -0.09 - 0.6 * u * since],
  ];
}

/** Lets go a few pixels wide of the point, as a hand would. */
async function carry(lab, grip, point) {
  const [left, top] = await lab.pixel(...point);
  const { x, y, width, height } = await lab.button(grip).boundingBox();
  await lab.hold([x + width / 2, y + height / 2], [left + 3, top - 3]);
  await lab.page.mouse.up();
}

const tag = (lab, tool) => lab.page.getByRole("button", { name: new RegExp(`^${tool}:`) });
const cells = (lab, row) => lab.page.getByRole("row", { name: row }).getByRole("cell");

/** Waits until the marks of this run are drawn, by the colour of ball 1's at t = 1.6 s. */
async function expectMarks(lab) {
  await expect.poll(async () => (await lab.colorAt(...placesAt(1.6)[0]))[0]).toBeLessThan(60);
}

async function strobe(lab, tool) {
  await lab.paint();
  await lab.start(GLANCING);
  await lab.show("Strobe marks");
  await lab.show(tool);
  await lab.seek(2.7);
  await expectMarks(lab);
}

test("the ruler gives a speed from strobe marks, which go when time is wound back", async ({
  lab,
}) => {
  await strobe(lab, "Ruler");
  await expect(lab.field("Strobe interval")).toHaveValue("0.2");
  await carry(lab, "Ruler start", placesAt(1.4)[1]);
  await carry(lab, "Ruler end", placesAt(2.4)[1]);
  await expect(tag(lab, "Ruler")).toHaveText("0.800 mat −36.9°, Δt = 1 s");
  await lab.seek(1);
  await expect(tag(lab, "Ruler")).toHaveText("0.800 mat −36.9°");
  expect((await lab.colorAt(...placesAt(1.6)[0]))[0]).toBeGreaterThan(200);
});

test("equal masses leave at 90° only when e = 1", async ({ lab }) => {
  await strobe(lab, "Protractor");
  await carry(lab, "Protractor vertex", CORNER);
  const [first, second] = placesAt(2.4);
  await carry(lab, "Protractor first arm", first);
  await carry(lab, "Protractor second arm", second);
  await expect(tag(lab, "Protractor")).toHaveText("90.0°");

  await lab.type("Restitution", "0.5");
  // The arms stay on their marks.
  // Ball 1 keeps 0.2 m/s along the line of centres and 0.6 across it: atan 3.
  await expect(tag(lab, "Protractor")).toHaveText("71.6°");
});

test("the keyboard steps the ruler from mark to mark, at a typed interval", async ({
  lab,
  page,
}) => {
  await strobe(lab, "Ruler");
  await lab.type("Strobe interval", "0");
  await expect(page.getByRole("alert")).toContainText("more than 0 s");
  await lab.type("Strobe interval", "0.5");
  await expect.poll(async () => (await lab.colorAt(-1.1, 0.09))[0]).toBeLessThan(60);
  await lab.button("Ruler start").press("PageDown");
  for (const place of ["0 s", "0.5 s", "1 s"]) {
    await lab.button("Ruler end").press("PageDown");
    await expect(page.getByText(`Ball 1 at ${place}`).last()).toBeAttached();
    await lab.view();
  }
  await expect(tag(lab, "Ruler")).toHaveText("1.000 mat 0.0°, Δt = 1 s");
  await lab.button("Ruler end").press("ArrowRight");
  await expect(tag(lab, "Ruler")).toHaveText(/^1\.0[12]0 mat 0.0°$/);
  await lab.button("Ruler end").press("Enter");
  await expect(tag(lab, "Ruler")).toContainText("1.000 m");
});

test("a finger drags the ruler to the balls' centres", async ({ lab }) => {
  const touch = await lab.useFingers({ width: 820, height: 1180 });
  await lab.start(HEAD_ON);
  await lab.show("Ruler");
  for (const [grip, centre] of [
    ["Ruler start", -1],
    ["Ruler end", 0],
  ]) {
    const [x, y] = await lab.pixel(centre, 0);
    const box = await lab.button(grip).boundingBox();
    await touch("touchStart", { x: box.x + box.width / 2, y: box.y + box.height / 2 });
    await touch("touchMove", { x: x + 9, y: y + 9 });
    await touch("touchEnd");
  }
  await expect(tag(lab, "Ruler")).toHaveText(/^1\.000? mat 0.0°$/);
});

test("the momentum triangle closes: 0.6 and 0.8 make 1, though the speeds make 1.4", async ({
  lab,
  page,
}) => {
  await lab.start(GLANCING);
  await lab.show("Momentum diagram");
  await lab.button("Enlarge the diagram").click();
  await lab.seek(2);
  const figure = (name) => page.getByRole("figure", { name });
  await expect(figure("Before").locator("text")).toHaveText(["Σp", "1: 1.00"]);
  await expect(figure("After").locator("text")).toHaveText(["Σp", "1: 0.60", "2: 0.80"]);
  for (const name of ["Before", "After"])
    await expect(figure(name)).toContainText("1.00 kg·m/s, 0°");
});

test("the stage writes p, Δp, K and the speed of the centre of mass", async ({ lab }) => {
  await lab.start({ ...HEAD_ON, restitution: 0.5 });
  for (const name of ["Momentum arrows", "Change in momentum", "Centre of mass"]) {
    await lab.show(name);
  }
  const written = await lab.watchStageText();
  await lab.seek(1.5);
  const texts = ["p 0.94 kg·m/s", "p 0.56 kg·m/s", "Δp 0.56 kg·m/s", "CM 0.75 m/s"];
  await expect.poll(written).toEqual(expect.arrayContaining(texts));
  expect(await written()).toEqual(expect.arrayContaining(["Total kinetic: 0.61", "Lost: 0.14"]));
});

test("a velocity is typed as a speed and an angle", async ({ lab, page }) => {
  await lab.start(GLANCING);
  await lab.show("Speed and angle");
  await lab.type("Ball 2 direction", "30");
  await expect(page.getByRole("alert")).toContainText("Type its speed first");
  await lab.field("Ball 2 direction").press("Escape");
  await lab.type("Ball 2 speed", "2");
  await lab.type("Ball 2 direction", "150");
  const [vx, vy] = (await lab.saved()).balls[1].velocity;
  expect(vx).toBeCloseTo(-Math.sqrt(3), 12);
  expect(vy).toBeCloseTo(1, 12);
});

test("straight motion has angular momentum about a point off its line", async ({ lab, page }) => {
  await lab.start(GLANCING);
  await lab.show("Angular momentum");
  await lab.openDetails();
  await expect(page.getByRole("columnheader").filter({ hasText: "L (kg·m²/s)" })).toBeVisible();
  const column = (await page.getByRole("columnheader").allTextContents()).indexOf("L (kg·m²/s)");
  const angular = async (row) => toNumber(await cells(lab, row).nth(column).textContent());
  expect(await angular(/^Ball 1/)).toBe(-0.09);
  await carry(lab, "Point about which angular momentum is taken", [-0.26, -0.09]);
  await expect.poll(() => angular(/^Total/)).toBe(-0.18);
  // Ball 2 is struck away from where it stood, so ball 1 keeps all of it.
  await lab.seek(2);
  const rows = [/^Ball 1/, /^Ball 2/, /^Total/];
  expect(await Promise.all(rows.map(angular))).toEqual([-0.18, 0, -0.18]);
});
